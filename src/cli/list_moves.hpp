#pragma once

#include <wythoff/moves.hpp>

#include <cstdint>

namespace wythoff::cli {

/// Calls `print(index, position)` on up to `most` moves, and computes no more than those.
template <class Print>
void list_moves(const Moves& moves, std::uint64_t most, Print print) {
  if (most == 0) return;
  std::uint64_t listed = 0;
  for (const Position& to : moves) {
    print(listed, to);
    if (++listed == most) break;
  }
}

}  // namespace wythoff::cli
