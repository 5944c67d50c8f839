#include <wythoff/game.hpp>

#include <algorithm>

#include "core/heaps.hpp"
#include "game/grundy_values.hpp"
#include "game/internals.hpp"
#include "game/solve_sum.hpp"
#include "game/solvers.hpp"

namespace wythoff {

struct Game::State {
  State(Rules any_rules, Options any_options)
      : rules(std::move(any_rules)),
        options(std::move(any_options)),
        solver(choose_solver(MoveSet::of(rules), options)),
        values_(rules, options, *solver) {}

  [[nodiscard]] const GrundyValues& values() const {
    if (!rules.misere) return values_;
    throw InvalidArgument(
        "Grundy values and sums need normal play: in misère play the values of the parts do not "
        "decide who wins a sum");
  }

  Rules rules;
  Options options;
  std::shared_ptr<const Solver> solver;

 private:
  GrundyValues values_;
};

Game::Game() : Game(Rules{}) {}

Game::Game(Rules rules, Options options) {
  state_ = std::make_shared<State>(std::move(rules), std::move(options));
}

const Rules& Game::rules() const noexcept { return state_->rules; }
const Options& Game::options() const noexcept { return state_->options; }
Method Game::method() const noexcept { return state_->solver->method(); }

bool Game::is_losing(const Integer& a, const Integer& b) const {
  require_heaps(a, b);
  return state_->solver->is_losing(a, b);
}

void Game::are_losing(Words a, Words b, Verdicts losing) const {
  if (a.size() != losing.size() || b.size() != losing.size()) {
    throw InvalidArgument(concat("are_losing needs three spans of one length, but these have ",
                                 a.size(), ", ", b.size(), " and ", losing.size()));
  }
  state_->solver->are_losing(a, b, losing);
}

Moves Game::winning_moves(const Integer& a, const Integer& b) const {
  require_heaps(a, b);
  return state_->solver->winning_moves({a, b});
}

Explanation Game::explain(const Integer& a, const Integer& b) const {
  Explanation why{.losing = is_losing(a, b),
                  .method = method(),
                  .searched_to = state_->solver->searched_to({a, b}),
                  .nearest = {},
                  .n = {},
                  .moves = winning_moves(a, b)};
  try {
    const Integer n = state_->solver->nearest_pair(sorted({a, b}));
    why.nearest = a <= b ? pair(n) : mirrored(pair(n));
    why.n = n;
  } catch (const LimitExceeded&) {  // the verdict needs only the smaller heap, but this needs both
    if (why.losing) throw;
  }
  return why;
}

Position Game::pair(const Integer& n) const {
  require_non_negative(n, "a pair's number");
  return state_->solver->pair(n);
}

Pairs Game::pairs(const Integer& from) const {
  require_non_negative(from, "a pair's number");
  return Pairs(state_->solver->pairs_from(from));
}

Integer Game::partner(const Integer& x) const {
  require_non_negative(x);
  return state_->solver->partner(x);
}

Integer Game::count(const Integer& x1, const Integer& y1, const Integer& x2,
                    const Integer& y2) const {
  require_heaps(x1, y1);
  require_heaps(x2, y2);
  const auto [left, right] = std::minmax(x1, x2);
  const auto [bottom, top] = std::minmax(y1, y2);
  const auto up_to = [&](const Integer& x, const Integer& y) -> Integer {
    return x < 0 || y < 0 ? 0 : state_->solver->count_up_to(x, y);
  };
  const Integer whole = up_to(right, top);  // first, so that a refusal comes before any search
  return whole - up_to(left - 1, top) - up_to(right, bottom - 1) + up_to(left - 1, bottom - 1);
}

Integer Game::grundy(const Integer& a, const Integer& b) const {
  require_heaps(a, b);
  return state_->values().value(sorted({a, b}));
}

Method Game::grundy_method(const Integer& a, const Integer& b) const {
  require_heaps(a, b);
  return state_->values().method(sorted({a, b}));
}

GrundyTable Game::grundy_table(const Integer& side) const {
  require_non_negative(side, "a table's side");
  const GrundyValues& values = state_->values();
  if (side == 0) return {};
  auto grid = values.grid_to({side - 1, side - 1});
  return {std::move(grid), side.to<std::size_t>()};
}

Period Game::period(const Integer& row) const {
  require_non_negative(row, "a row");
  return state_->values().period(row);
}

Sum Game::sum(const std::vector<Part>& parts) const { return solve_sum(state_->values(), parts); }

const Solver& detail::GameInternals::solver(const Game& game) { return *game.state_->solver; }

std::string_view to_string(Method method) {
  if (method == Method::formula) return "formula";
  return method == Method::period ? "period" : "search";
}

}  // namespace wythoff
