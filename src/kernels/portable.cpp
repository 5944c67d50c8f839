#include <algorithm>

#include "core/bytes.hpp"
#include "kernels/kernel.hpp"
#include "kernels/word_verdict.hpp"

namespace wythoff {
namespace {
namespace portable {

template <class TAt>
void decide_all(Words a, Words b, TAt t_at, Verdicts losing) {
  for (std::size_t i = 0; i < losing.size(); ++i) losing[i] = is_losing_word(a[i], b[i], t_at(i));
}

/// `is_losing_word` for the classic game with heaps below 2^31, where one word holds the gap.
bool is_small_classic_pair(std::uint64_t x, std::uint64_t y) {
  const std::uint64_t a = std::min(x, y);
  const std::uint64_t n = x + y - 2 * a;
  const std::uint64_t gap = n * (x + y) - x * y;  // past 2^63 if it is negative
  return (int{gap - 1 < x + y - 2 * n} & int{n <= a}) | int{x + y == 0};
}

bool are_small(Words a, Words b) {
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < a.size(); ++i) bits |= a[i] | b[i];
  return bits >> 31 == 0;
}

void decide(Words a, Words b, std::uint64_t t, Verdicts losing) {
  if (t == 1 && are_small(a, b)) {
    std::transform(a.begin(), a.end(), b.begin(), losing.begin(), is_small_classic_pair);
    return;
  }
  const auto one = [](std::size_t) { return 1; };  // as a constant, it saves the division
  const auto shared = [t](std::size_t) { return t; };
  t == 1 ? decide_all(a, b, one, losing) : decide_all(a, b, shared, losing);
}

void decide_each_k(Words a, Words b, Words k, Verdicts losing) {
  const auto own = [k](std::size_t i) { return word_t(k[i]); };
  decide_all(a, b, own, losing);
}

// Text

template <class Test>
void find_all(const char* text, std::span<std::uint64_t> masks, Test test) {
  for (std::uint64_t& mask : masks) {
    char found[64];
    for (int i = 0; i < 64; ++i) found[i] = test(text[i]);  // compilers make vector code of this
    mask = 0;
    for (int i = 0; i < 64; i += 8) {
      // The product has bit 0 of byte j in bit 56 + j, and no two terms share a bit.
      mask |= (load_word(found + i) * 0x0102040810204080 >> 56) << i;
    }
    text += 64;
  }
}

void find_bytes(const char* text, char x, char y, std::span<std::uint64_t> masks) {
  find_all(text, masks, [x, y](char c) { return static_cast<char>(int{c == x} | int{c == y}); });
}

void find_unprintable(const char* text, std::span<std::uint64_t> masks) {
  find_all(text, masks,
           [](char c) { return static_cast<char>(static_cast<signed char>(c) <= ' '); });
}

std::size_t list_bits(Words masks, Offset base, Offset* offsets) {
  std::size_t count = 0;
  for (std::uint64_t bits : masks) {
    // Writing too many is quicker than a loop whose end cannot be predicted.
    do {
      for (int i = 0; i < 8; ++i) {
        offsets[count] =
            static_cast<Offset>(base + std::countr_zero(bits | std::uint64_t{1} << 63));
        count += bits != 0 ? 1 : 0;
        bits &= bits - 1;
      }
    } while (bits != 0);
    base += 64;
  }
  return count;
}

/// Each byte is a digit's value, the lowest byte the leading one. Each step joins neighbours: a
/// product adds 10, 100 or 10,000 times one part to the next, where it cannot overflow.
std::uint64_t eight_digits(std::uint64_t word) {
  word = (word * (10 * 0x100 + 1)) >> 8 & 0x00ff00ff00ff00ff;
  word = (word * (100 * 0x10000 + 1)) >> 16 & 0x0000ffff0000ffff;
  return (word * (10'000 * 0x100000000 + 1)) >> 32;
}

/// Reads each number as the `words` words that end with its last digit, less what comes before it.
template <int words>
std::size_t read_words(const NumberColumn& column, std::uint64_t* values) {
  const Literal trail(column.trail);
  const auto trail_size = static_cast<std::ptrdiff_t>(column.trail.size());
  const char* const masks = last_bytes_mask(8) - column.lead - trail_size;
  const char* const text = column.text;
  const std::size_t stride = column.stride;
  const std::size_t rows = column.rows;
  for (std::size_t row = 0, cell = 0; row < rows; ++row, cell += stride) {
    const std::ptrdiff_t end = column.ends[cell];
    const char* const mask = masks + (end - column.starts[cell]);
    std::uint64_t others = 0;
    std::uint64_t value = 0;
    for (int back = 8 * (words - 1); back >= 0; back -= 8) {
      const std::uint64_t digits =
          (load_word(text + end - trail_size - 8 - back) ^ '0' * each_byte) &
          load_word(mask - back);
      // A byte above 9 has its top bit set before or after this addition.
      others |= digits | (digits + 0x76 * each_byte);
      if (words == 3 && value > (UINT64_MAX - eight_digits(digits)) / 100'000'000) return row;
      value = value * 100'000'000 + eight_digits(digits);
    }
    if ((others & 0x80 * each_byte) != 0 || !trail.ends_at(text + end)) return row;
    values[row] = value;
  }
  return rows;
}

std::size_t read_numbers(const NumberColumn& column, std::uint64_t* values) {
  const int digits = column.most_digits;
  return (digits <= 8    ? read_words<1>
          : digits <= 16 ? read_words<2>
                         : read_words<3>)(column, values);
}

}  // namespace portable
}  // namespace

const Kernel portable_kernel{
    "portable",           [] { return true; },        portable::decide,    portable::decide_each_k,
    portable::find_bytes, portable::find_unprintable, portable::list_bits, portable::read_numbers};

}  // namespace wythoff
