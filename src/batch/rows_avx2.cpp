// A token is a run of digits with the gap after it, so tokens tile the text. One pass finds where
// they start. Then each column is read four rows at a time, through 16-byte windows that end where
// the token does: the gap has a fixed place in them, and so has each digit.
#include "batch/rows.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#include <algorithm>
#include <cstring>

namespace wythoff {
namespace {

constexpr std::size_t strip_bytes = 8192;
static_assert(strip_bytes / 4 <= Rows::capacity);  // a row has at least 4 bytes

constexpr int window_bytes = 16;
/// Two windows cover a gap and 24 digits.
constexpr int longest_token = 25;

using Offset = std::uint16_t;

/// The 16 bytes from index `32 + n` mask the last `n` of a window, for `n` from -32 to 32.
alignas(128) constexpr std::array<char, 80> sliding_mask = [] {
  std::array<char, 80> bytes{};
  std::fill(bytes.begin() + 48, bytes.end(), '\xff');
  return bytes;
}();

[[gnu::target("avx2")]] __m256i load_halves(const char* low, const char* high) {
  return _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(high),
                             reinterpret_cast<const __m128i*>(low));
}

[[gnu::target("avx2")]] std::uint64_t digit_bits(const char* text) {
  // The addition takes '0' to '9' to the ten highest signed bytes.
  const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text));
  const __m256i moved = _mm256_add_epi8(bytes, _mm256_set1_epi8(127 - '9'));
  return static_cast<std::uint32_t>(
      _mm256_movemask_epi8(_mm256_cmpgt_epi8(moved, _mm256_set1_epi8(127 - 10))));
}

/// Writes where the lowest `count` set bits are, and clears them. Too few leave rubbish.
template <int count>
[[gnu::target("bmi")]] void write_offsets(std::uint64_t& bits, std::size_t base, Offset* out) {
  for (int i = 0; i < count; ++i) {
    // Volatile, or GCC gathers the offsets in a vector first, which is slower.
    static_cast<volatile Offset*>(out)[i] = static_cast<Offset>(base + _tzcnt_u64(bits));
    bits = _blsr_u64(bits);
  }
}

/// For each set of eight offsets to drop, the shuffle that moves the others to the front.
alignas(64) constexpr auto packings = [] {
  std::array<std::array<Offset, 8>, 256> shuffles{};
  for (int dropped = 0; dropped < 256; ++dropped) {
    for (int from = 0, to = 0; from < 8; ++from) {
      if ((dropped >> from & 1) == 0)
        shuffles[dropped][to++] = static_cast<Offset>(from * 0x202 + 0x100);
    }
  }
  return shuffles;
}();

