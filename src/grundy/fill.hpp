#pragma once

#include "core/move_set.hpp"
#include "core/turn_lock.hpp"
#include "grundy/grid.hpp"

namespace wythoff {

/// About how much memory `fill_grid` takes.
Integer bytes_to_fill(const MoveSet& moves, const GridShape& shape, unsigned threads);

/// The values of normal play on `shape`. Calls `report` on this thread only.
std::shared_ptr<const GrundyGrid> fill_grid(const MoveSet& moves, const GridShape& shape,
                                            unsigned threads, const ProgressReport& report);

}  // namespace wythoff
