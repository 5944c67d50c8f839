#include "kernels/kernel.hpp"

#include <algorithm>
#include <cstdlib>

namespace wythoff {

// NOLINTNEXTLINE(readability-redundant-declaration): only in a unity build
extern const Kernel avx2_kernel;
extern const Kernel neon_kernel;

std::span<const Kernel* const> all_kernels() {
  static constexpr const Kernel* kernels[] = {
#if defined(__x86_64__)
    &avx2_kernel,
#elif defined(__AARCH64EL__)
    &neon_kernel,
#endif
    &portable_kernel
  };
  return kernels;
}

const Kernel& best_kernel() {
  static const Kernel* const best = [] {
    const char* const forced = std::getenv("WYTHOFF_PORTABLE");
    if (forced != nullptr && *forced != '\0' && std::string_view(forced) != "0") {
      return &portable_kernel;
    }
    const auto kernels = all_kernels();
    return *std::find_if(kernels.begin(), kernels.end(),
                         [](const Kernel* kernel) { return kernel->is_supported(); });
  }();
  return *best;
}

}  // namespace wythoff
