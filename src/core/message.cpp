#include "core/message.hpp"

#include <algorithm>

namespace wythoff {
namespace {

/// The bytes in the printable UTF-8 character that starts `text`, or 0 if there is none.
std::size_t printable_length(std::string_view text) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  if (byte(0) < 0x80) return byte(0) >= 0x20 && byte(0) != 0x7f ? 1 : 0;
  if (byte(0) < 0xc2 || byte(0) > 0xf4) return 0;
  const std::size_t length = byte(0) < 0xe0 ? 2 : byte(0) < 0xf0 ? 3 : 4;
  if (text.size() < length) return 0;
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xc0) != 0x80) return 0;
  }
  // These leads also start control codes, overlong forms, surrogates and values past Unicode.
  const bool unprintable = ((byte(0) == 0xc2 || byte(0) == 0xe0) && byte(1) < 0xa0) ||
                           (byte(0) == 0xed && byte(1) >= 0xa0) ||
                           (byte(0) == 0xf0 && byte(1) < 0x90) ||
                           (byte(0) == 0xf4 && byte(1) >= 0x90);
  return unprintable ? 0 : length;
}

}  // namespace

std::string quote(std::string_view text) {
  constexpr int most_characters = 40;
  constexpr std::string_view hex = "0123456789abcdef";
  std::string quoted = "'";
  for (int shown = 0; shown < most_characters && !text.empty(); ++shown) {
    const std::size_t length = printable_length(text);
    const auto byte = static_cast<unsigned char>(text[0]);
    quoted += length > 0 ? std::string(text.substr(0, length))
                         : concat("\\x", hex[byte / 16], hex[byte % 16]);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return quoted + (text.empty() ? "'" : "...'");
}

std::string brief(const Integer& x) {
  if (x.bit_length() <= 128) return x.to_string();
  return concat(x.is_negative() ? "a negative number" : "a number", " of about ",
                x.bit_length() * 30'103 / 100'000 + 1, " digits");
}

}  // namespace wythoff
