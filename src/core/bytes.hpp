// Eight bytes of text as one word. The first byte is the lowest, on every CPU.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace wythoff {

/// Times a byte, it gives a word with that byte in each place.
inline constexpr std::uint64_t each_byte = 0x0101010101010101;

inline std::uint64_t load_word(const char* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

inline void store_word(char* bytes, std::uint64_t word) {
  if (std::endian::native != std::endian::little) word = __builtin_bswap64(word);
  std::memcpy(bytes, &word, sizeof word);
}

/// Up to eight bytes, to compare at once.
class Literal {
 public:
  static constexpr std::size_t max_size = 8;

  explicit Literal(std::string_view text) {
    for (const unsigned char c : text) {
      bytes_ = bytes_ >> 8 | std::uint64_t{c} << 56;
      mask_ = mask_ >> 8 | std::uint64_t{0xff} << 56;
    }
  }

  /// Both read the eight bytes before `end`. The difference is 0 if the literal ends there.
  [[nodiscard]] std::uint64_t difference_at(const char* end) const {
    return (load_word(end - 8) ^ bytes_) & mask_;
  }
  [[nodiscard]] bool ends_at(const char* end) const { return difference_at(end) == 0; }

 private:
  std::uint64_t bytes_ = 0;
  std::uint64_t mask_ = 0;
};

}  // namespace wythoff
