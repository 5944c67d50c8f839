#pragma once

#include <wythoff/game.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace wythoff::board {

/// Answers the page's questions, JSON for JSON. `web/src/engine/protocol.ts` gives their shapes.
class Bridge {
 public:
  /// Gives `{"value": ...}`, or `{"error": KIND, "message": ...}`.
  std::string answer(std::string_view request);

 private:
  const Game& game_for(const Rules& rules, const Options& options);

  std::optional<Game> game_;  // kept for what its searches have found
};

}  // namespace wythoff::board
