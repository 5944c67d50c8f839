#include <wythoff/integer.hpp>

#include <array>
#include <random>
#include <vector>

#include "support/kernels.hpp"

namespace wythoff {
namespace {

/// By the square root, which the kernels do not use.
Integer lower_by_root(const Integer& n, const Integer& t) {
  return ((2 - t) * n + isqrt((t * t + 4) * n * n)) / 2;
}

class WordArrays {
 public:
  explicit WordArrays(std::uint64_t t) : t_(t) {}

  void add(const Integer& x, const Integer& y) {
    if (!x.fits<std::uint64_t>() || !y.fits<std::uint64_t>()) return;
    a_.push_back(x.to<std::uint64_t>());
    b_.push_back(y.to<std::uint64_t>());
    const Integer n = abs(x - y) / t_;
    losing_.push_back(n * t_ == abs(x - y) && lower_by_root(n, t_) == std::min(x, y));
  }

  void add_around(const Integer& x, const Integer& y) {
    for (const int dx : {-1, 0, 1}) {
      for (const int dy : {-1, 0, 1}) {
        add(x + dx, y + dy);
        add(y + dy, x + dx);
      }
    }
  }

  void add_around_pair(const Integer& n) {
    if (n >= 0) add_around(lower_by_root(n, t_), lower_by_root(n, t_) + t_ * n);
  }

  /// From each of eight offsets, so that a position meets every lane and several neighbours.
  void expect_right(const Kernel& kernel) const {
    const std::vector<std::uint64_t> k(a_.size(), t_ - 1);
    std::vector<std::uint8_t> shared(a_.size());
    std::vector<std::uint8_t> own(a_.size());
    for (std::size_t from = 0; from < 8; ++from) {
      const auto part = [&](auto& items) { return std::span(items).subspan(from); };
      kernel.decide(part(a_), part(b_), t_, part(shared));
      kernel.decide_each_k(part(a_), part(b_), part(k), part(own));
      for (std::size_t i = 0; i < a_.size(); ++i) {
        if (shared[i] == losing_[i] && own[i] == losing_[i]) continue;
        FAIL() << a_[i] << ' ' << b_[i] << " with t = " << t_;
      }
    }
    for (std::size_t i = 0; i < a_.size() && !::testing::Test::HasFatalFailure(); ++i)
      expect_alone(kernel, i);
  }

 private:
  /// Among (0, 0)s, since a large neighbour would send it to the code for large heaps.
  void expect_alone(const Kernel& kernel, std::size_t i) const {
    std::array<std::uint64_t, 8> a{};
    std::array<std::uint64_t, 8> b{};
    std::array<std::uint64_t, 8> k{};
    std::array<std::uint8_t, 8> shared{};
    std::array<std::uint8_t, 8> own{};
    const std::size_t lane = i % 8;
    a[lane] = a_[i];
    b[lane] = b_[i];
    k[lane] = t_ - 1;
    kernel.decide(a, b, t_, shared);
    kernel.decide_each_k(a, b, k, own);
    if (shared[lane] == losing_[i] && own[lane] == losing_[i]) return;
    FAIL() << a_[i] << ' ' << b_[i] << " alone, with t = " << t_;
  }

  std::uint64_t t_;
  std::vector<std::uint64_t> a_;
  std::vector<std::uint64_t> b_;
  std::vector<std::uint8_t> losing_;
};

constexpr std::uint64_t array_ts[] = {
    1,           2,           3,           6,          8209,       46341,          100'000'001,
    0x7fff'ffff, 0x8000'0000, 0x8000'0001, 1ULL << 32, 1ULL << 63, UINT64_MAX - 1, UINT64_MAX};

WYTHOFF_KERNEL_SUITE(KernelVerdicts);

TEST_P(KernelVerdicts, SmallBoards) {
  for (const std::uint64_t t : array_ts) {
    WordArrays arrays(t);
    for (int i = 0; i < 40 * 40; ++i) arrays.add(i / 40, i % 40);
    arrays.expect_right(kernel());
  }
}

TEST_P(KernelVerdicts, HardIndices) {
  for (const std::uint64_t t : array_ts) {
    WordArrays arrays(t);
    for (Integer before = 0, q = 1; q.fits<std::uint64_t>();
         before = std::exchange(q, t * q + before)) {
      for (const Integer& n : {q, 2 * q, 3 * q, q + before, 2 * q + before})
        arrays.add_around_pair(n);
    }
    arrays.add_around_pair(0);
    arrays.expect_right(kernel());
  }
}

TEST_P(KernelVerdicts, EachKernelsRangeLimit) {
  for (const std::uint64_t t : array_ts) {
    WordArrays arrays(t);
    for (const int bits : {30, 31, 32, 52, 53, 60, 61, 62, 63, 64}) {
      const Integer edge = pow(2, bits);
      for (const Integer& other : {Integer(1), edge / 2, edge - t, edge})
        arrays.add_around(edge, other);
      // Pair n has a = n * alpha and b = n * (alpha + t).
      const Integer scale = pow(2, 80);
      const Integer alpha = lower_by_root(scale, t);
      for (int step = -4; step <= 4; ++step) {
        arrays.add_around_pair(edge * scale / alpha + step);
        arrays.add_around_pair(edge * scale / (alpha + t * scale) + step);
      }
    }
    arrays.expect_right(kernel());
  }
}

TEST_P(KernelVerdicts, RandomPairsOfEverySize) {
  std::mt19937_64 random(1907);
  for (const std::uint64_t t : array_ts) {
    WordArrays arrays(t);
    for (int shift = 0; shift < 64; ++shift) {
      for (int i = 0; i < 4; ++i) arrays.add_around_pair((random() >> shift) / t);
      for (int i = 0; i < 16; ++i) arrays.add(random() >> shift, random() >> shift);
    }
    arrays.expect_right(kernel());
  }
}

/// Each step along the diagonal moves the gap by about `a + b`, so a few steps wrap it round 2^64.
TEST_P(KernelVerdicts, AGapThatFitsOnlyModuloAWord) {
  std::mt19937_64 random(1982);
  WordArrays arrays(1);
  for (int i = 0; i < 200; ++i) {
    const Integer n = random() >> (2 + i % 4);
    const Integer a = lower_by_root(n, 1);
    for (int step = -30; step <= 30; ++step) arrays.add(a + step, a + n + step);
  }
  arrays.expect_right(kernel());
}

}  // namespace
}  // namespace wythoff
