#include "support/oracle.hpp"

#include <algorithm>

namespace wythoff::testing {
namespace {

bool rule_allows(const Rules& rules, std::int64_t x, std::int64_t y) {
  if (x == 0 || y == 0) return x + y > 0;
  if (std::max(x, y) <= rules.s.to<int>() * std::min(x, y) + rules.k.to<int>()) return true;
  const auto takes = [&](const Step& step, std::int64_t times) {
    const std::int64_t p = step.p.to<int>() * times;
    const std::int64_t q = step.q.to<int>() * times;
    return (x == p && y == q) || (x == q && y == p);
  };
  for (const Step& step : rules.steps) {
    if (takes(step, 1)) return true;
  }
  for (const Step& ray : rules.rays) {
    for (std::int64_t times = 1; times <= x; ++times) {
      if (takes(ray, times)) return true;
    }
  }
  return false;
}

}  // namespace

Oracle::Oracle(const Rules& rules, int side) : side_(side) {
  const int cells = side * side;
  for (int cell = 0; cell < cells; ++cell) {
    moves_.push_back(rule_allows(rules, cell / side, cell % side) ? 1 : 0);
  }
  std::vector<int> seen_from(cells + 1, -1);
  for (int cell = 0; cell < cells; ++cell) {
    bool can_win = rules.misere && cell == 0;  // the opponent took the last stone
    for (int x = 0; x <= cell / side; ++x) {
      for (int y = 0; y <= cell % side; ++y) {
        if (!is_move(x, y)) continue;
        const int reached = cell - x * side - y;
        can_win = can_win || losing_[reached] != 0;
        seen_from[grundy_[reached]] = cell;
      }
    }
    int mex = 0;
    while (seen_from[mex] == cell) ++mex;
    losing_.push_back(can_win ? 0 : 1);
    grundy_.push_back(mex);
  }
}

bool Oracle::is_move(int x, int y) const { return moves_[x * side_ + y] != 0; }

std::vector<Position> Oracle::winning_moves(int a, int b) const {
  std::vector<Position> moves;
  for (int x = 0; x <= a; ++x) {
    for (int y = 0; y <= b; ++y) {
      if (is_losing(x, y) && is_move(a - x, b - y)) moves.push_back({x, y});
    }
  }
  return moves;
}

std::vector<Position> Oracle::pairs() const {
  std::vector<Position> found;
  for (int a = 0; a < side_; ++a) {
    int b = 0;
    while (b < side_ && !is_losing(a, b)) ++b;
    if (b == side_) break;
    if (a <= b) found.push_back({a, b});
  }
  return found;
}

std::string as_flags(const Rules& rules) {
  std::string flags = "-k " + rules.k.to_string() + " -s " + rules.s.to_string();
  if (rules.misere) flags += " --misere";
  for (const auto& [p, q] : rules.steps) flags += " --step " + p.to_string() + "," + q.to_string();
  for (const auto& [p, q] : rules.rays) flags += " --ray " + p.to_string() + "," + q.to_string();
  return flags;
}

}  // namespace wythoff::testing
