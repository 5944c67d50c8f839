#include "game/choose_solver.hpp"

#include <wythoff/errors.hpp>

#include "core/rules_check.hpp"
#include "formulas/beatty_solver.hpp"

namespace wythoff {

std::shared_ptr<const Solver> choose_solver(const Rules& rules, const Options& /*options*/) {
  if (!has_only_k(rules)) throw InvalidArgument("only k can be varied");
  return std::make_shared<BeattySolver>(rules.k);
}

}  // namespace wythoff
