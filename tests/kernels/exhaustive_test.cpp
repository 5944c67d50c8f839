#include <gtest/gtest.h>

#include <array>
#include <cstring>
#include <vector>

#include "support/kernels.hpp"

namespace wythoff {
namespace {

constexpr std::uint64_t largest_heap = 1'000'000'000;

/// Pairs 1, 2, ... by their definition: `a` is the least heap not yet used, and `b = a + n`.
class Recurrence {
 public:
  std::pair<std::uint64_t, std::uint64_t> next() {
    a_ += 1 + is_used(a_ + 1);  // no two larger heaps are neighbours
    const std::uint64_t b = a_ + ++n_;
    if (b <= largest_heap) used_[b / 64] |= std::uint64_t{1} << b % 64;
    return {a_, b};
  }

 private:
  [[nodiscard]] std::uint64_t is_used(std::uint64_t heap) const {
    return used_[heap / 64] >> heap % 64 & 1;
  }

  std::vector<std::uint64_t> used_ = std::vector<std::uint64_t>(largest_heap / 64 + 1);
  std::uint64_t a_ = 0;
  std::uint64_t n_ = 0;
};

/// Positions with one verdict, which the kernel must give.
class VerdictBatch {
 public:
  VerdictBatch(const Kernel& kernel, bool losing) : kernel_(kernel) { wanted_.fill(losing); }

  void add(std::uint64_t a, std::uint64_t b) {
    a_[size_] = a;
    b_[size_] = b;
    if (++size_ == capacity) check();
  }

  std::uint64_t faults() {
    check();
    return faults_;
  }

 private:
  static constexpr std::size_t capacity = 1020;

  void check() {
    const std::span a(a_.data(), size_);
    const std::span b(b_.data(), size_);
    kernel_.decide(a, b, 1, {given_.data(), size_});
    compare();
    if (&kernel_ != &portable_kernel) {  // whose code for these is the same
      kernel_.decide_each_k(a, b, std::span(zeros_.data(), size_), {given_.data(), size_});
      compare();
      check_among_wide_heaps();
    }
    size_ = 0;
  }

  /// One large heap in every four sends the other three to the wide vector kernel.
  void check_among_wide_heaps() {
    std::array<std::uint64_t, capacity / 3 * 4> a;
    std::array<std::uint64_t, a.size()> b;
    std::array<std::uint8_t, a.size()> given;
    const std::size_t groups = (size_ + 2) / 3;
    for (std::size_t group = 0; group < groups; ++group) {
      std::memcpy(&a[4 * group], &a_[3 * group], 3 * sizeof a[0]);
      std::memcpy(&b[4 * group], &b_[3 * group], 3 * sizeof b[0]);
      a[4 * group + 3] = b[4 * group + 3] = std::uint64_t{1} << 40;
    }
    const std::size_t size = 4 * groups;
    kernel_.decide({a.data(), size}, {b.data(), size}, 1, {given.data(), size});
    for (std::size_t group = 0; group < groups; ++group)
      std::memcpy(&given_[3 * group], &given[4 * group], 3);
    compare();
  }

  void compare() { faults_ += std::memcmp(given_.data(), wanted_.data(), size_) == 0 ? 0 : 1; }

  const Kernel& kernel_;
  std::array<std::uint64_t, capacity> a_{};
  std::array<std::uint64_t, capacity> b_{};
  std::array<std::uint64_t, capacity> zeros_{};
  std::array<std::uint8_t, capacity> given_{};
  std::array<std::uint8_t, capacity> wanted_{};
  std::size_t size_ = 0;
  std::uint64_t faults_ = 0;
};

WYTHOFF_KERNEL_SUITE(Exhaustive);

TEST_P(Exhaustive, EveryPairUpToABillionLosesAndItsNeighboursWin) {
  Recurrence recurrence;
  VerdictBatch losing(kernel(), true);
  VerdictBatch winning(kernel(), false);
  std::uint64_t pairs = 0;
  for (auto [a, b] = recurrence.next(); b <= largest_heap; std::tie(a, b) = recurrence.next()) {
    if (++pairs % 2 == 0) std::swap(a, b);
    losing.add(a, b);
    // Each shares a row, a column or a diagonal with the pair.
    for (const std::uint64_t step : {std::uint64_t{1}, UINT64_MAX}) {
      winning.add(a + step, b);
      winning.add(a, b + step);
      winning.add(a + step, b + step);
    }
  }
  EXPECT_EQ(pairs, 381'966'011U);
  EXPECT_EQ(losing.faults(), 0U);
  EXPECT_EQ(winning.faults(), 0U);
}

}  // namespace
}  // namespace wythoff
