#include "setter/check.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "cli/command.hpp"
#include "cli/problem_flags.hpp"
#include "cli/terminal.hpp"
#include "setter/files.hpp"
#include "text/input_error.hpp"

namespace wythoff::cli {
namespace {

using setter::Ruling;

enum TestlibStatus : int { testlib_ok, testlib_wrong, testlib_bad_format, testlib_jury_fault };

/// Limits are the validator's job, unless the caller names some.
setter::TestCases cases_to_check(const Arguments& arguments, const Problem& problem) {
  const bool limited =
      arguments.has(max_heap_flag) || arguments.has(max_k_flag) || arguments.has(max_cases_flag);
  const auto limits = limited ? setter::Limits::enforced : setter::Limits::ignored;
  return setter::read_tests(problem, arguments.operands()[0], limits).cases;
}

Ruling ruling_on(const Problem& problem, const setter::TestCases& cases, const std::string& path) {
  return setter::check_answers(problem, cases,
                               setter::read_answers(problem, setter::read_text(path)));
}

void require_right_jury(const Problem& problem, const setter::TestCases& cases,
                        const std::string& path) {
  const Ruling ruling = ruling_on(problem, cases, path);
  if (ruling.kind != Ruling::Kind::accepted) {
    throw InvalidArgument(concat("the jury's answer ", path, " is at fault: ", ruling.reason));
  }
}

/// A missing, binary or oversized output is the solution's doing, as testlib has it.
Ruling ruling_on_solution(const Problem& problem, const setter::TestCases& cases,
                          const std::string& path) {
  try {
    return ruling_on(problem, cases, path);
  } catch (const IoError& error) {
    return {Ruling::Kind::bad_format, 0, error.what()};
  } catch (const InputError& error) {
    return {Ruling::Kind::bad_format, 0, error.what()};
  } catch (const LimitExceeded& error) {
    return {Ruling::Kind::bad_format, 0, error.what()};
  }
}

int check_as_testlib(const Arguments& arguments, const Problem& problem) {
  arguments.require_operands(2, 3, "INPUT, OUTPUT and perhaps ANSWER");
  const std::vector<std::string>& paths = arguments.operands();
  const setter::TestCases cases = cases_to_check(arguments, problem);
  if (paths.size() == 3) require_right_jury(problem, cases, paths[2]);
  const Ruling ruling = ruling_on_solution(problem, cases, paths[1]);
  tell(to_string(ruling));
  if (ruling.kind == Ruling::Kind::accepted) return testlib_ok;
  return ruling.kind == Ruling::Kind::wrong_answer ? testlib_wrong : testlib_bad_format;
}

int check_as_kattis(const Arguments& arguments, const Problem& problem) {
  arguments.require_operands(3, 3, "INPUT, ANSWER and FEEDBACK_DIR with --kattis");
  const std::vector<std::string>& paths = arguments.operands();
  const setter::TestCases cases = cases_to_check(arguments, problem);
  require_right_jury(problem, cases, paths[1]);
  const Ruling ruling = ruling_on_solution(problem, cases, "-");

  const std::string message =
      concat(paths[2], paths[2].ends_with('/') ? "" : "/", "judgemessage.txt");
  if (!(std::ofstream(message) << to_string(ruling) << '\n' << std::flush)) {
    throw IoError("write to", message, errno);
  }
  return ruling.kind == Ruling::Kind::accepted ? kattis_good : kattis_bad;
}

int run_check(const Arguments& arguments, Output& /*out*/) {
  const Problem problem = problem_from(arguments);
  const std::vector<std::string>& paths = arguments.operands();
  const bool kattis = arguments.has(kattis_flag);
  if (std::count(paths.begin(), paths.end(), "-") > (kattis ? 0 : 1)) {
    throw UsageError("only one file can be standard input");
  }
  return kattis ? check_as_kattis(arguments, problem) : check_as_testlib(arguments, problem);
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .audience = Audience::setters,
          .operands = "INPUT OUTPUT [ANSWER]",
          .summary = "judge a solution's output by the rules",
          .details =
              "A testlib checker: exits with 0 if the output is accepted, 1 for a wrong answer, 2 "
              "for a bad format, and 3 if the input file, the jury's answer or the command line is "
              "at fault. With `--kattis` the arguments are the input file, the answer and the "
              "feedback folder; the output comes on standard input, and the reason goes to "
              "`judgemessage.txt`. For `hdu2177` the move on both heaps comes first, then every "
              "other reached pair in any order; repeats are optional.",
          .flags = with_problem_flags({kattis_flag}),
          .examples = {{"echo 5 8 > in; printf '1\\n4 7\\n' | wythoff check --judge hdu2177 in -",
                        "wythoff: wrong answer: case 1 (5 8): the move to 3 5 is missing\n"}},
          .run = run_check,
          // A judge would take the usual 2 for the solution's fault.
          .error_status = testlib_jury_fault};
}

}  // namespace wythoff::cli
