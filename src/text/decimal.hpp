// Words in decimal, eight digits at a time and with no branch on their length.
#pragma once

#include "core/bytes.hpp"

namespace wythoff {

inline constexpr std::uint64_t ten_to_eight = 100'000'000;

/// The eight digits of `x < 10^8` as the values of eight bytes, the leading digit first.
///
/// Each step halves every part of the word, by a product and a shift in place of a division.
/// 1. `10486 / 2^20` exceeds 1/100 by less than 3e-7. Below 10^4 that adds less than 1/100.
/// 2. `103 / 2^10` exceeds 1/10 by less than 6e-4. Below 100 that adds less than 1/10.
/// So each quotient is exact, and each product stays inside its part.
constexpr std::uint64_t spread_digits(std::uint64_t x) {
  const std::uint64_t high = static_cast<std::uint32_t>(x) / 10'000;
  const std::uint64_t fours = high | (x - high * 10'000) << 32;
  const std::uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007f0000007f;
  const std::uint64_t twos = hundreds | (fours - hundreds * 100) << 16;
  const std::uint64_t tens = (twos * 103 >> 10) & 0x000f000f000f000f;
  return tens | (twos - tens * 10) << 8;
}

inline char* write_eight_digits(char* at, std::uint64_t x) {
  store_word(at, spread_digits(x) | '0' * each_byte);
  return at + 8;
}

inline char* write_leading_digits(char* at, std::uint64_t x) {
  const std::uint64_t digits = spread_digits(x);
  const int zero_bits = std::countr_zero(digits | std::uint64_t{1} << 56) & 56;
  store_word(at, (digits | '0' * each_byte) >> zero_bits);
  return at + 8 - zero_bits / 8;
}

/// `write_decimal` may change this many bytes, whatever the length of the number.
inline constexpr std::size_t decimal_bytes = 20;

/// Returns the end of the digits.
[[gnu::always_inline]] inline char* write_decimal(char* at, std::uint64_t x) {
  if (x < ten_to_eight) return write_leading_digits(at, x);
  const std::uint64_t high = x / ten_to_eight;
  at = high < ten_to_eight ? write_leading_digits(at, high)
                           : write_eight_digits(write_leading_digits(at, high / ten_to_eight),
                                                high % ten_to_eight);
  return write_eight_digits(at, x % ten_to_eight);
}

}  // namespace wythoff
