#include "setter/snippet.hpp"

#include "cli/command.hpp"

namespace wythoff::cli {
namespace {

int run_snippet(const Arguments& arguments, Output& out) {
  arguments.require_operands(0, 0, "no arguments");
  out.print(setter::snippet_text());
  return success;
}

}  // namespace

Command snippet_command() {
  return {.name = "snippet",
          .audience = Audience::setters,
          .operands = "",
          .summary = "exact C++ to paste into a contest solution",
          .details =
              "Prints a C++98 header of under 4 KB, with no floating point and no `__int128`. It "
              "defines `wythoff_is_losing(a, b, k = 0)` and, for the classic game, "
              "`wythoff_winning_moves(a, b)`. Both are exact for heaps up to 10^18.",
          .flags = {},
          .examples = {{"wythoff snippet > wythoff_snippet.hpp", ""}},
          .run = run_snippet};
}

}  // namespace wythoff::cli
