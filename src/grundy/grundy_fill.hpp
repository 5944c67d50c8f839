#pragma once

#include <wythoff/rules.hpp>

#include "core/shared_search.hpp"
#include "grundy/grundy_grid.hpp"

namespace wythoff {

/// About how much memory `fill_grid` takes.
Integer bytes_to_fill(const Rules& rules, const GridShape& shape, unsigned threads);

/// The values of normal play on `shape`. Calls `report` on this thread only.
std::shared_ptr<const GrundyGrid> fill_grid(const Rules& rules, const GridShape& shape,
                                            unsigned threads, const ProgressReport& report);

}  // namespace wythoff
