#pragma once

#include <wythoff/integer.hpp>

namespace wythoff {

/// A cell of a table that is read by antidiagonals: (0, 0), (0, 1), (1, 0), (0, 2) and so on.
struct AntidiagonalCell {
  Integer row;
  Integer column;

  /// Cell `n`, from 0.
  static AntidiagonalCell number(const Integer& n) {
    const Integer sum = (isqrt(8 * n + 1) - 1) / 2;
    const Integer row = n - sum * (sum + 1) / 2;
    return {row, sum - row};
  }

  [[nodiscard]] Integer antidiagonal() const { return row + column; }
  [[nodiscard]] AntidiagonalCell next() const {
    return column == 0 ? AntidiagonalCell{0, row + 1} : AntidiagonalCell{row + 1, column - 1};
  }
};

}  // namespace wythoff
