#pragma once

#include <wythoff/game.hpp>

#include <random>
#include <string>

#include "core/message.hpp"

namespace wythoff::testing {

/// `rows` lines from `pattern`, where `A` and `B` stand for heaps of `fewest` to `most` digits,
/// half of them a losing pair so that a misread digit shows, `K` for their `k`, and `N` for any
/// number.
inline std::string sample_rows(std::string_view pattern, int rows, int fewest, int most) {
  std::mt19937_64 random(rows);
  const int ks = pattern.find('K') == std::string_view::npos ? 1 : 3;
  const Game games[] = {Game(), Game({.k = 1}), Game({.k = 2})};
  std::string text;
  for (int row = 0; row < rows; ++row) {
    const Integer least = pow(10, fewest - 1 + random() % (most - fewest + 1));
    const Integer n = least + random() % least;
    const Game& game = games[random() % ks];
    auto [a, b] = game.pair(n);
    if (random() % 2 == 0) ++a;
    if (random() % 2 == 0) std::swap(a, b);
    for (const char c : pattern) {
      const Integer& number = c == 'A' ? a : c == 'B' ? b : c == 'K' ? game.rules().k : n;
      text +=
          std::string_view("ABKN").find(c) == std::string_view::npos ? concat(c) : concat(number);
    }
  }
  return text;
}

}  // namespace wythoff::testing
