#pragma once

#include <wythoff/lazy_range.hpp>
#include <wythoff/position.hpp>

#include <vector>

namespace wythoff {

namespace detail {

/// Each call gives the next position. A copy goes on by itself from the same place.
using PositionStream = std::function<Position()>;

/// The first `length` positions of an ascending stream.
struct Run {
  Integer length;
  PositionStream next;
};

/// The positions of several runs, none of them empty, in one ascending order.
struct WYTHOFF_API MergedRuns {
  std::vector<Run> runs;
  /// The next position of each run, as far as those have been computed.
  std::vector<Position> heads;

  bool operator()(Position& least);
};

}  // namespace detail

/// The positions that winning moves reach: ascending, each once, and computed as they are read,
/// since there can be astronomically many. It owns its state, so it may outlive its `Game`.
class WYTHOFF_API Moves : public detail::LazyRange<Position, detail::MergedRuns> {
 public:
  Moves() = default;
  /// For the engine's own use. No position may be in two of the runs.
  explicit Moves(std::vector<detail::Run> runs);

  [[nodiscard]] bool empty() const noexcept { return stream_.runs.empty(); }
  /// Does not visit the moves.
  [[nodiscard]] Integer count() const;
};

}  // namespace wythoff
