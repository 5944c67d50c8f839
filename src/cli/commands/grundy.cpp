#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.hpp"
#include "cli/flags.hpp"
#include "cli/input.hpp"
#include "text/cases.hpp"
#include "text/position_parser.hpp"

namespace wythoff::cli {
namespace {

bool can_be_read_twice(const std::string& path) {
  struct stat status {};
  const int result = path == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(path.c_str(), &status);
  return result == 0 && S_ISREG(status.st_mode);
}

/// Those on the lines before the first fault.
std::vector<Position> positions_in_file(const std::string& path) {
  std::vector<Position> positions;
  try {
    Source source(path);
    PositionParser parser(source.name());
    for_each_case(source, parser, [&](const Case& found) {
      if (!found.k) positions.push_back(found.position);
    });
  } catch (const std::exception&) {  // the second reading reports it, after the answers before it
  }
  return positions;
}

/// Fills one table for a whole file. Without this, as for a pipe, the table grows in steps.
void fill_table_for_input(const Arguments& arguments, const Game& game) {
  const std::string path = arguments.operands().empty() ? "-" : arguments.operands()[0];
  if (arguments.operands().size() > 1 || !can_be_read_twice(path)) return;
  const off_t start = ::lseek(STDIN_FILENO, 0, SEEK_CUR);
  const std::vector<Position> positions = positions_in_file(path);
  if (path == "-") ::lseek(STDIN_FILENO, start, SEEK_SET);
  game.prepare_grundy(positions);
}

void print_grundy_as_json(const Game& game, const Case& found, Output& out) {
  const auto& [a, b] = found.position;
  const Integer value = game.grundy(a, b);
  print_json_start(found, out);
  out.print(R"(,"value":")", value, '"');
  print_json_end(game.grundy_method(a, b), out);
}

void print_grundy(const Game& game, const Case& found, Output& out) {
  out.line(game.grundy(found.position.a, found.position.b));
}

int run_grundy(const Arguments& arguments, Output& out) {
  const Game game = game_from(arguments);
  game.prepare_grundy({});  // refuses misère play before any input is read
  fill_table_for_input(arguments, game);
  const auto print = arguments.has(json_flag) ? print_grundy_as_json : print_grundy;
  answer_input(arguments, {.game = game, .answer = print}, out);
  return success;
}

}  // namespace

Command grundy_command() {
  return {.name = "grundy",
          .audience = Audience::researchers,
          .operands = "INPUT",
          .summary = "the Sprague-Grundy value of each position",
          .details =
              "Prints a line for each position: its Grundy value. In the classic game, if one heap "
              "is at most 150 the other may have any size. Otherwise a table is filled, with heaps "
              "up to 30,000 unless you raise `--search-limit`. It refuses misere play, where "
              "the values of the parts do not decide who wins a sum.",
          .flags = with_game_flags({json_flag, threads_flag}),
          .examples = {{"wythoff grundy 9 9", "16\n"},
                       {"wythoff grundy 1 10^20", "100000000000000000001\n"}},
          .run = run_grundy};
}

}  // namespace wythoff::cli
