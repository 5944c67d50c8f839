#include "setter/validate.hpp"

#include "cli/command.hpp"
#include "cli/problem_flags.hpp"
#include "cli/terminal.hpp"
#include "setter/files.hpp"
#include "text/input_error.hpp"

namespace wythoff::cli {
namespace {

int run_validate(const Arguments& arguments, Output& /*out*/) {
  constexpr int testlib_invalid = 3;
  arguments.require_operands(0, 1, "one file");
  const Problem problem = problem_from(arguments);
  const bool kattis = arguments.has(kattis_flag);
  const std::string path = arguments.operands().empty() ? "-" : arguments.operands()[0];
  try {
    setter::validate(problem, setter::read_bytes(path), setter::file_label(path));
  } catch (const InputError& error) {
    tell(error.what());
    return kattis ? int{kattis_bad} : testlib_invalid;
  }
  return kattis ? int{kattis_good} : success;
}

}  // namespace

Command validate_command() {
  return {.name = "validate",
          .audience = Audience::setters,
          .operands = "[FILE]",
          .summary = "hold a test file to the exact format and limits",
          .details =
              "A valid file has at least one case, one to a line, numbers with no sign or leading "
              "zero and one space apart, and LF after every line. Exits with 0 in silence if the "
              "file is valid, and with 3 and the first fault's line and column if not. Bad usage, "
              "or a file that cannot be read, gives 2.",
          .flags = with_problem_flags({kattis_flag}),
          .examples = {{"wythoff gen --judge hdu6869 | wythoff validate --judge hdu6869", ""},
                       {"echo 3 1000000001 | wythoff validate --judge poj1067",
                        "wythoff: <stdin>:1:3: b must be from 0 to 10^9, but is 1000000001\n"}},
          .run = run_validate};
}

}  // namespace wythoff::cli
