// The inner loops, once for each instruction set. All kernels give the same results.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/words.hpp"

namespace wythoff {

struct Kernel {
  std::string_view name;
  /// Whether this CPU can run it.
  bool (*is_supported)();

  /// `is_losing_word` on each position, for any `t >= 1`. The spans have one length.
  void (*decide)(Words a, Words b, std::uint64_t t, Verdicts losing);
  /// The same, where each position has its own `k = t - 1`.
  void (*decide_each_k)(Words a, Words b, Words k, Verdicts losing);
};

/// Plain C++, for every CPU.
extern const Kernel portable_kernel;

/// Those that are built for this architecture, the quickest first and the portable one last.
std::span<const Kernel* const> all_kernels();

/// The first that the CPU supports, or the portable one if `WYTHOFF_PORTABLE` is set and not 0.
const Kernel& best_kernel();

}  // namespace wythoff
