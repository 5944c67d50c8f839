#include <bit>
#include <cstring>

#include "batch/rows.hpp"

namespace wythoff {
namespace {

constexpr std::uint64_t each_byte = 0x0101010101010101;

/// The first byte is the lowest.
std::uint64_t load_word(const char* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

/// Up to eight bytes, to compare at once.
struct Literal {
  Literal() = default;
  explicit Literal(std::string_view text) : size(text.size()) {
    for (std::size_t i = 0; i < size; ++i) {
      bytes |= std::uint64_t{static_cast<unsigned char>(text[i])} << (8 * i);
      mask |= std::uint64_t{0xff} << (8 * i);
    }
  }

  bool take(const char*& at) const {
    const bool matches = (load_word(at) & mask) == bytes;
    at += size;
    return matches;
  }

  std::size_t size = 0;
  std::uint64_t bytes = 0;
  std::uint64_t mask = 0;
};

/// Each byte is a digit's value, the lowest byte the leading one.
std::uint64_t eight_digits(std::uint64_t word) {
  word = (word * (10 * 0x100 + 1)) >> 8 & 0x00ff00ff00ff00ff;
  word = (word * (100 * 0x10000 + 1)) >> 16 & 0x0000ffff0000ffff;
  return (word * (10'000 * 0x100000000 + 1)) >> 32;
}

/// The values of up to eight digits at the front, and how many there are.
struct Digits {
  explicit Digits(const char* at) : word(load_word(at) ^ ('0' * each_byte)) {
    // A carry between bytes starts only at a byte that is no digit, and so hides none before it.
    others = (word | (word + 0x76 * each_byte)) & (0x80 * each_byte);
  }

  [[nodiscard]] bool is_full() const { return others == 0; }
  [[nodiscard]] unsigned count() const {
    return static_cast<unsigned>(std::countr_zero(others)) / 8;
  }
  /// Unless it is full.
  [[nodiscard]] std::uint64_t value() const {
    return eight_digits(word << 8 << (56 - 8 * count()));
  }

  std::uint64_t word;
  std::uint64_t others;
};

/// Takes a run of 1 to 23 digits whose value fits a word.
bool take_run(const char*& at, std::uint64_t& value) {
  static constexpr std::uint64_t powers[] = {1,      10,      100,       1'000,
                                             10'000, 100'000, 1'000'000, 10'000'000};
  const Digits first(at);
  if (!first.is_full()) {
    at += first.count();
    value = first.value();
    return first.count() > 0;
  }
  const Digits second(at + 8);
  if (!second.is_full()) {
    at += 8 + second.count();
    value = eight_digits(first.word) * powers[second.count()] + second.value();
    return true;
  }
  const Digits third(at + 16);
  if (third.is_full()) return false;
  at += 16 + third.count();
  value = eight_digits(first.word) * 100'000'000 + eight_digits(second.word);
  return !__builtin_mul_overflow(value, powers[third.count()], &value) &&
         !__builtin_add_overflow(value, third.value(), &value);
}

class PortableRowReader {
 public:
  PortableRowReader(const RowShape& shape, Rows& rows)
      : prefix_(shape.prefix), run_count_(shape.gaps.size()), shuns_padding_(shape.shuns_padding) {
    for (std::size_t run = 0; run < run_count_; ++run) runs_[run].gap = Literal(shape.gaps[run]);
    for (std::size_t i = 0; i < shape.columns.size(); ++i) {
      runs_[shape.columns[i]].column = rows.columns[i].data();
    }
  }

  /// The end of the row at `at`, or null.
  [[nodiscard]] const char* read(const char* at, const char* end, std::size_t row) const {
    constexpr std::ptrdiff_t reach = 32;  // of a run and its gap
    if (prefix_.size > 0 && (end - at < reach || !prefix_.take(at))) return nullptr;
    for (std::size_t run = 0; run < run_count_; ++run) {
      const char* const start = at;
      std::uint64_t value = 0;
      if (end - at < reach || !take_run(at, value)) return nullptr;
      if (std::uint64_t* column = runs_[run].column) {
        if (shuns_padding_ && at - start == 3 && value < 100) return nullptr;
        column[row] = value;
      }
      if (!runs_[run].gap.take(at)) return nullptr;
    }
    return at;
  }

 private:
  struct RunReader {
    Literal gap;
    std::uint64_t* column = nullptr;
  };

  Literal prefix_;
  std::array<RunReader, RowShape::max_runs> runs_;
  std::size_t run_count_;
  bool shuns_padding_;
};

}  // namespace

void read_rows_portably(const RowShape& shape, std::string_view text, std::size_t start,
                        std::size_t most, Rows& rows) {
  const PortableRowReader reader(shape, rows);
  const char* at = text.data() + start;
  std::size_t count = 0;
  for (; count < most; ++count) {
    const char* const next = reader.read(at, text.data() + text.size(), count);
    if (next == nullptr) break;
    at = next;
  }
  rows.count = count;
  rows.bytes = static_cast<std::size_t>(at - text.data()) - start;
}

}  // namespace wythoff
