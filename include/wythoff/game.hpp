#pragma once

#include <wythoff/explanation.hpp>
#include <wythoff/moves.hpp>
#include <wythoff/options.hpp>
#include <wythoff/pairs.hpp>
#include <wythoff/rules.hpp>

#include <memory>

namespace wythoff {

/// Answers questions about one set of rules, exactly, by the best method that they allow.
///
/// Queries are thread-safe, and those that a formula answers never lock. Copies share what a
/// search has found. A negative argument throws `InvalidArgument`; a search can throw
/// `SearchLimitExceeded` or `Cancelled`.
class Game {
 public:
  /// Wythoff's own game.
  Game();
  /// Throws `InvalidArgument` on rules that make no sense. Does no search yet.
  explicit Game(Rules rules, Options options = {});

  // No moves: a copy is as cheap, and leaves no empty `Game` behind.
  Game(const Game&) = default;
  Game& operator=(const Game&) = default;

  [[nodiscard]] const Rules& rules() const noexcept;
  [[nodiscard]] const Options& options() const noexcept;
  /// How verdicts, moves, pairs, partners and counts are known.
  [[nodiscard]] Method method() const noexcept;

  /// Whether the player to move loses under best play.
  [[nodiscard]] bool is_losing(const Integer& a, const Integer& b) const;

  /// The losing positions that one move reaches.
  [[nodiscard]] Moves winning_moves(const Integer& a, const Integer& b) const;

  [[nodiscard]] Explanation explain(const Integer& a, const Integer& b) const;

  /// Losing pair `n`, with `a <= b`, counted in order of `a` from 0.
  [[nodiscard]] Position pair(const Integer& n) const;

  /// Pairs `from`, `from + 1` and so on, without end.
  [[nodiscard]] Pairs pairs(const Integer& from = 0) const;

  /// The one `y` that makes `(x, y)` losing.
  [[nodiscard]] Integer partner(const Integer& x) const;

  /// The losing positions in the rectangle with these opposite corners, edges included.
  [[nodiscard]] Integer count(const Integer& x1, const Integer& y1, const Integer& x2,
                              const Integer& y2) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace wythoff
