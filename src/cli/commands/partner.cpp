#include "cli/command.hpp"
#include "cli/flags.hpp"
#include "text/json.hpp"

namespace wythoff::cli {
namespace {

int run_partner(const Arguments& arguments, Output& out) {
  arguments.require_operands(1, 1, "one heap");
  const Game game = game_from(arguments);
  const Integer heap = arguments.operand_number(0);
  const Integer partner = game.partner(heap);
  if (arguments.has(json_flag)) {
    out.line(Json({heap, partner}).number("value", partner).method(game.method()));
  } else {
    out.line(partner);
  }
  return success;
}

}  // namespace

Command partner_command() {
  return {.name = "partner",
          .audience = Audience::everyone,
          .operands = "X",
          .summary = "the heap that makes a losing position with X",
          .details = "Prints the one `y` that makes `X y` a losing position.",
          .flags = with_game_flags({json_flag}),
          .examples = {{"wythoff partner 10^30", "1618033988749894848204586834366\n"},
                       {"wythoff partner -k 1 6", "2\n"}},
          .run = run_partner};
}

}  // namespace wythoff::cli
