#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wythoff {

/// A place in a strip of text, which is a few kilobytes long.
using Offset = std::int16_t;

/// One cell from each row of a strip. The cell of row `i` runs from `starts[i * stride]` to
/// `ends[i * stride]`. It should be `lead` bytes of any kind, then digits, then `trail`.
struct NumberColumn {
  /// The digits in 2^64 - 1.
  static constexpr int max_digits = 20;
  /// A kernel may read this many bytes before `text`.
  static constexpr std::size_t look_behind = 32;

  const char* text;
  const Offset* starts;
  const Offset* ends;
  std::size_t stride;
  std::size_t rows;
  int lead;
  /// At most eight bytes.
  std::string_view trail;
  /// The caller has seen that each cell has room for 1 to this many digits, at most `max_digits`.
  int most_digits;

  [[nodiscard]] NumberColumn from_row(std::size_t row) const {
    return {text,       starts + row * stride, ends + row * stride, stride, rows - row, lead, trail,
            most_digits};
  }
};

namespace detail {

alignas(128) inline constexpr std::array<char, 96> zeros_then_ones = [] {
  std::array<char, 96> bytes{};
  for (std::size_t i = 48; i < bytes.size(); ++i) bytes[i] = '\xff';
  return bytes;
}();

}  // namespace detail

/// The `size` bytes at `last_bytes_mask(size) + n` have ones in the last `n` of them, and zeros in
/// the others. `size` is at most 16, and `n` is from -32 to 48.
inline const char* last_bytes_mask(int size) { return detail::zeros_then_ones.data() + 48 - size; }

}  // namespace wythoff
