#pragma once

#include <wythoff/beatty.hpp>

namespace wythoff {

/// The two lines through the origin that the losing positions of a game keep close to.
struct Lines {
  /// The exact slope `b / a` of the steep line, so that `steep.term(a)` is its height at `a`.
  Beatty steep;
  /// The reciprocal of `steep`: the slope of its mirror image.
  Beatty shallow;
  /// Whether the pairs are two Beatty sequences: pair `n` is `floor(n * (1 + shallow))` and
  /// `floor(n * (1 + steep))`.
  bool is_beatty = false;
  /// Whether they are also those of Wythoff's own game, where `steep` is the golden ratio.
  bool is_classic = false;
};

}  // namespace wythoff
