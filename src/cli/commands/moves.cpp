#include "cli/command.hpp"
#include "cli/flags.hpp"
#include "cli/input.hpp"
#include "cli/list_moves.hpp"

namespace wythoff::cli {
namespace {

void print_moves(const Game& game, const Case& found, std::uint64_t most, Output& out) {
  const auto& [a, b] = found.position;
  const Moves moves = game.winning_moves(a, b);
  out.print(a, ' ', b, ':');
  list_moves(moves, most, [&](std::uint64_t index, const Position& to) {
    out.print(index == 0 ? " " : ", ", to.a, ' ', to.b);
  });
  if (const Integer count = moves.count(); count > most) out.print(" ... (", count, " in all)");
  out.line();
}

void print_moves_as_json(const Game& game, const Case& found, std::uint64_t most, Output& out) {
  const auto& [a, b] = found.position;
  const Moves moves = game.winning_moves(a, b);
  const bool losing = game.is_losing(a, b);  // in misere play `0 0` wins with no move
  print_json_start(found, out);
  out.print(R"(,"losing":)", losing ? "true" : "false", R"(,"moves":[)");
  list_moves(moves, most, [&](std::uint64_t index, const Position& to) {
    out.print(index == 0 ? "" : ",", R"({"a":")", to.a, R"(","b":")", to.b, R"("})");
  });
  out.print(R"(],"count":")", moves.count(), '"');
  print_json_end(game.method(), out);
}

int run_moves(const Arguments& arguments, Output& out) {
  const Game game = game_from(arguments);
  const auto print = arguments.has(json_flag) ? print_moves_as_json : print_moves;
  const auto answer = [print, most = max_moves_from(arguments)](const Game& own, const Case& found,
                                                                Output& to) {
    print(own, found, most, to);
  };
  answer_input(arguments, {.game = game, .answer = answer, .threads = game.options().threads}, out);
  return success;
}

}  // namespace

Command moves_command() {
  return {.name = "moves",
          .audience = Audience::everyone,
          .operands = "INPUT",
          .summary = "the winning moves from each position",
          .details =
              "Prints a line for each position: the position, a colon, and the losing positions "
              "that one move reaches, ascending, with the heaps in the given order. A list that "
              "`--max-moves` cuts short ends with the number of moves in all.",
          .flags = with_game_flags({max_moves_flag, json_flag, threads_flag}),
          .examples = {{"wythoff moves 5 8", "5 8: 4 7, 5 3\n"},
                       {"wythoff moves 3 5", "3 5:\n"},
                       {"wythoff moves --max-moves 1 2 2", "2 2: 0 0 ... (3 in all)\n"}},
          .run = run_moves};
}

}  // namespace wythoff::cli
