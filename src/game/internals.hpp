#pragma once

#include <wythoff/game.hpp>

#include "core/solver.hpp"

namespace wythoff {

/// Lets the rest of the library use what a `Game`'s solver offers on words.
struct detail::GameInternals {
  static const Solver& solver(const Game& game);
};

}  // namespace wythoff
