// Names the fault behind a wrong verdict. It touches no file or process.
#pragma once

#include <functional>

#include "setter/test_case.hpp"

namespace wythoff::setter {

struct Cause {
  std::string name;
  std::string_view remedy;
};

/// Puts one file of cases to the solution. Gives its verdicts, true for losing, up to the first
/// case that it does not answer.
using Ask = std::function<std::vector<bool>(std::span<const TestCase>)>;

/// A known fault whose model gives the wrong verdict on `failing`, and also predicts every answer
/// of the solution to further cases, where the model is right and where it is wrong.
std::optional<Cause> diagnose(const Problem& problem, const TestCase& failing, const Ask& ask);

/// A case with no empty heap on which the solution's verdict is wrong, if a short look finds one.
std::optional<TestCase> failure_with_no_empty_heap(const Problem& problem, const Ask& ask);

}  // namespace wythoff::setter
