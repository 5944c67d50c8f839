#include <gtest/gtest.h>

#include <set>

#include "game/plain_mex.hpp"

namespace wythoff::testing {
namespace {

/// With no room for a table, every value comes through its row's period.
Game by_periods() { return Game({}, {.search_limit = 0}); }

/// The state at column `n` as docs/grundy.md defines it, written out as lists of offsets.
std::vector<std::set<int>> state_at(const Values& values, int last_row, int n) {
  std::vector<std::set<int>> state;
  for (int row = 0; row <= last_row; ++row) {
    std::set<int> unused;
    for (int value = 0; value <= n + row; ++value) unused.insert(value - n);
    for (int b = 0; b < n; ++b) unused.erase(values[row][b] - n);
    std::set<int> diagonal;
    for (int x = 1; x <= std::min(row, n); ++x) diagonal.insert(values[row - x][n - x] - n);
    state.insert(state.end(), {unused, diagonal});
  }
  return state;
}

TEST(Period, TheFirstRowsAreTheKnownOnes) {
  const std::vector<int> periods{1, 3, 3, 6, 12, 24, 12, 24, 24, 24, 24, 48, 48};
  const std::vector<int> preperiods{0, 0, 0, 8, 9, 27, 37, 92, 102, 127, 224, 277, 347};
  const Game game;
  for (std::size_t row = 0; row < periods.size(); ++row) {
    EXPECT_EQ(game.period(row).period, periods[row]) << "row " << row;
    EXPECT_EQ(game.period(row).preperiod, preperiods[row]) << "row " << row;
  }
}

TEST(Period, IsTheLeastAndHoldsWellPastThePreperiod) {
  constexpr int columns = 16'000;
  const Values values = classic_mex(33, columns);
  const Game game = by_periods();
  for (int row = 0; row <= 32; ++row) {
    const auto repeats_from = [&](int period) {
      int n = columns - period;
      while (n > 0 && values[row][n - 1] + period == values[row][n - 1 + period]) --n;
      return n;
    };
    int period = 1;
    while (repeats_from(period) > columns / 3) ++period;
    EXPECT_EQ(game.period(row).period, period) << "row " << row;
    EXPECT_EQ(game.period(row).preperiod, repeats_from(period)) << "row " << row;
    for (int n = row; n < columns; n += 7) ASSERT_EQ(game.grundy(n, row), values[row][n]);
  }
}

TEST(Period, RepeatedAtIsTheFirstRepeatOfTheWholeState) {
  const Values values = classic_mex(10, 200);
  const Game game;
  for (int row = 0; row < 10; ++row) {
    std::set<std::vector<std::set<int>>> seen;
    int n = 0;
    while (n < 200 && seen.insert(state_at(values, row, n)).second) ++n;
    EXPECT_EQ(game.period(row).repeated_at, n) << "row " << row;
  }
}

TEST(Period, TheLastRowHoldsTheMexOfItsOptionsAtAnySize) {
  const Game game = by_periods();
  const Integer row = max_period_row;
  const Period found = game.period(row);
  for (const Integer& n :
       {Integer(1000), Integer(found.preperiod - 1), Integer(found.preperiod + found.period),
        parse_integer("2^64"), parse_integer("10^100")}) {
    std::set<Integer> options;
    for (Integer x = 1; x <= row; ++x) {
      options.insert({game.grundy(row - x, n), game.grundy(row - x, n - x)});
    }
    for (Integer x = 1; x <= 3 * row; ++x) options.insert(game.grundy(row, n - x));
    Integer mex = n - 2 * row;  // the row has had every lower value
    while (options.contains(mex)) ++mex;
    EXPECT_EQ(game.grundy(row, n), mex) << "column " << n;
  }
  const Game by_table;
  for (int n = 3000; n > 0; --n) ASSERT_EQ(game.grundy(row, n), by_table.grundy(row, n));
}

TEST(Period, ProvesEachRowOnceAndOnlyThoseNeeded) {
  int rows = 0;
  const Game game({}, {.progress = [&](const Progress& /*progress*/) { return ++rows > 0; }});
  (void)game.grundy(24, parse_integer("10^100"));
  EXPECT_EQ(rows, 25);
  for (int row = 0; row <= 30; ++row) (void)game.period(row);
  EXPECT_EQ(rows, 31);
}

TEST(Period, RefusesOtherRowsAndRules) {
  EXPECT_THROW((void)Game().period(max_period_row + 1), LimitExceeded);
  EXPECT_THROW((void)Game().period(-1), InvalidArgument);
  EXPECT_THROW((void)Game({.k = 1}).period(0), InvalidArgument);
}

}  // namespace
}  // namespace wythoff::testing
