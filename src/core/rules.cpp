#include <wythoff/rules.hpp>

#include <algorithm>

#include "core/heaps.hpp"
#include "core/rules_check.hpp"

namespace wythoff {
namespace {

void require_sound(const std::vector<Step>& moves, std::string_view kind) {
  for (const auto& [p, q] : moves) {
    require_non_negative(std::min(p, q), concat("an amount in a ", kind));
    if (p == 0 && q == 0) throw InvalidArgument(concat("the ", kind, " 0,0 takes no stone"));
  }
}

}  // namespace

void require_sound(const Rules& rules) {
  require_non_negative(rules.k, "k");
  if (rules.s < 1) throw InvalidArgument(concat("s must be at least 1, but is ", brief(rules.s)));
  require_sound(rules.steps, "step");
  require_sound(rules.rays, "ray");
}

bool Rules::allows(const Position& from, const Position& to) const {
  require_heaps(from.a, from.b);
  const Position taken = sorted({from.a - to.a, from.b - to.b});
  if (std::min({to.a, to.b, taken.a}) < 0 || taken.b == 0) return false;
  if (taken.a == 0 || taken.b <= s * taken.a + k) return true;

  const auto is_step = [&](const Step& step) { return sorted({step.p, step.q}) == taken; };
  const auto is_on_ray = [&](const Step& ray) {
    const Position unit = sorted({ray.p, ray.q});
    return unit.a > 0 && taken.a % unit.a == 0 && taken.a / unit.a * unit.b == taken.b;
  };
  return std::any_of(steps.begin(), steps.end(), is_step) ||
         std::any_of(rays.begin(), rays.end(), is_on_ray);
}

}  // namespace wythoff
