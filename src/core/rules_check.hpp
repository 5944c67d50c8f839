#pragma once

#include <wythoff/rules.hpp>

namespace wythoff {

inline bool has_added_moves(const Rules& rules) {
  return !rules.steps.empty() || !rules.rays.empty();
}

/// Normal play for some `k`, and nothing else: the games that the word kernels answer.
inline bool has_only_k(const Rules& rules) {
  return rules.s == 1 && !rules.misere && !has_added_moves(rules);
}

inline bool is_classic(const Rules& rules) { return rules.k == 0 && has_only_k(rules); }

}  // namespace wythoff
