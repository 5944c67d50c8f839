#include <wythoff/game.hpp>

#include <algorithm>

#include "core/heaps.hpp"
#include "core/rules_check.hpp"
#include "game/choose_solver.hpp"

namespace wythoff {

struct Game::State {
  Rules rules;
  Options options;
  std::shared_ptr<const Solver> solver;
};

Game::Game() : Game(Rules{}) {}

Game::Game(Rules rules, Options options) {
  require_sound(rules);
  auto solver = choose_solver(rules, options);
  state_ = std::make_shared<State>(State{std::move(rules), std::move(options), std::move(solver)});
}

const Rules& Game::rules() const noexcept { return state_->rules; }
const Options& Game::options() const noexcept { return state_->options; }
Method Game::method() const noexcept { return state_->solver->method(); }

bool Game::is_losing(const Integer& a, const Integer& b) const {
  require_heaps(a, b);
  return state_->solver->is_losing(a, b);
}

Moves Game::winning_moves(const Integer& a, const Integer& b) const {
  require_heaps(a, b);
  return state_->solver->winning_moves({a, b});
}

Explanation Game::explain(const Integer& a, const Integer& b) const {
  const bool losing = is_losing(a, b);
  const Integer n = state_->solver->nearest_pair(sorted({a, b}));
  return {.losing = losing,
          .method = method(),
          .searched_to = state_->solver->searched_to({a, b}),
          .nearest = a <= b ? pair(n) : mirrored(pair(n)),
          .n = n,
          .moves = winning_moves(a, b)};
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

std::string_view to_string(Method method) {
  if (method == Method::formula) return "formula";
  return method == Method::period ? "period" : "search";
}

}  // namespace wythoff
