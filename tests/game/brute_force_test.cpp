#include <gtest/gtest.h>

#include "support/oracle.hpp"

namespace wythoff::testing {
namespace {

TEST(BruteForce, AgreesOnTheClassicBoard) { expect_agrees_with_oracle(Game(), Oracle({}, 90)); }

TEST(BruteForce, AgreesForManyK) {
  for (const int k : {1, 2, 3, 4, 5, 6, 7, 9, 12, 20, 37, 38, 39, 40, 1000}) {
    expect_agrees_with_oracle(Game({.k = k}), Oracle({.k = k}, 40));
  }
}

TEST(BruteForce, AgreesOnWhatAMoveIs) {
  const Rules rules{.k = 1, .s = 2, .steps = {{9, 2}, {0, 3}}, .rays = {{1, 5}, {4, 0}}};
  const Oracle oracle(rules, 24);
  for (int x = 0; x < 24; ++x) {
    for (int y = 0; y < 24; ++y) {
      EXPECT_EQ(rules.allows({30, 23}, {30 - x, 23 - y}), oracle.is_move(x, y)) << x << ' ' << y;
    }
  }
  EXPECT_FALSE(rules.allows({3, 3}, {4, 3}));
  EXPECT_FALSE(rules.allows({3, 3}, {-1, 3}));
}

}  // namespace
}  // namespace wythoff::testing
