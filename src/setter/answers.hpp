// Reads what a solution printed.
#pragma once

#include "setter/test_case.hpp"

namespace wythoff::setter {

struct Answer {
  /// Where its verdict stands, from 1.
  std::uint64_t line = 0;
  bool losing = false;
  std::vector<Position> moves = {};
};

struct Answers {
  /// The whole answers before any fault.
  std::vector<Answer> list;
  /// The first thing that is no answer, with its line; or empty.
  std::string fault;
};

/// Words may be apart by any white space. Where moves are listed, lines count too, since nothing
/// else tells the pair `0 0` from two verdicts.
Answers read_answers(const Judge& judge, std::string_view output);

}  // namespace wythoff::setter
