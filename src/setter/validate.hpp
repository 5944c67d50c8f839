#pragma once

#include "text/problem.hpp"

namespace wythoff::setter {

/// Holds a file to the judge's exact format and limits: at least one case, one to a line, numbers
/// with no sign or leading zero and one space apart, and LF after every line. Returns the number of
/// cases. Throws `InputError` at the first fault, naming `file`.
std::uint64_t validate(const Problem& problem, std::string_view text, std::string_view file);

}  // namespace wythoff::setter
