#include "formulas/array_verdict.hpp"

#include <algorithm>
#include <cstring>
#include <type_traits>

#include "formulas/word_verdict.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace wythoff {
namespace {

using Words = std::span<const std::uint64_t>;

// The three ways to give `t`.
struct ClassicT {};
struct SharedT {
  std::uint64_t t;
};
struct OwnT {
  const std::uint64_t* k;
};

std::uint64_t t_at(ClassicT /*rule*/, std::size_t /*i*/) { return 1; }
std::uint64_t t_at(SharedT rule, std::size_t /*i*/) { return rule.t; }
std::uint64_t t_at(OwnT rule, std::size_t i) {
  return std::min(rule.k[i], UINT64_MAX - 1) + 1;  // as in `word_t`
}

template <class Rule>
void decide_portably(Words a, Words b, Rule rule, std::span<bool> out, std::size_t from) {
  for (std::size_t i = from; i < out.size(); ++i)
    out[i] = is_losing_word(a[i], b[i], t_at(rule, i));
}

#ifdef __x86_64__

[[gnu::target("avx2")]] __m256i four_words(const std::uint64_t* words) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(words));
}

[[gnu::target("avx2")]] __m256i four_ks(ClassicT /*rule*/, std::size_t /*i*/) {
  return _mm256_setzero_si256();
}
[[gnu::target("avx2")]] __m256i four_ks(SharedT rule, std::size_t /*i*/) {
  return _mm256_set1_epi64x(static_cast<long long>(rule.t - 1));
}
[[gnu::target("avx2")]] __m256i four_ks(OwnT rule, std::size_t i) { return four_words(rule.k + i); }

/// For lanes below 2^52, which a double holds in its low bits once 2^52 is added. The quotient is
/// exact where `y` divides `x`; the caller multiplies back to see if it does.
[[gnu::target("avx2")]] __m256i divide_lanes(__m256i x, __m256i y) {
  const __m256d offset = _mm256_set1_pd(0x1p52);
  const __m256d dividend = _mm256_or_pd(_mm256_castsi256_pd(x), offset) - offset;
  const __m256d divisor = _mm256_or_pd(_mm256_castsi256_pd(y), offset) - offset;
  return _mm256_castpd_si256(_mm256_xor_pd(dividend / divisor + offset, offset));
}

/// All ones where `0 < gap <= a + b - 2n`, with `gap = n(a + b) - ab`.
[[gnu::target("avx2")]] __m256i gap_fits(__m256i gap, __m256i sum, __m256i n) {
  return _mm256_andnot_si256(_mm256_cmpgt_epi64(gap, sum - n - n),
                             _mm256_cmpgt_epi64(gap, _mm256_setzero_si256()));
}

/// With all inputs below 2^31, `a + b` and `t` have 32 bits and the products 63.
template <bool classic>
[[gnu::target("avx2")]] __m256i narrow_pair_lanes(__m256i x, __m256i y, __m256i k) {
  const __m256i difference = _mm256_abs_epi32(_mm256_sub_epi32(x, y));
  const __m256i t = k + _mm256_set1_epi64x(1);
  const __m256i n = classic ? difference : divide_lanes(difference, t);
  const __m256i fits = gap_fits(_mm256_mul_epu32(n, x + y) - _mm256_mul_epu32(x, y), x + y, n);
  return classic ? fits : fits & _mm256_cmpeq_epi64(_mm256_mul_epu32(n, t), difference);
}

/// A product in base 2^31, with no carries made.
struct LaneProduct {
  __m256i high;
  __m256i middle;
  __m256i low;
};

/// For `x` below 2^61 and `y` below 2^62: each part is below 2^63.
[[gnu::target("avx2")]] LaneProduct multiply_lanes(__m256i x, __m256i y) {
  const __m256i digit = _mm256_set1_epi64x((1LL << 31) - 1);
  const __m256i x_high = _mm256_srli_epi64(x, 31);
  const __m256i y_high = _mm256_srli_epi64(y, 31);
  return {_mm256_mul_epu32(x_high, y_high),
          _mm256_mul_epu32(x_high, y & digit) + _mm256_mul_epu32(x & digit, y_high),
          _mm256_mul_epu32(x & digit, y & digit)};
}

