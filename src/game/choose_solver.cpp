#include "game/choose_solver.hpp"

#include "core/rules_check.hpp"
#include "formulas/beatty_solver.hpp"
#include "formulas/misere_solver.hpp"
#include "formulas/st_solver.hpp"
#include "search/sieve_solver.hpp"

namespace wythoff {

std::shared_ptr<const Solver> choose_solver(const Rules& rules, const Options& options) {
  if (has_added_moves(rules) || (rules.misere && rules.s > 1)) {
    return std::make_shared<SieveSolver>(rules, options);
  }
  if (rules.s > 1) return std::make_shared<StSolver>(rules.s, rules.k, options);
  if (!rules.misere) return std::make_shared<BeattySolver>(rules.k);
  if (rules.k == 0) return std::make_shared<ClassicMisereSolver>();
  return std::make_shared<MisereSolver>(rules.k);
}

}  // namespace wythoff
