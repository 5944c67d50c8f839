#pragma once

#include <wythoff/game.hpp>

#include "kernels/kernel.hpp"
#include "text/output.hpp"
#include "text/parser.hpp"

namespace wythoff {

struct VerdictWords {
  std::string_view winning = "1";
  std::string_view losing = "0";
};

/// What to print for each case of a file.
struct Job {
  using Answer = std::function<void(const Game&, const Case&, Output&)>;

  /// A case with its own `k` is answered in a copy with that `k`.
  Game game;
  /// With several threads it may be called on any, and for cases whose answer is thrown away.
  Answer answer;
  /// Set if `answer` only prints one of these as a line. `Game::are_losing` may then stand in.
  std::optional<VerdictWords> words = {};
  /// At most so many; 0 is one for each core.
  unsigned threads = 1;
  /// Null leaves every line to the parser.
  const Kernel* kernel = &best_kernel();
  /// How much is read at a time.
  std::size_t block_bytes = std::size_t{128} * 1024;
};

}  // namespace wythoff
