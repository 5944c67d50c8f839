#pragma once

#include <wythoff/rules.hpp>

#include "core/message.hpp"

namespace wythoff {

/// For a heading: `Wythoff's game with k = 1, step (1, 2)`.
inline std::string game_title(const Rules& rules) {
  std::string changes;
  if (rules.k != 0) changes += concat(", k = ", brief(rules.k));
  if (rules.s != 1) changes += concat(", s = ", brief(rules.s));
  if (rules.misere) changes += ", misère play";
  for (const auto& [p, q] : rules.steps)
    changes += concat(", step (", brief(p), ", ", brief(q), ')');
  for (const auto& [p, q] : rules.rays) changes += concat(", ray (", brief(p), ", ", brief(q), ')');
  return changes.empty() ? "Wythoff's game" : concat("Wythoff's game with", changes.substr(1));
}

}  // namespace wythoff