/// Writes where the bits are, all at once, if no byte has two of them. `bases` has the offsets of
/// the bytes' lowest bits.
[[gnu::target("avx2,popcnt")]] bool write_sparse_offsets(std::uint64_t bits, __m128i bases,
                                                         Offset* out) {
  const __m128i bytes = _mm_cvtsi64_si128(static_cast<long long>(bits));
  const auto empty = static_cast<std::uint8_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, __m128i{})));
  if (_mm_popcnt_u64(bits) + _mm_popcnt_u32(empty) != 8) return false;
  // 0x1d is a de Bruijn sequence: each shift of it has different top bits.
  const __m128i tops =
      _mm_srli_epi16(_mm_mullo_epi16(_mm_cvtepu8_epi16(bytes), _mm_set1_epi16(0x1d00)), 13);
  const __m128i places = _mm_shuffle_epi8(_mm_set_epi64x(0, 0x03'04'05'07'02'06'01'00), tops);
  const __m128i packing = _mm_load_si128(reinterpret_cast<const __m128i*>(&packings[empty]));
  _mm_storeu_si128(reinterpret_cast<__m128i*>(out),
                   _mm_shuffle_epi8(_mm_add_epi16(places, bases), packing));
  return true;
}

/// Finds the start of each run of digits. `size` is a multiple of 64. `sparse` is a guess that
/// tokens of under eight bytes are rare.
template <bool sparse>
[[gnu::target("avx2,bmi,popcnt")]] std::size_t find_starts(const char* text, std::size_t size,
                                                           Offset* starts) {
  Offset* out = starts;
  std::uint64_t carry = 0;
  __m128i bases = _mm_setr_epi16(0, 8, 16, 24, 32, 40, 48, 56);
  for (std::size_t base = 0; base < size; base += 64) {
    const std::uint64_t digits = digit_bits(text + base) | digit_bits(text + base + 32) << 32;
    std::uint64_t bits = digits & ~(digits * 2 + carry);
    carry = digits >> 63;
    Offset* const next = out + _mm_popcnt_u64(bits);
    if (!sparse || !write_sparse_offsets(bits, bases, out)) {
      // Writing too many is quicker than a loop whose end cannot be predicted.
      write_offsets<10>(bits, base, out);
      for (out += 10; bits != 0; out += 4) write_offsets<4>(bits, base, out);
    }
    out = next;
    bases = _mm_add_epi16(bases, _mm_set1_epi16(64));
  }
  return static_cast<std::size_t>(out - starts);
}

[[gnu::target("avx2")]] int longest_of(const Offset* starts, std::size_t tokens) {
  Offset longest = 0;
  for (std::size_t i = 0; i < tokens; ++i) {
    longest = std::max(longest, static_cast<Offset>(starts[i + 1] - starts[i]));
  }
  return longest;
}

/// One column's tokens: those of row `i` start at `text + starts[i * stride]`.
struct ColumnText {
  const char* text;
  const Offset* starts;
  std::size_t stride;
  std::size_t rows;
};

/// Reads the same window of many tokens, and remembers if any was not as expected.
class Window {
 public:
  /// The window ends `back` bytes before the token does, in `gap`. Of the digits before that, it
  /// converts up to `kept`, and lets those beyond `allowed` be only 0.
  [[gnu::target("avx2")]] Window(int back, std::string_view gap, int kept, int allowed)
      : back_(back), worst_(_mm256_setzero_si256()) {
    const int digits = window_bytes - static_cast<int>(gap.size());
    char expected[window_bytes];
    char limit[window_bytes];
    char order[window_bytes];
    std::memset(expected, '0', window_bytes);
    gap.copy(expected + digits, gap.size());
    for (int i = 0; i < window_bytes; ++i) {
      limit[i] = i < digits && i >= digits - allowed ? 9 : 0;
      order[i] = static_cast<char>(i < window_bytes - kept ? -1 : i - (window_bytes - digits));
    }
    expected_ = load_halves(expected, expected);
    limit_ = load_halves(limit, limit);
    order_ = load_halves(order, order);
  }

  /// The values in four rows, from the one whose token starts at `starts[0]`.
  [[gnu::target("avx2")]] __m256i read(const char* text, const Offset* starts, std::size_t stride) {
    const __m256i fours = _mm256_packus_epi32(read_two(text, starts, starts + 2 * stride),
                                              read_two(text, starts + stride, starts + 3 * stride));
    const __m256i eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(0x0001'0000 + 10'000));
    return _mm256_mul_epu32(eights, _mm256_set1_epi64x(100'000'000)) +
           _mm256_srli_epi64(eights, 32);
  }

  [[nodiscard, gnu::target("avx2")]] bool was_as_expected() const {
    const __m256i excess = _mm256_subs_epu8(worst_, limit_);
    return _mm256_testz_si256(excess, excess) != 0;
  }

 private:
  /// Two tokens, each as four numbers of four digits.
  [[gnu::target("avx2")]] __m256i read_two(const char* text, const Offset* low,
                                           const Offset* high) {
    const char* const window = text - window_bytes - back_;
    const char* const mask = sliding_mask.data() + 32 - back_;
    const std::size_t low_end = low[1];
    const std::size_t high_end = high[1];
    const __m256i bytes = (load_halves(window + low_end, window + high_end) ^ expected_) &
                          load_halves(mask + (low_end - low[0]), mask + (high_end - high[0]));
    worst_ = _mm256_max_epu8(worst_, bytes);
    const __m256i twos =
        _mm256_maddubs_epi16(_mm256_shuffle_epi8(bytes, order_), _mm256_set1_epi16(0x0100 + 10));
    return _mm256_madd_epi16(twos, _mm256_set1_epi32(0x0001'0000 + 100));
  }

  std::ptrdiff_t back_;
  __m256i expected_;
  __m256i limit_;
  __m256i order_;
  __m256i worst_;
};

/// For tokens that fit one window.
[[gnu::target("avx2"), gnu::flatten]] bool read_narrow(ColumnText column, std::string_view gap,
                                                       std::uint64_t* values) {
  Window window(0, gap, window_bytes, window_bytes);
  for (std::size_t row = 0; row < column.rows; row += 4, column.starts += 4 * column.stride) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(values + row),
                        window.read(column.text, column.starts, column.stride));
  }
  return window.was_as_expected();
}

