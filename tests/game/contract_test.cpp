// What the public headers promise, apart from the answers themselves.
#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "support/oracle.hpp"

namespace wythoff::testing {
namespace {

template <class Heap>
concept TakesHeap = requires(const Game& game, Heap heap) {
  game.is_losing(heap, heap);
};

static_assert(TakesHeap<int> && TakesHeap<std::uint64_t> && TakesHeap<Integer>);
static_assert(!TakesHeap<double> && !TakesHeap<bool> && !TakesHeap<const char*>);
static_assert(std::input_iterator<Moves::iterator> && std::input_iterator<Pairs::iterator>);

TEST(Contract, NegativeArgumentsThrow) {
  const Game game;
  EXPECT_THROW((void)game.is_losing(-1, 2), InvalidArgument);
  EXPECT_THROW((void)game.is_losing(2, INT64_MIN), InvalidArgument);
  EXPECT_THROW((void)game.winning_moves(1, -2), InvalidArgument);
  EXPECT_THROW((void)game.explain(-1, 2), InvalidArgument);
  EXPECT_THROW((void)game.pair(-1), InvalidArgument);
  EXPECT_THROW((void)game.pairs(-1), InvalidArgument);
  EXPECT_THROW((void)game.partner(-pow(Integer(10), 50)), InvalidArgument);
  EXPECT_THROW((void)game.count(0, 0, 5, -5), InvalidArgument);
}

TEST(Contract, SenselessRulesThrow) {
  for (const Rules& rules : {Rules{.k = -1}, Rules{.s = 0}, Rules{.steps = {{0, 0}}},
                             Rules{.rays = {{0, 0}}}, Rules{.steps = {{-1, 2}}}}) {
    EXPECT_THROW(Game{rules}, InvalidArgument) << as_flags(rules);
  }
}

TEST(Contract, RangesOutliveTheirGameAndCanBeReadTwice) {
  const Moves moves = Game().winning_moves(5, 8);
  const Pairs pairs = Game().pairs(4);
  for (int pass = 0; pass < 2; ++pass) {
    EXPECT_EQ(listed(moves), (std::vector<Position>{{4, 7}, {5, 3}}));
    EXPECT_EQ(*pairs.begin(), (Position{6, 10}));
  }
}

TEST(ContractThreads, ShareOneGame) {
  const Game game({.k = 1});
  const Oracle oracle({.k = 1}, 30);
  std::atomic<int> wrong = 0;
  const auto ask = [&] {
    for (int cell = 0; cell < 900; ++cell) {
      const int a = cell / 30;
      const int b = cell % 30;
      if (listed(game.winning_moves(a, b)) != oracle.winning_moves(a, b)) ++wrong;
    }
  };
  std::thread other(ask);
  ask();
  other.join();
  EXPECT_EQ(wrong, 0);
}

}  // namespace
}  // namespace wythoff::testing
