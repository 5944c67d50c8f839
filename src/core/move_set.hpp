#pragma once

#include <wythoff/rules.hpp>

#include <vector>

namespace wythoff {

/// What a move is, in the one form that the engine reads. `Rules` is what the user said; here a
/// move that other moves already allow is gone, so `--step 1,1` gives the classic game.
///
/// A fast method claims a game by comparing the whole value with one that it knows, as in
/// `moves == MoveSet{.k = moves.k}`. A member added later is then never overlooked.
struct MoveSet {
  /// A move on both heaps takes `x` and `y` with `0 < x <= y <= s*x + k`. These amounts form a
  /// cone around the diagonal.
  Integer k = 0;
  Integer s = 1;
  bool misere = false;
  /// An added move takes `p > 0` from the first heap and `q > 0` from the second, so each is listed
  /// both ways round, and once.
  std::vector<Step> steps = {};
  std::vector<Step> rays = {};

  /// Throws `InvalidArgument` on rules that make no sense.
  static MoveSet of(const Rules& rules);

  /// Whether the move on both heaps can take these amounts.
  [[nodiscard]] bool is_in_cone(const Integer& x, const Integer& y) const;

  friend bool operator==(const MoveSet&, const MoveSet&) = default;
};

}  // namespace wythoff
