#include "setter/audit.hpp"

#include <algorithm>

#include "cli/command.hpp"
#include "cli/problem_flags.hpp"
#include "setter/files.hpp"

namespace wythoff::cli {
namespace {

int print_findings(const Problem& problem, const std::vector<setter::Finding>& findings,
                   Output& out) {
  std::size_t width = 0;
  for (const auto& finding : findings) width = std::max(width, finding.technique->name.size());
  std::size_t caught = 0;
  for (const auto& [technique, witness, caught_at] : findings) {
    out.print(technique->name, std::string(width + 2 - technique->name.size(), ' '));
    if (caught_at.empty()) {
      out.line("let through  add ", setter::case_text(problem, witness));
    } else {
      out.line("caught       by ", caught_at);
      ++caught;
    }
  }
  out.line("These tests catch ", caught, " of ", findings.size(), " known wrong techniques.");
  return caught == findings.size() ? success : fault_found;
}

int run_audit(const Arguments& arguments, Output& out) {
  arguments.require_operands(1, SIZE_MAX, "one or more test files");
  const Problem problem = problem_from(arguments);
  setter::Audit audit(problem);
  for (const std::string& path : arguments.operands()) {
    const auto [cases, lines] = setter::read_tests(problem, path, setter::Limits::enforced);
    const std::string label = setter::file_label(path);
    for (std::size_t i = 0; i < cases.size(); ++i) audit.add_test(cases[i], label, lines[i]);
  }
  return print_findings(problem, audit.findings(), out);
}

}  // namespace

Command audit_command() {
  return {
      .name = "audit",
      .audience = Audience::setters,
      .operands = "FILE...",
      .summary = "which known wrong techniques these tests let through",
      .details =
          "Prints a line for each known technique that is wrong within the judge's limits: the "
          "line of the tests that catches it, or else a case to add. Exits with 1 if any is "
          "let through.",
      .flags = with_problem_flags({}),
      .examples =
          {{"echo 3 5 | wythoff audit --judge poj1067 - | grep ^double",
            "double                                      let through  add 165580140 267914295\n"}},
      .run = run_audit};
}

}  // namespace wythoff::cli
