// The rows of the classic game's Grundy values, each proved to repeat. docs/grundy.md has the
// argument.
#pragma once

#include <wythoff/grundy.hpp>
#include <wythoff/integer.hpp>

#include <array>
#include <bit>
#include <vector>

#include "core/assert.hpp"

namespace wythoff {

/// A whole row of values, without end.
struct PeriodicRow {
  Period period;
  /// `G(row, n) - n`, through the pre-period and one period.
  std::vector<std::int16_t> offsets;

  [[nodiscard]] Integer at(const Integer& column) const;
};

/// The values near a column `n`, as a set of offsets from `n`. In row `r` a value lies within
/// `-2r..r` of its column, and all values below that are already in the row.
class ValueWindow {
 public:
  /// The values that a row counts as used at column 0: those that do not exist.
  static ValueWindow negatives();

  /// The least offset that is in none of the three.
  static int mex(const ValueWindow& x, const ValueWindow& y, const ValueWindow& z);

  void add(int offset) {
    const auto bit = static_cast<unsigned>(offset - lowest);
    WYTHOFF_ASSERT(bit < 64 * size);
    words_[bit / 64] |= std::uint64_t{1} << (bit % 64);
  }

  [[nodiscard]] bool has_lowest() const { return (words_[0] & 1) != 0; }

  /// The same values, seen from the next column.
  [[nodiscard]] ValueWindow shifted() const;

  friend bool operator==(const ValueWindow&, const ValueWindow&) = default;

 private:
  static constexpr int lowest = -2 * static_cast<int>(max_period_row);
  static constexpr std::size_t size = 3 * max_period_row / 64 + 1;

  std::array<std::uint64_t, size> words_{};
};

/// Proves rows 0, 1, 2 and so on, up to `max_period_row`.
class PeriodProver {
 public:
  /// Costs the row's pre-period and a few periods. If it throws, the prover is of no more use.
  PeriodicRow next_row();

 private:
  /// The values that the rows so far rule out for the next row's cell in one column.
  struct Column {
    ValueWindow straight;
    ValueWindow diagonal;

    friend bool operator==(const Column&, const Column&) = default;
  };

  /// What a row hands from one column to the next.
  struct Carry {
    ValueWindow used = ValueWindow::negatives();
    /// For the next row.
    ValueWindow diagonal;

    friend bool operator==(const Carry&, const Carry&) = default;
  };

  void advance(Carry& carry, std::vector<std::int16_t>& offsets);

  /// From `start_` on, the columns repeat for ever; they end with one whole cycle.
  std::vector<Column> columns_{1};
  std::size_t start_ = 0;
};

}  // namespace wythoff
