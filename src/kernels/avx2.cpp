// For x86-64 with AVX2: four positions at a time, one in each 64-bit lane.
#ifdef __x86_64__

#include <immintrin.h>

#include <cstring>

#include "kernels/kernel.hpp"
#include "kernels/word_verdict.hpp"

#define WYTHOFF_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")

namespace wythoff {
namespace {
namespace avx2 {

bool is_supported() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

[[WYTHOFF_AVX2]] __m256i load(const void* bytes) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(bytes));
}

// Verdicts, by the test on the gap that word_verdict.hpp states.

/// `x / y` where `y` divides `x`, and else some number near it, for lanes below 2^52.
///
/// 1. The double 2^52 + x has the bits of 2^52, with `x` in its low 52. So an OR and a subtraction
///    turn a lane into a double, and an addition and an XOR turn it back.
/// 2. IEEE division gives the exact quotient whenever a double can hold it, as it can a whole one.
/// 3. The caller multiplies back in integers, so an inexact quotient decides nothing.
[[WYTHOFF_AVX2]] __m256i divide_lanes(__m256i x, __m256i y) {
  const __m256d offset = _mm256_set1_pd(0x1p52);
  const __m256d dividend = _mm256_or_pd(_mm256_castsi256_pd(x), offset) - offset;
  const __m256d divisor = _mm256_or_pd(_mm256_castsi256_pd(y), offset) - offset;
  return _mm256_castpd_si256(_mm256_xor_pd(dividend / divisor + offset, offset));
}

/// All ones where `0 < gap <= sum - 2n`.
[[WYTHOFF_AVX2]] __m256i gap_fits(__m256i gap, __m256i sum, __m256i n) {
  return _mm256_andnot_si256(_mm256_cmpgt_epi64(gap, sum - n - n),
                             _mm256_cmpgt_epi64(gap, _mm256_setzero_si256()));
}

/// For heaps and `k` below 2^31. Then `a + b` and `t` have 32 bits, which is what AVX2 multiplies,
/// and each product has 63, so the gap is exact as a signed lane.
template <bool classic>
[[WYTHOFF_AVX2]] __m256i narrow_pair_lanes(__m256i x, __m256i y, __m256i k) {
  const __m256i difference = _mm256_abs_epi32(_mm256_sub_epi32(x, y));
  const __m256i t = k + _mm256_set1_epi64x(1);
  const __m256i n = classic ? difference : divide_lanes(difference, t);
  const __m256i fits = gap_fits(_mm256_mul_epu32(n, x + y) - _mm256_mul_epu32(x, y), x + y, n);
  return classic ? fits : fits & _mm256_cmpeq_epi64(_mm256_mul_epu32(n, t), difference);
}

/// `high * 2^62 + middle * 2^31 + low`, with no carries made.
struct LaneProduct {
  __m256i high;
  __m256i middle;
  __m256i low;
};

/// For `x` below 2^61 and `y` below 2^62: `middle` is then below 2^63, and the others below 2^62.
[[WYTHOFF_AVX2]] LaneProduct multiply_lanes(__m256i x, __m256i y) {
  const __m256i digit = _mm256_set1_epi64x((1LL << 31) - 1);
  const __m256i x_high = _mm256_srli_epi64(x, 31);
  const __m256i y_high = _mm256_srli_epi64(y, 31);
  return {_mm256_mul_epu32(x_high, y_high),
          _mm256_mul_epu32(x_high, y & digit) + _mm256_mul_epu32(x & digit, y_high),
          _mm256_mul_epu32(x & digit, y & digit)};
}

/// For the classic game with heaps below 2^61, where the gap may have 123 bits.
///
/// 1. Subtract the two products part by part, and let `top = high + floor(middle / 2^31)`. Then
///    `gap = top * 2^62 + rest`, where `-2^62 < rest < 2^63`.
/// 2. A gap that fits is between 0 and 2^62, so it has `|top| <= 1`. Any other `top` is rejected.
/// 3. With `|top| <= 1`, the gap is between -2^63 and 2^63 + 2^62. Modulo 2^64, those from 2^63 on
///    turn negative and the others stay as they are. So the low word fits only if the gap does.
[[WYTHOFF_AVX2]] __m256i wide_pair_lanes(__m256i x, __m256i y) {
  const __m256i flip = _mm256_cmpgt_epi64(y, x);
  const __m256i n = ((x - y) ^ flip) - flip;
  const LaneProduct plus = multiply_lanes(n, x + y);
  const LaneProduct minus = multiply_lanes(x, y);
  const __m256i high = plus.high - minus.high;
  const __m256i middle = plus.middle - minus.middle;
  const __m256i gap =
      _mm256_add_epi64(_mm256_add_epi64(_mm256_slli_epi64(high, 62), _mm256_slli_epi64(middle, 31)),
                       plus.low - minus.low);
  // AVX2 cannot shift signed words. Adding 2^63 makes `middle` positive, and `top` 2^32 too large.
  const __m256i top = high + _mm256_srli_epi64(middle ^ _mm256_set1_epi64x(INT64_MIN), 31);
  const __m256i is_near = _mm256_cmpgt_epi64(top, _mm256_set1_epi64x((1LL << 32) - 2)) &
                          _mm256_cmpgt_epi64(_mm256_set1_epi64x((1LL << 32) + 2), top);
  return is_near & gap_fits(gap, x + y, n);
}

[[WYTHOFF_AVX2]] bool are_below(__m256i lanes, int bits) {
  return _mm256_testz_si256(lanes, _mm256_set1_epi64x(-(1LL << bits))) != 0;
}

/// Adds (0, 0), which the test on the gap leaves out.
[[WYTHOFF_AVX2]] void store_verdicts(__m256i is_pair, __m256i sum, std::uint8_t* out) {
  const __m256i losing = is_pair | _mm256_cmpeq_epi64(sum, _mm256_setzero_si256());
  const auto bits = static_cast<std::uint32_t>(_mm256_movemask_pd(_mm256_castsi256_pd(losing)));
  // The product lays four copies of the bits 7 apart, which puts bit j of copy j in byte j.
  const std::uint32_t bytes = bits * 0x204081 & 0x1010101;
  std::memcpy(out, &bytes, sizeof bytes);
}

/// The classic game needs no division.
enum class KKind { zero, shared, own };

/// `k` points to one word, or to a word for each position.
template <KKind kind>
[[WYTHOFF_AVX2, gnu::flatten]] void decide_all(Words a, Words b, const std::uint64_t* k,
                                               Verdicts losing) {
  constexpr bool classic = kind == KKind::zero;
  const std::uint64_t shared_k = kind == KKind::shared ? *k : 0;
  const auto decide_one = [&](std::size_t i) {
    losing[i] = is_losing_word(a[i], b[i], word_t(kind == KKind::own ? k[i] : shared_k));
  };
  std::size_t i = 0;
  for (; i + 4 <= losing.size(); i += 4) {
    const __m256i x = load(&a[i]);
    const __m256i y = load(&b[i]);
    const __m256i ks =
        kind == KKind::own ? load(k + i) : _mm256_set1_epi64x(static_cast<long long>(shared_k));
    if (are_below(x | y | ks, 31)) {
      store_verdicts(narrow_pair_lanes<classic>(x, y, ks), x + y, &losing[i]);
    } else if (classic && are_below(x | y, 61)) {
      store_verdicts(wide_pair_lanes(x, y), x + y, &losing[i]);
    } else {
      for (std::size_t j = 0; j < 4; ++j) decide_one(i + j);
    }
  }
  for (; i < losing.size(); ++i) decide_one(i);
}

void decide(Words a, Words b, std::uint64_t t, Verdicts losing) {
  const std::uint64_t k = t - 1;
  (k == 0 ? decide_all<KKind::zero> : decide_all<KKind::shared>)(a, b, &k, losing);
}

void decide_each_k(Words a, Words b, Words k, Verdicts losing) {
  decide_all<KKind::own>(a, b, k.data(), losing);
}

}  // namespace avx2
}  // namespace

extern const Kernel avx2_kernel{"avx2", avx2::is_supported, avx2::decide, avx2::decide_each_k};

}  // namespace wythoff

#endif
