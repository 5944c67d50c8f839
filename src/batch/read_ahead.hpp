#pragma once

#include "batch/in_order.hpp"

namespace wythoff {

/// Feeds the rest of `source` to `in_order`, while `threads` threads answer its blocks ahead of
/// their turn, each with a clone of `model`: the parser as it was between two rows.
void read_ahead(Source& source, const Job& job, const Parser& model, InOrder& in_order,
                unsigned threads);

}  // namespace wythoff
