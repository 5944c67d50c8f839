#pragma once

#include "batch/job.hpp"
#include "text/source.hpp"

namespace wythoff {

/// Prints the answer to each case of `source`, in order, and flushes before it waits for input.
/// After an error, `out` has had every answer before the bad line and none after it. The output
/// does not depend on the job's threads, kernel or block size.
void answer_all(Source& source, Parser& parser, const Job& job, Output& out);

}  // namespace wythoff