/// The classic game with heaps below 2^61. The gap is `top * 2^62` plus between -2^62 and 2^63, so
/// one that fits has `|top| <= 1`; and with such a `top`, only one that fits does so modulo 2^64.
[[gnu::target("avx2")]] __m256i wide_pair_lanes(__m256i x, __m256i y) {
  const __m256i flip = _mm256_cmpgt_epi64(y, x);
  const __m256i n = ((x - y) ^ flip) - flip;
  const LaneProduct plus = multiply_lanes(n, x + y);
  const LaneProduct minus = multiply_lanes(x, y);
  const __m256i high = plus.high - minus.high;
  const __m256i middle = plus.middle - minus.middle;
  const __m256i gap =
      _mm256_add_epi64(_mm256_add_epi64(_mm256_slli_epi64(high, 62), _mm256_slli_epi64(middle, 31)),
                       plus.low - minus.low);
  // AVX2 has no signed shift of words: adding 2^63 first leaves 2^32 too much.
  const __m256i top = high + _mm256_srli_epi64(middle ^ _mm256_set1_epi64x(INT64_MIN), 31);
  const __m256i is_near = _mm256_cmpgt_epi64(top, _mm256_set1_epi64x((1LL << 32) - 2)) &
                          _mm256_cmpgt_epi64(_mm256_set1_epi64x((1LL << 32) + 2), top);
  return is_near & gap_fits(gap, x + y, n);
}

[[gnu::target("avx2")]] bool are_below(__m256i lanes, int bits) {
  return _mm256_testz_si256(lanes, _mm256_set1_epi64x(-(1LL << bits))) != 0;
}

/// Pair 0 is the one that the test on the gap leaves out.
[[gnu::target("avx2")]] void store_verdicts(__m256i is_pair, __m256i sum, bool* out) {
  const __m256i losing = is_pair | _mm256_cmpeq_epi64(sum, _mm256_setzero_si256());
  const auto bits = static_cast<std::uint32_t>(_mm256_movemask_pd(_mm256_castsi256_pd(losing)));
  const std::uint32_t bytes = bits * 0x204081 & 0x1010101;  // bit j goes to byte j
  std::memcpy(out, &bytes, sizeof bytes);
}

/// Returns how many positions it decided: all but the last few.
template <class Rule>
[[gnu::target("avx2,bmi2"), gnu::flatten]] std::size_t decide_with_avx2(Words a, Words b, Rule rule,
                                                                        std::span<bool> out) {
  constexpr bool classic = std::is_same_v<Rule, ClassicT>;
  std::size_t i = 0;
  for (; i + 4 <= out.size(); i += 4) {
    const __m256i x = four_words(&a[i]);
    const __m256i y = four_words(&b[i]);
    const __m256i k = four_ks(rule, i);
    if (are_below(x | y | k, 31)) {
      store_verdicts(narrow_pair_lanes<classic>(x, y, k), x + y, &out[i]);
    } else if (classic && are_below(x | y, 61)) {
      store_verdicts(wide_pair_lanes(x, y), x + y, &out[i]);
    } else {
      for (std::size_t j = 0; j < 4; ++j) {
        out[i + j] = is_losing_word(a[i + j], b[i + j], t_at(rule, i + j));
      }
    }
  }
  return i;
}

#endif

template <class Rule>
void decide_all(Words a, Words b, Rule rule, std::span<bool> out, [[maybe_unused]] Kernel kernel) {
  std::size_t decided = 0;
#ifdef __x86_64__
  if (kernel == Kernel::avx2) decided = decide_with_avx2(a, b, rule, out);
#endif
  decide_portably(a, b, rule, out, decided);
}

}  // namespace

Kernel best_kernel() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    return Kernel::avx2;
  }
#endif
  return Kernel::portable;
}

void are_losing_words(Words a, Words b, std::uint64_t t, std::span<bool> out, Kernel kernel) {
  if (t == 1) {
    decide_all(a, b, ClassicT{}, out, kernel);
  } else {
    decide_all(a, b, SharedT{t}, out, kernel);
  }
}

void are_losing_words(Words a, Words b, Words k, std::span<bool> out, Kernel kernel) {
  decide_all(a, b, OwnT{k.data()}, out, kernel);
}

}  // namespace wythoff
