#pragma once

#include <wythoff/position.hpp>

#include <vector>

namespace wythoff {

/// An added move: take `p` stones from either heap and `q` from the other.
struct Step {
  Integer p;
  Integer q;

  friend bool operator==(const Step&, const Step&) = default;
};

/// What a move is. Any number of stones may always be taken from one heap.
/// The defaults give Wythoff's own game.
struct WYTHOFF_API Rules {
  /// A move on both heaps takes `x` and `y` with `0 < x <= y <= s*x + k`.
  Integer k = 0;
  Integer s = 1;
  /// Whoever takes the last stone loses.
  bool misere = false;
  /// Each may be played once in a move.
  std::vector<Step> steps = {};
  /// Any multiple of each may be played in a move.
  std::vector<Step> rays = {};

  /// Whether one move leads from `from` to `to`. For many moves, `Game::allows` is quicker.
  [[nodiscard]] bool allows(const Position& from, const Position& to) const;

  friend bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace wythoff
