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

/// `answer_input` for a plain callback, which is called once a position, in order, on this thread.
/// It gets `game`, or a copy with the `k` that the file gives the position.
void for_each_position(const Arguments& arguments, const Game& game, Output& out,
                       const std::function<void(const Game&, const Case&)>& visit);

}  // namespace wythoff::cli
