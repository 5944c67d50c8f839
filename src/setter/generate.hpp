#pragma once

#include <functional>

#include "setter/test_case.hpp"

namespace wythoff::setter {

/// The most cases that a valid file holds.
std::uint64_t most_cases(const Judge& judge);

/// As many as the judge allows, up to 100,000; or 1,000 where it sets no limit.
std::uint64_t default_count(const Judge& judge);

/// Gives `take` that many valid cases, about half of them losing. As far as there is room, they
/// expose every known technique, and hold the edge cases and the hardest ones. For a count of 1,
/// seeds 0 to 99 deal out one such file of 100. Memory does not grow with the count.
void generate(const Judge& judge, std::uint64_t count, std::uint64_t seed,
              const std::function<void(const TestCase&)>& take);

TestCases generate(const Judge& judge, std::uint64_t count, std::uint64_t seed);

}  // namespace wythoff::setter
