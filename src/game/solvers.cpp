#include "game/solvers.hpp"

#include <stdexcept>

#include "formulas/beatty_solver.hpp"
#include "formulas/misere_solver.hpp"
#include "formulas/st_solver.hpp"
#include "sieve/solver.hpp"

namespace wythoff {
namespace {

/// Every way to find losing positions, the quickest first.
constexpr SolverFactory solver_factories[] = {
    BeattySolver::make, ClassicMisereSolver::make, MisereSolver::make,
    StSolver::make,     SieveSolver::make,
};

}  // namespace

std::shared_ptr<const Solver> choose_solver(const MoveSet& moves, const Options& options) {
  for (const SolverFactory make : solver_factories) {
    if (auto solver = make(moves, options)) return solver;
  }
  throw std::logic_error("no solver knows these rules");
}

}  // namespace wythoff
