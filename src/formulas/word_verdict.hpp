#pragma once

#include <wythoff/integer.hpp>

#include <algorithm>
#include <cstdint>

namespace wythoff {

/// `k + 1` for the word kernels. Past 2^64 - 1 no word-sized pair but (0, 0) is left, so the
/// clamp changes no verdict.
inline std::uint64_t word_t(const Integer& k) {
  return k < UINT64_MAX ? k.to<std::uint64_t>() + 1 : UINT64_MAX;
}

/// Whether `(a, b)` with `b = a + t*n` is pair `n` of normal play, for any words: the product test
/// of `BeattySolver`, rearranged so that no product passes 128 bits. If `gap` is 0 or less, `gap -
/// 1` wraps to at least 2^65 - 2, which no bound passes. It has no branch, as verdicts cannot be
/// predicted.
constexpr bool is_word_pair(std::uint64_t a, std::uint64_t b, std::uint64_t n) {
  using Wide = detail::UInt128;
  const Wide gap = Wide{n} * a - Wide{b} * (a - n);  // n(a + b) - ab
  return ((int{n <= a} & int{gap - 1 < Wide{a - n} + (b - n)}) | int{b == 0}) != 0;
}

/// The verdict of normal play with `t = k + 1`, over the whole 64-bit range.
[[gnu::always_inline]] constexpr bool is_losing_word(std::uint64_t x, std::uint64_t y,
                                                     std::uint64_t t = 1) {
  const std::uint64_t a = std::min(x, y);
  const std::uint64_t b = a ^ x ^ y;
  const std::uint64_t n = (b - a) / t;
  return (int{n * t == b - a} & int{is_word_pair(a, b, n)}) != 0;
}

}  // namespace wythoff
