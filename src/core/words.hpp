// Columns of positions whose heaps fit 64 bits, for the calls that take many at once.
#pragma once

#include <cstdint>
#include <span>

namespace wythoff {

using Words = std::span<const std::uint64_t>;

/// 1 for a losing position, 0 for a winning one.
using Verdicts = std::span<std::uint8_t>;

}  // namespace wythoff
