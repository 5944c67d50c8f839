#include "formulas/array_verdict.hpp"

#include <algorithm>
#include <cstring>
#include <type_traits>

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

/// `is_losing_word` with no branch, since verdicts in bulk cannot be predicted. A `gap` of 0 or
/// less wraps to at least 2^65 - 2, which no bound passes.
[[gnu::always_inline]] inline bool is_losing_lane(std::uint64_t x, std::uint64_t y,
                                                  std::uint64_t t) {
  __extension__ using Wide = unsigned __int128;
  const std::uint64_t a = x < y ? x : y;
  const std::uint64_t b = a ^ x ^ y;
  const std::uint64_t n = (b - a) / t;
  const Wide gap = Wide{n} * a - Wide{b} * (a - n);
  const int is_pair = int{n * t == b - a} & int{n <= a} & int{gap - 1 < Wide{a - n} + (b - n)};
  return (is_pair | int{b == 0}) != 0;
}

template <class Rule>
void decide_portably(Words a, Words b, Rule rule, std::span<bool> out, std::size_t from) {
  for (std::size_t i = from; i < out.size(); ++i)
    out[i] = is_losing_lane(a[i], b[i], t_at(rule, i));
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

/// All ones in each losing lane. With all inputs below 2^31, `a + b` and `t` have 32 bits and the
/// products 63, so that nothing wraps.
template <bool classic>
[[gnu::target("avx2")]] __m256i losing_lanes(__m256i x, __m256i y, __m256i k) {
  const __m256i zero = _mm256_setzero_si256();
  const __m256i sum = x + y;
  const __m256i difference = _mm256_abs_epi32(_mm256_sub_epi32(x, y));
  const __m256i t = k + _mm256_set1_epi64x(1);
  const __m256i n = classic ? difference : divide_lanes(difference, t);
  const __m256i gap = _mm256_mul_epu32(n, sum) - _mm256_mul_epu32(x, y);
  __m256i is_pair =
      _mm256_andnot_si256(_mm256_cmpgt_epi64(gap, sum - n - n), _mm256_cmpgt_epi64(gap, zero));
  if (!classic) is_pair &= _mm256_cmpeq_epi64(_mm256_mul_epu32(n, t), difference);
  return is_pair | _mm256_cmpeq_epi64(sum, zero);
}

/// Returns how many positions it decided: all but the last few.
template <class Rule>
[[gnu::target("avx2,bmi2")]] std::size_t decide_with_avx2(Words a, Words b, Rule rule,
                                                          std::span<bool> out) {
  const __m256i high_bits = _mm256_set1_epi64x(-(1LL << 31));
  std::size_t i = 0;
  for (; i + 4 <= out.size(); i += 4) {
    const __m256i x = four_words(&a[i]);
    const __m256i y = four_words(&b[i]);
    const __m256i k = four_ks(rule, i);
    if (_mm256_testz_si256(x | y | k, high_bits) != 0) {
      const __m256i losing = losing_lanes<std::is_same_v<Rule, ClassicT>>(x, y, k);
      const auto bits = static_cast<std::uint32_t>(_mm256_movemask_pd(_mm256_castsi256_pd(losing)));
      const std::uint32_t bytes = bits * 0x204081 & 0x1010101;  // bit j goes to byte j
      std::memcpy(&out[i], &bytes, sizeof bytes);
    } else {
      for (std::size_t j = 0; j < 4; ++j) {
        out[i + j] = is_losing_lane(a[i + j], b[i + j], t_at(rule, i + j));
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
