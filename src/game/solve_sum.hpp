#pragma once

#include <wythoff/sum.hpp>

#include "game/grundy_values.hpp"

namespace wythoff {

Sum solve_sum(const GrundyValues& values, const std::vector<Part>& parts);

}  // namespace wythoff
