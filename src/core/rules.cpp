#include <wythoff/rules.hpp>

#include <algorithm>

#include "core/heaps.hpp"

namespace wythoff {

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
