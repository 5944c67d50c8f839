#pragma once

#include "setter/subject.hpp"

namespace wythoff::setter {

/// A trial with the same kind of fault on as few cases as were found to show it, and if that is
/// one, on as small a case as a short search finds.
Trial shrink(const Subject& subject, Trial failed);

}  // namespace wythoff::setter
