#include "core/move_set.hpp"

#include <algorithm>

#include "core/heaps.hpp"

namespace wythoff {
namespace {

void require_sound(const Step& move, std::string_view kind) {
  const Integer& less = std::min(move.p, move.q);
  if (less.is_negative()) require_non_negative(less, concat("an amount in a ", kind));
  if (move == Step{0, 0}) throw InvalidArgument(concat("the ", kind, " 0,0 takes no stone"));
}

void add_both_ways(std::vector<Step>& moves, const Step& move) {
  const bool is_on_one_heap = move.p == 0 || move.q == 0;
  if (is_on_one_heap || std::find(moves.begin(), moves.end(), move) != moves.end()) return;
  moves.push_back(move);
  moves.push_back({move.q, move.p});
}

}  // namespace

MoveSet MoveSet::of(const Rules& rules) {
  // This does not compile once `Rules` has a member that is not handled here.
  const auto& [k, s, misere, steps, rays] = rules;
  require_non_negative(k, "k");
  if (s < 1) throw InvalidArgument(concat("s must be at least 1, but is ", brief(s)));
  MoveSet moves{k, s, misere};
  for (const Step& step : steps) {
    require_sound(step, "step");
    if (!moves.is_in_cone(step.p, step.q)) add_both_ways(moves.steps, step);
  }
  for (const Step& ray : rays) {
    require_sound(ray, "ray");
    const bool leaves_cone = std::max(ray.p, ray.q) > s * std::min(ray.p, ray.q);
    if (leaves_cone) add_both_ways(moves.rays, ray);
  }
  return moves;
}

bool MoveSet::is_in_cone(const Integer& x, const Integer& y) const {
  const auto [less, more] = std::minmax(x, y);
  return less > 0 && more <= cone().most(less);
}

MoveSet MoveSet::within(const Integer& last_a, const Integer& last_b) const {
  MoveSet moves = *this;
  const Integer side = std::max(last_a, last_b) + 1;
  moves.k = std::min(k, side);
  moves.s = std::min(s, side);
  const auto is_too_long = [&](const Step& move) { return move.p > last_a || move.q > last_b; };
  std::erase_if(moves.steps, is_too_long);
  std::erase_if(moves.rays, is_too_long);
  return moves;
}

bool MoveSet::allows(const Position& from, const Position& to) const {
  require_heaps(from.a, from.b);
  const Step taken{from.a - to.a, from.b - to.b};
  if (to.a < 0 || to.b < 0 || taken.p < 0 || taken.q < 0) return false;
  if (taken.p == 0 || taken.q == 0) return taken.p != taken.q;
  const auto is_on_ray = [&](const Step& ray) {
    return taken.p % ray.p == 0 && taken.p / ray.p * ray.q == taken.q;
  };
  return is_in_cone(taken.p, taken.q) ||
         std::find(steps.begin(), steps.end(), taken) != steps.end() ||
         std::any_of(rays.begin(), rays.end(), is_on_ray);
}

bool Rules::allows(const Position& from, const Position& to) const {
  return MoveSet::of(*this).allows(from, to);
}

}  // namespace wythoff
