#pragma once

#include <gtest/gtest.h>

#include "kernels/kernel.hpp"

namespace wythoff::testing {

/// A suite that runs once for each kernel, and skips one that this CPU lacks.
class EachKernel : public ::testing::TestWithParam<const Kernel*> {
 protected:
  void SetUp() override {
    if (!kernel().is_supported()) GTEST_SKIP() << "this CPU lacks " << kernel().name;
  }

  static const Kernel& kernel() { return *GetParam(); }
};

}  // namespace wythoff::testing

// NOLINTBEGIN(bugprone-macro-parentheses): `Suite` is a name
#define WYTHOFF_KERNEL_SUITE(Suite)                                                         \
  using Suite = ::wythoff::testing::EachKernel;                                             \
  INSTANTIATE_TEST_SUITE_P(, Suite,                                                         \
                           ::testing::ValuesIn(all_kernels().begin(), all_kernels().end()), \
                           [](const auto& tested) { return std::string(tested.param->name); })
// NOLINTEND(bugprone-macro-parentheses)