/// The low 8 digits come from one window and 11 more from another. 10^19 is below 2^64.
[[gnu::target("avx2"), gnu::flatten]] bool read_wide(ColumnText column, std::string_view gap,
                                                     std::uint64_t* values) {
  Window low_window(0, gap, 8, window_bytes);
  Window high_window(static_cast<int>(gap.size()) + 8, "", 11, 11);
  const __m256i scale = _mm256_set1_epi64x(100'000'000);
  for (std::size_t row = 0; row < column.rows; row += 4, column.starts += 4 * column.stride) {
    const __m256i low = low_window.read(column.text, column.starts, column.stride);
    const __m256i high = high_window.read(column.text, column.starts, column.stride);
    const __m256i top = _mm256_slli_epi64(_mm256_mul_epu32(_mm256_srli_epi64(high, 32), scale), 32);
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(values + row),
                        _mm256_add_epi64(top, _mm256_mul_epu32(high, scale) + low));
  }
  return low_window.was_as_expected() && high_window.was_as_expected();
}

/// Whether some run has three digits and starts with 0.
[[gnu::target("avx2")]] bool has_padding(ColumnText column, std::size_t gap,
                                         const std::uint64_t* values) {
  std::uint64_t borrows = 0;
  for (std::size_t row = 0; row < column.rows; ++row) borrows |= values[row] - 100;
  if (borrows >> 63 == 0) return false;
  int found = 0;
  for (std::size_t row = 0; row < column.rows; ++row, column.starts += column.stride) {
    found |= int{values[row] < 100} & int{column.starts[0] + 3 + gap == column.starts[1]};
  }
  return found != 0;
}

}  // namespace

void read_rows_with_avx2(const RowShape& shape, std::string_view text, std::size_t start,
                         std::size_t most, Rows& rows) {
  const std::size_t stride = shape.gaps.size();
  const bool was_sparse = rows.bytes >= 9 * rows.count * stride;
  rows.count = 0;
  if (!text.substr(start).starts_with(shape.prefix)) return;
  const std::string_view strip = text.substr(start + shape.prefix.size(), strip_bytes);

  std::array<Offset, strip_bytes / 2 + 16> starts;
  const std::size_t found =
      (was_sparse ? find_starts<true> : find_starts<false>)(strip.data(), strip.size() / 64 * 64,
                                                            starts.data());
  if (found == 0 || starts[0] != 0) return;
  const std::size_t count = std::min((found - 1) / stride, most) / 4 * 4;
  const int longest = longest_of(starts.data(), count * stride);
  if (count == 0 || longest > longest_token) return;

  alignas(32) Rows::Column unused;
  for (std::size_t run = 0; run < stride; ++run) {
    const auto use = std::find(shape.columns.begin(), shape.columns.end(), run);
    const bool is_used = use != shape.columns.end();
    std::uint64_t* values =
        is_used ? rows.columns[use - shape.columns.begin()].data() : unused.data();
    // The last token of a row reaches to the first digit of the next.
    const std::string gap = run + 1 < stride ? shape.gaps[run] : shape.gaps[run] + shape.prefix;
    const ColumnText column{strip.data(), starts.data() + run, stride, count};
    if (!(longest <= window_bytes ? read_narrow : read_wide)(column, gap, values)) return;
    if (is_used && shape.shuns_padding && has_padding(column, gap.size(), values)) return;
  }
  rows.count = count;
  rows.bytes = starts[count * stride];
}

}  // namespace wythoff

#else

void wythoff::read_rows_with_avx2(const RowShape& /*shape*/, std::string_view /*text*/,
                                  std::size_t /*start*/, std::size_t /*most*/, Rows& rows) {
  rows.count = 0;
}

#endif
