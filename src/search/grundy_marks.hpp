#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace wythoff {

/// A set of numbers below a fixed size, as bits. Clearing it costs only the span that was marked.
class Marks {
 public:
  explicit Marks(std::size_t size) : words_(size / 64 + spare_words), first_dirty_(words_.size()) {}

  /// Past the last bit come a few words of zeros, so that a scan needs no check of its own.
  [[nodiscard]] const std::uint64_t* words() const { return words_.data(); }

  [[nodiscard]] bool has(std::size_t i) const { return (words_[i / 64] >> (i % 64) & 1) != 0; }

  /// Bits `i..i+63`.
  [[nodiscard]] std::uint64_t word_at(std::size_t i) const {
    return words_[i / 64] >> (i % 64) | words_[i / 64 + 1] << 1 << (63 - i % 64);
  }

  [[nodiscard]] std::size_t first_unmarked_from(std::size_t i) const {
    while (word_at(i) == UINT64_MAX) i += 64;
    return i + std::countr_one(word_at(i));
  }

  void mark(std::size_t i) { mark_in_word(i / 64, std::uint64_t{1} << (i % 64)); }

  /// Marks `first..last`, but stops at a number that is marked already. False if it did.
  bool mark_until_blocked(std::size_t first, std::size_t last) {
    while (first <= last) {
      const std::size_t length = std::min<std::size_t>(64 - first % 64, last - first + 1);
      const std::uint64_t span = UINT64_MAX >> (64 - length) << (first % 64);
      const std::uint64_t blocked = words_[first / 64] & span;
      mark_in_word(first / 64, span & (blocked - 1) & ~blocked);
      if (blocked != 0) return false;
      first += length;
    }
    return true;
  }

  void clear() {
    if (first_dirty_ <= last_dirty_) {
      std::fill_n(words_.data() + first_dirty_, last_dirty_ - first_dirty_ + 1, 0);
    }
    first_dirty_ = words_.size();
    last_dirty_ = 0;
  }

 private:
  static constexpr std::size_t spare_words = 12;

  void mark_in_word(std::size_t word, std::uint64_t bits) {
    words_[word] |= bits;
    first_dirty_ = std::min(first_dirty_, word);
    last_dirty_ = std::max(last_dirty_, word);
  }

  std::vector<std::uint64_t> words_;
  std::size_t first_dirty_;
  std::size_t last_dirty_ = 0;
};

}  // namespace wythoff
