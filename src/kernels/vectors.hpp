// Vectors of 16 bytes that GCC and Clang have on every CPU: SSE2, NEON, or else plain words.
#pragma once

#include <cstdint>
#include <cstring>

// Compilers do not find SSE2's instructions for the last three functions, though every x86-64 has
// them. One build of the tests turns them off, to check the code that other CPUs run.
#if defined(__SSE2__) && !defined(WYTHOFF_NO_SSE2)
#define WYTHOFF_SSE2
#include <emmintrin.h>
#endif

namespace wythoff {

using U8x16 [[gnu::vector_size(16)]] = std::uint8_t;
using I16x8 [[gnu::vector_size(16)]] = std::int16_t;
using U16x8 [[gnu::vector_size(16)]] = std::uint16_t;
using U32x4 [[gnu::vector_size(16)]] = std::uint32_t;
using U64x2 [[gnu::vector_size(16)]] = std::uint64_t;

/// The bytes at `from`, which need no alignment, as a `To`.
template <class To>
To load_as(const void* from) {
  To value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

/// A bit for each byte, which is all ones or all zeros.
inline std::uint64_t mask_of_bytes(U8x16 bytes) {
#ifdef WYTHOFF_SSE2
  return static_cast<unsigned>(_mm_movemask_epi8(__m128i(bytes)));
#else
  // Eight neighbours keep different bits, and the product adds them all up in its top byte.
  const U8x16 bits = bytes & U8x16{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const U64x2 sums = U64x2(bits) * 0x0101010101010101 >> 56;
  return sums[0] | sums[1] << 8;
#endif
}

// In these two, each lane of the result is `base` times the low half of that lane plus its high
// half.

/// For halves and a `base` below 2^15.
inline U32x4 join_halves(U32x4 x, std::uint16_t base) {
#ifdef WYTHOFF_SSE2
  return U32x4(_mm_madd_epi16(__m128i(x), _mm_set1_epi32(0x10000 + base)));
#else
  return (x & 0xffff) * base + (x >> 16);
#endif
}

inline U64x2 join_halves(U64x2 x, std::uint32_t base) {
#ifdef WYTHOFF_SSE2
  return U64x2(_mm_mul_epu32(__m128i(x), _mm_set1_epi64x(base))) + (x >> 32);
#else
  return (x & 0xffffffff) * base + (x >> 32);
#endif
}

}  // namespace wythoff
