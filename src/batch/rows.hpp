// The kernels that turn lines of a known shape into columns of words. Neither reads outside `text`.
#pragma once

#include <array>

#include "batch/row_shape.hpp"

namespace wythoff {

/// A batch small enough to stay in the first-level cache.
struct Rows {
  static constexpr std::size_t capacity = 2048;
  using Column = std::array<std::uint64_t, capacity>;

  /// In the order of `RowShape::columns`.
  alignas(32) std::array<Column, 3> columns;
  std::size_t count = 0;
  /// The text that they took.
  std::size_t bytes = 0;
};

/// Reads up to `most` rows from offset `start`, eight digits at a time. It stops at a line of
/// another shape, at a number past 64 bits, and a little before the end of `text`.
void read_rows_portably(const RowShape& shape, std::string_view text, std::size_t start,
                        std::size_t most, Rows& rows);

/// `read_rows_with_avx2` looks this many bytes behind its start.
inline constexpr std::size_t look_behind = 32;

/// Reads a strip of a few kilobytes, or none of it if any line there has another shape or a number
/// of 20 digits. The last batch, still in `rows`, tells it how long a number to expect. Only for a
/// CPU whose `best_kernel()` is `avx2`.
void read_rows_with_avx2(const RowShape& shape, std::string_view text, std::size_t start,
                         std::size_t most, Rows& rows);

}  // namespace wythoff
