// `is_losing_word` on whole arrays.
#pragma once

#include <cstdint>
#include <span>

namespace wythoff {

/// Which instructions a loop uses. The results are the same.
enum class Kernel { portable, avx2 };

/// The fastest that this CPU runs.
Kernel best_kernel();

/// `out[i]` is whether `(a[i], b[i])` loses in normal play with `t = k + 1`, for any words and any
/// `t >= 1`. All spans have the same size. Heaps below 2^31 go four at a time, and so do those
/// below 2^61 if `t` is 1.
void are_losing_words(std::span<const std::uint64_t> a, std::span<const std::uint64_t> b,
                      std::uint64_t t, std::span<bool> out, Kernel kernel = best_kernel());

/// The same, where each position has its own `k`.
void are_losing_words(std::span<const std::uint64_t> a, std::span<const std::uint64_t> b,
                      std::span<const std::uint64_t> k, std::span<bool> out,
                      Kernel kernel = best_kernel());

}  // namespace wythoff
