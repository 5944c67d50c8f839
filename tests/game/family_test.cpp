// Every mix of rules against the brute force, through `Game` as callers use it.
#include <gtest/gtest.h>

#include <random>

#include "support/oracle.hpp"

namespace wythoff::testing {
namespace {

void expect_solves(const Rules& rules, Method method, int side) {
  const Game game(rules);
  EXPECT_EQ(game.method(), method) << as_flags(rules);
  expect_agrees_with_oracle(game, Oracle(rules, side));
}

TEST(Family, MisereAgreesWithTheBruteForce) {
  for (const int k : {0, 1, 2, 3, 4, 7, 28, 1000}) {
    expect_solves({.k = k, .misere = true}, Method::formula, 32);
  }
}

TEST(Family, TheStGameAgreesWithTheBruteForce) {
  for (const int s : {2, 3, 5, 1000}) {
    for (const int k : {0, 1, 4, 1000}) expect_solves({.k = k, .s = s}, Method::formula, 28);
  }
}

TEST(Family, KnownVariantsAgreeWithTheBruteForce) {
  expect_solves({.steps = {{1, 2}}}, Method::search, 50);
  expect_solves({.rays = {{1, 2}}}, Method::search, 50);
  expect_solves({.s = 2, .misere = true}, Method::search, 40);
}

TEST(Family, RedundantMovesAgreeWithTheBruteForce) {
  for (const Step& move : {Step{1, 1}, Step{0, 3}, Step{2, 2}, Step{2, 4}, Step{5, 0}}) {
    const Method method = move == Step{2, 4} ? Method::search : Method::formula;
    expect_solves({.steps = {move, move}}, method, 20);
    expect_solves({.misere = true, .rays = {move, {move.q, move.p}}}, method, 20);
  }
  expect_solves({.steps = {{2, 4}}, .rays = {{1, 2}, {2, 4}, {3, 6}}}, Method::search, 30);
}

TEST(Family, PairsKeepCloseToTheLines) {
  for (int mix = 0; mix < 18; ++mix) {
    const Rules rules{.k = mix % 3, .s = 1 + mix / 3 % 3, .misere = mix >= 9};
    const Game game(rules);
    const Lines lines = game.lines().value();
    EXPECT_EQ(lines.is_beatty, mix < 3) << as_flags(rules);
    EXPECT_EQ(lines.is_classic, mix == 0) << as_flags(rules);
    for (const auto& [a, b] : game.pairs(0, 3000)) {
      ASSERT_LE(abs(lines.steep.term(a) - b), 2 * (rules.s + rules.k + 1)) << as_flags(rules);
      ASSERT_LE(abs(lines.shallow.term(b) - a), 2) << as_flags(rules);
    }
  }
  EXPECT_EQ(Game({.steps = {{1, 1}}}).lines().value().steep, parse_beatty("phi"));
  EXPECT_FALSE(Game({.rays = {{1, 2}}}).lines());
}

TEST(Family, RandomRulesInEveryMixAgreeWithTheBruteForce) {
  std::mt19937 random(4);
  const auto some_moves = [&] {
    std::vector<Step> moves(1 + random() % 3);
    for (Step& move : moves) move = {random() % 4, 1 + random() % 9};
    return moves;
  };
  for (int round = 0; round < 96; ++round) {
    Rules rules{.misere = (round & 1) != 0};
    if ((round & 2) != 0) rules.k = 1 + random() % 3;
    if ((round & 4) != 0) rules.s = 2 + random() % 2;
    if ((round & 8) != 0) rules.steps = some_moves();
    if ((round & 16) != 0) rules.rays = some_moves();
    expect_agrees_with_oracle(Game(rules), Oracle(rules, 26));
  }
}

}  // namespace
}  // namespace wythoff::testing
