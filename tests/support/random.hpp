#pragma once

#include <wythoff/integer.hpp>

#include <random>
#include <string>

namespace wythoff::testing {

/// A number of exactly `digits` digits.
inline Integer random_integer(std::mt19937_64& random, std::size_t digits) {
  std::string text(1, static_cast<char>('1' + random() % 9));
  while (text.size() < digits) text += static_cast<char>('0' + random() % 10);
  return Integer::from_digits(text);
}

}  // namespace wythoff::testing
