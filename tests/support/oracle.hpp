// The tests' oracle. It knows only the move rule, and shares no code with the engine.
#pragma once

#include <wythoff/wythoff.hpp>

#include <string>
#include <vector>

namespace wythoff::testing {

/// Every position with both heaps below `side`, solved by trying every move: O(side^4).
class Oracle {
 public:
  /// All numbers in `rules` must fit an `int`.
  Oracle(const Rules& rules, int side);

  [[nodiscard]] int side() const { return side_; }
  /// Whether taking `x` from the first heap and `y` from the second is a move.
  [[nodiscard]] bool is_move(int x, int y) const;
  [[nodiscard]] bool is_losing(int a, int b) const { return losing_[a * side_ + b] != 0; }
  /// The value in normal play.
  [[nodiscard]] int grundy(int a, int b) const { return grundy_[a * side_ + b]; }
  /// Ascending.
  [[nodiscard]] std::vector<Position> winning_moves(int a, int b) const;
  /// Pairs 0, 1, ... up to the first that leaves the board.
  [[nodiscard]] std::vector<Position> pairs() const;

 private:
  int side_;
  std::vector<char> moves_;
  std::vector<char> losing_;
  std::vector<int> grundy_;
};

/// Checks verdicts, moves, pairs, partners, counts and explanations on the whole board.
void expect_agrees_with_oracle(const Game& game, const Oracle& oracle);

/// The rules as command-line flags, for a failing test's trace.
std::string as_flags(const Rules& rules);

inline std::vector<Position> listed(const Moves& moves) { return {moves.begin(), moves.end()}; }

}  // namespace wythoff::testing
