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

}  // namespace wythoff
