#pragma once

#include <wythoff/integer.hpp>

namespace wythoff {

/// Two heaps. Positions are ordered by `a`, then by `b`.
struct Position {
  Integer a;
  Integer b;

  friend bool operator==(const Position&, const Position&) = default;
  friend std::strong_ordering operator<=>(const Position&, const Position&) = default;
};

/// Prints `(a, b)`.
WYTHOFF_API std::ostream& operator<<(std::ostream& out, const Position& position);

}  // namespace wythoff

template <>
struct std::hash<wythoff::Position> {
  std::size_t operator()(const wythoff::Position& position) const noexcept {
    const std::hash<wythoff::Integer> hash_heap;
    return hash_heap(position.a) * 0x9e3779b1U + hash_heap(position.b);
  }
};
