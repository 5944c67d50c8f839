#include <gtest/gtest.h>

#include <algorithm>

#include "support/oracle.hpp"

namespace wythoff::testing {
namespace {

std::vector<Position> losing_cells(const Oracle& oracle) {
  std::vector<Position> cells;
  for (int a = 0; a < oracle.side(); ++a) {
    for (int b = 0; b < oracle.side(); ++b) {
      if (oracle.is_losing(a, b)) cells.push_back({a, b});
    }
  }
  return cells;
}

void expect_nearest(const Game& game, const std::vector<Position>& losing, int a, int b) {
  const auto distance = [&](const Position& to) { return abs(to.a - a) + abs(to.b - b); };
  const Explanation explanation = game.explain(a, b);
  const Position nearest = explanation.nearest.value();
  const auto [low, high] = std::minmax(nearest.a, nearest.b);
  ASSERT_EQ(game.pair(explanation.n.value()), (Position{low, high}));
  ASSERT_EQ(explanation.losing, distance(nearest) == 0);
  for (const Position& cell : losing) ASSERT_LE(distance(nearest), distance(cell));
}

void expect_best_move(const Game& game, const Oracle& oracle, int a, int b) {
  const std::vector<Position> winning = oracle.winning_moves(a, b);
  std::optional<Position> best;
  if (!winning.empty()) {
    best = winning.front();
  } else if (a + b > 0) {
    best = a < b ? Position{a, b - 1} : Position{a - 1, b};
  }
  ASSERT_EQ(game.best_move(a, b), best);
}

void expect_cell(const Game& game, const Oracle& oracle, const std::vector<Position>& losing, int a,
                 int b) {
  const std::vector<Position> expected = oracle.winning_moves(a, b);
  const Moves moves = game.winning_moves(a, b);
  ASSERT_EQ(game.is_losing(a, b), oracle.is_losing(a, b));
  ASSERT_EQ(listed(moves), expected);
  ASSERT_EQ(moves.count(), expected.size());
  ASSERT_EQ(moves.empty(), expected.empty());
  ASSERT_EQ(game.partner(a) == b, oracle.is_losing(a, b));
  const Partners partners = game.partners(a);
  ASSERT_EQ(std::count(partners.begin(), partners.end(), b), oracle.is_losing(a, b) ? 1 : 0);
  const int last = oracle.side() - 1;
  ASSERT_EQ(game.allows({last, last}, {a, b}), oracle.is_move(last - a, last - b));
  expect_best_move(game, oracle, a, b);

  const int left = a * (b % 3) / 2;
  const int bottom = b * (a % 3) / 2;
  const auto inside = [&](const Position& cell) {
    return cell.a >= left && cell.a <= a && cell.b >= bottom && cell.b <= b;
  };
  ASSERT_EQ(game.count(a, bottom, left, b), std::count_if(losing.begin(), losing.end(), inside));
  expect_nearest(game, losing, a, b);
}

void expect_bulk_verdicts(const Game& game, const Oracle& oracle) {
  std::vector<std::uint64_t> a;
  std::vector<std::uint64_t> b;
  std::vector<std::uint8_t> wanted;
  for (int cell = 0; cell < oracle.side() * oracle.side(); ++cell) {
    a.push_back(cell / oracle.side());
    b.push_back(cell % oracle.side());
    wanted.push_back(oracle.is_losing(cell / oracle.side(), cell % oracle.side()));
  }
  std::vector<std::uint8_t> given(wanted.size(), 7);
  game.are_losing(a, b, given);
  EXPECT_EQ(given, wanted);
}

}  // namespace

void expect_agrees_with_oracle(const Game& game, const Oracle& oracle) {
  SCOPED_TRACE(as_flags(game.rules()));
  const std::vector<Position> losing = losing_cells(oracle);
  for (int a = 0; a < oracle.side(); ++a) {
    for (int b = 0; b < oracle.side(); ++b) {
      ASSERT_NO_FATAL_FAILURE(expect_cell(game, oracle, losing, a, b)) << "at " << a << ' ' << b;
    }
  }
  expect_bulk_verdicts(game, oracle);
  int n = 0;
  auto streamed = game.pairs().begin();
  const std::vector<Position> pairs = oracle.pairs();
  const Pairs counted = game.pairs(0, pairs.size());
  EXPECT_EQ(std::vector(counted.begin(), counted.end()), pairs);
  for (const Position& pair : pairs) {
    ASSERT_EQ(game.count_pairs(pair.a), n + 1) << "pair " << n;
    ASSERT_EQ(pair.a > 0 ? game.count_pairs(pair.a - 1) : 0, n) << "pair " << n;
    ASSERT_EQ(game.pair(n), pair) << "pair " << n;
    ASSERT_EQ(*game.pairs(n).begin(), pair) << "pair " << n;
    ASSERT_EQ(*streamed++, pair) << "pair " << n;
    ++n;
  }
}

}  // namespace wythoff::testing
