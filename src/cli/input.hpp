// The operand `INPUT`: two numbers, a file, or standard input.
#pragma once

#include "batch/job.hpp"
#include "cli/arguments.hpp"
#include "text/judge.hpp"

namespace wythoff::cli {

/// Prints the job's answer to each position of `INPUT`, which is in `judge`'s format if there is
/// one. An error for a line of a file gets its place in front, and keeps its type.
void answer_input(const Arguments& arguments, Job job, Output& out,
                  const std::optional<Judge>& judge = {});

/// The two ends of a case's line of JSON; each key between them starts with a comma. `Json` would
/// take ten times as long as an answer, and nothing here needs an escape.
void print_json_start(const Case& found, Output& out);
void print_json_end(Method method, Output& out);

}  // namespace wythoff::cli
