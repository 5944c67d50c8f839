// Reads what a solution printed.
#pragma once

#include "setter/test_case.hpp"

namespace wythoff::setter {

struct Answer {
  /// The line of its verdict, counted from 1.
  std::uint64_t line = 0;
  bool losing = false;
  std::vector<Position> moves = {};
};

struct Answers {
  /// The complete answers that come before `fault`.
  std::vector<Answer> list;
  /// A message about the first text that is not an answer. Empty if there is no such text.
  std::string fault;
};

/// Any white space may separate words. If the judge lists moves, each verdict or pair must also
/// have a line of its own, since nothing else tells the pair `0 0` from two verdicts.
Answers read_answers(const Problem& problem, std::string_view output);

}  // namespace wythoff::setter
