// Columns of positions whose heaps fit 64 bits, for the calls that take many at once.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace wythoff {

using Words = std::span<const std::uint64_t>;

/// 1 for a losing position, 0 for a winning one.
using Verdicts = std::span<std::uint8_t>;

struct WordPosition {
  std::uint64_t a;
  std::uint64_t b;
};

/// The winning moves from a position, ascending, in a game that never has more than four.
struct WordMoves {
  /// The most positions to ask about in one call: their moves then stay in the first-level cache.
  static constexpr std::size_t batch = 64;

  std::array<WordPosition, 4> to;
  std::size_t size;

  [[nodiscard]] const WordPosition* begin() const { return to.data(); }
  [[nodiscard]] const WordPosition* end() const { return to.data() + size; }
  [[nodiscard]] std::uint64_t count() const { return size; }
};

}  // namespace wythoff
