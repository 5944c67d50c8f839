#pragma once

#include "setter/answers.hpp"

namespace wythoff::setter {

struct Ruling {
  enum class Kind { accepted, wrong_answer, bad_format };

  Kind kind = Kind::accepted;
  /// The first case at fault, from 0; or the number of cases, if all of them are answered well.
  std::size_t index = 0;
  std::string reason = {};
};

/// The kind in words, then the reason.
std::string to_string(const Ruling& ruling);

/// Judges answers by the rules of the game. A list of moves must start with the move on both heaps,
/// if there is one. The others may come in any order, and may be repeated.
Ruling check_answers(const Problem& problem, std::span<const TestCase> cases,
                     const Answers& answers);

}  // namespace wythoff::setter
