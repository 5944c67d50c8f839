#pragma once

#include <wythoff/options.hpp>
#include <wythoff/rules.hpp>

#include "core/solver.hpp"

namespace wythoff {

/// The best method for sound `rules`. Does no search yet.
std::shared_ptr<const Solver> choose_solver(const Rules& rules, const Options& options);

}  // namespace wythoff
