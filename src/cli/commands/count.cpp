#include "cli/command.hpp"
#include "cli/flags.hpp"
#include "text/json.hpp"

namespace wythoff::cli {
namespace {

int run_count(const Arguments& arguments, Output& out) {
  arguments.require_operands(4, 4, "two corners, X1 Y1 X2 Y2");
  const Game game = game_from(arguments);
  const Position from{arguments.operand_number(0), arguments.operand_number(1)};
  const Position to{arguments.operand_number(2), arguments.operand_number(3)};
  const Integer count = game.count(from.a, from.b, to.a, to.b);
  if (arguments.has(json_flag)) {
    out.line(Json()
                 .object("from", Json(from))
                 .object("to", Json(to))
                 .number("value", count)
                 .method(game.method()));
  } else {
    out.line(count);
  }
  return success;
}

}  // namespace

Command count_command() {
  return {.name = "count",
          .audience = Audience::researchers,
          .operands = "X1 Y1 X2 Y2",
          .summary = "how many losing positions lie in a rectangle",
          .details =
              "Counts the losing positions in the rectangle with these opposite corners, edges "
              "included. (1, 2) and (2, 1) are two positions.",
          .flags = with_game_flags({json_flag}),
          .examples = {{"wythoff count 0 0 10^9 10^9", "763932023\n"}},
          .run = run_count};
}

}  // namespace wythoff::cli
