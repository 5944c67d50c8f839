#include "search/sieve_rules.hpp"

#include <algorithm>

namespace wythoff {
namespace {

void add_both_ways(std::vector<Step>& moves, const Step& move) {
  if (move.p == 0 || move.q == 0) return;
  if (std::find(moves.begin(), moves.end(), move) != moves.end()) return;
  moves.push_back(move);
  moves.push_back({move.q, move.p});
}

}  // namespace

SieveRules::SieveRules(const Rules& rules) : k(rules.k), s(rules.s), misere(rules.misere) {
  for (const Step& step : rules.steps) {
    if (!is_in_cone(step.p, step.q)) add_both_ways(steps, step);
  }
  for (const Step& ray : rules.rays) {
    if (std::max(ray.p, ray.q) > s * std::min(ray.p, ray.q)) add_both_ways(rays, ray);
  }
}

bool SieveRules::is_in_cone(const Integer& x, const Integer& y) const {
  const auto [less, more] = std::minmax(x, y);
  return less > 0 && more <= s * less + k;
}

}  // namespace wythoff
