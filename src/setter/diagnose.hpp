#pragma once

#include "setter/subject.hpp"

namespace wythoff::setter {

struct Cause {
  std::string name;
  std::string_view remedy;
};

/// Why the solution gives the wrong verdict on `failing`, if a known fault explains it. Runs the
/// solution on some more cases, which tell the known faults apart.
std::optional<Cause> diagnose(const Subject& subject, const TestCase& failing);

}  // namespace wythoff::setter
