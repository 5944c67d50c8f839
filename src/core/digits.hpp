#pragma once

#include <string_view>

namespace wythoff {

constexpr bool is_ascii_digit(char c) { return c >= '0' && c <= '9'; }

/// The bytes in the run of digits that starts `text`.
constexpr std::size_t digits_length(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() && is_ascii_digit(text[length])) ++length;
  return length;
}

/// Whether it has digits and nothing else. With no early exit, the loop becomes vector code.
constexpr bool is_run_of_digits(std::string_view text) {
  unsigned char others = 0;
  for (const char c : text) others |= static_cast<unsigned char>(!is_ascii_digit(c));
  return !text.empty() && others == 0;
}

}  // namespace wythoff
