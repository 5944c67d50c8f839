// Normal play far past the brute force, against the numeration system of the continued fraction:
// no square root and no product test.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/oracle.hpp"
#include "support/random.hpp"

namespace wythoff::testing {
namespace {

/// Denominators and numerators of the convergents of alpha = [1; t, t, ...].
class Convergents {
 public:
  Convergents(const Integer& t, const Integer& bound) : t_(t), q_{1, t}, p_{1, t + 1} {
    while (q_.back() <= bound) {
      q_.push_back(t * q_.back() + q_[q_.size() - 2]);
      p_.push_back(t * p_.back() + p_[p_.size() - 2]);
    }
  }

  [[nodiscard]] const std::vector<Integer>& hard_indices() const { return q_; }

  /// Ostrowski: write n in the q's and swap in the p's. That is n * alpha rounded down if the
  /// lowest digit has an even place, and else rounded up.
  [[nodiscard]] Position pair(const Integer& n) const {
    Integer a;
    Integer rest = n;
    std::size_t place = q_.size();
    while (rest > 0) {
      if (q_[--place] > rest) continue;
      a += rest / q_[place] * p_[place];
      rest %= q_[place];
    }
    if (n > 0 && place % 2 == 1) --a;
    return {a, a + t_ * n};
  }

 private:
  Integer t_;
  std::vector<Integer> q_;
  std::vector<Integer> p_;
};

void expect_pair(const Game& game, const Integer& n, const Position& expected) {
  SCOPED_TRACE("k = " + game.rules().k.to_string() + ", n = " + n.to_string());
  const auto& [a, b] = expected;
  ASSERT_EQ(game.pair(n), expected);
  ASSERT_EQ(*++game.pairs(n - 1).begin(), expected);
  ASSERT_EQ(game.partner(a), b);
  ASSERT_EQ(game.partner(b), a);
  ASSERT_EQ(game.count(0, 0, b, b), 2 * n + 1);
  ASSERT_EQ(game.count(0, 0, b - 1, b - 1), 2 * n - 1);
  ASSERT_TRUE(game.is_losing(b, a));
  ASSERT_TRUE(game.winning_moves(a, b).empty());
  for (const int x : {-1, 0, 1}) {
    for (const int y : {-1, 0, 1}) {
      const bool losing = (x == 0 && y == 0) || (b == 2 && x == 1 && y == -1);  // (2, 1)
      ASSERT_EQ(game.is_losing(a + x, b + y), losing) << x << ' ' << y;
    }
  }
  const Position above{a + 1, b + 1};
  const std::vector<Position> moves = listed(game.winning_moves(above.a, above.b));
  ASSERT_EQ(std::count(moves.begin(), moves.end(), expected), 1);
  for (const Position& move : moves) {
    ASSERT_TRUE(game.rules().allows(above, move) && game.is_losing(move.a, move.b));
  }
}

const std::vector<Integer>& sample_ks() {
  static const std::vector<Integer> ks = {0,
                                          1,
                                          2,
                                          5,
                                          8208,
                                          UINT32_MAX,
                                          INT64_MAX,
                                          UINT64_MAX - 2,
                                          UINT64_MAX - 1,
                                          UINT64_MAX,
                                          pow(Integer(10), 40)};
  return ks;
}

TEST(LargeHeaps, HardIndicesUpToAThousandDigits) {
  const Integer bound = pow(Integer(10), 1000);
  std::mt19937_64 random(2);
  for (const Integer& k : sample_ks()) {
    const Game game({.k = k});
    const Convergents convergents(k + 1, bound * 8);
    const std::vector<Integer>& hard = convergents.hard_indices();
    for (std::size_t i = 1; i < hard.size() && hard[i] < bound;
         i += i < 100 ? 1 : 1 + random() % 40) {
      for (const Integer& n :
           {hard[i], hard[i] + 1, hard[i] * (2 + random() % 3), hard[i] + hard[random() % i]}) {
        ASSERT_NO_FATAL_FAILURE(expect_pair(game, n, convergents.pair(n)));
      }
    }
  }
}

TEST(LargeHeaps, RandomIndicesAndK) {
  std::mt19937_64 random(3);
  for (int round = 0; round < 400; ++round) {
    const Integer k = round % 2 == 0 ? 0 : random_integer(random, 1 + random() % 25);
    const Integer n = random_integer(random, 1 + random() % (round % 10 == 0 ? 1000 : 22));
    ASSERT_NO_FATAL_FAILURE(expect_pair(Game({.k = k}), n, Convergents(k + 1, n).pair(n)));
  }
}

/// The least n whose `heap` reaches `edge`.
Integer first_reaching(const Convergents& convergents, Integer Position::*heap,
                       const Integer& edge) {
  Integer low = 0;
  Integer high = edge;
  while (low < high) {
    const Integer middle = (low + high) / 2;
    if (convergents.pair(middle).*heap < edge) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

TEST(LargeHeaps, PairsAcrossTheWordEdges) {
  for (const Integer& k : sample_ks()) {
    const Game game({.k = k});
    const Convergents convergents(k + 1, pow(Integer(2), 130));
    for (const int bits : {31, 32, 63, 64, 128}) {
      for (const auto heap : {&Position::a, &Position::b}) {
        const Integer crossing = first_reaching(convergents, heap, pow(Integer(2), bits));
        for (Integer n = std::max<Integer>(crossing - 10, 1); n < crossing + 10; ++n) {
          ASSERT_NO_FATAL_FAILURE(expect_pair(game, n, convergents.pair(n)));
        }
      }
    }
  }
}

TEST(LargeHeaps, VerdictsOnTheLargestWords) {
  std::vector<Integer> heaps = {0, 1, 2, 3, 4};
  for (const int bits : {31, 32, 63, 64}) {
    for (int offset = -3; offset <= 2; ++offset) heaps.push_back(pow(Integer(2), bits) + offset);
  }
  for (const Integer& k : sample_ks()) {
    const Game game({.k = k});
    const Convergents convergents(k + 1, pow(Integer(2), 66));
    for (const Integer& a : heaps) {
      for (const Integer& b : heaps) {
        const Position ordered{std::min(a, b), std::max(a, b)};
        EXPECT_EQ(game.is_losing(a, b), convergents.pair(abs(a - b) / (k + 1)) == ordered)
            << ordered << ", k = " << k;
      }
    }
  }
}

}  // namespace
}  // namespace wythoff::testing
