// Where solutions go wrong. Pair n starts at floor(n*alpha), so an inexact alpha first shows where
// n*alpha is nearest to a whole number: at the denominators of its convergents. With t = k + 1,
// alpha is the continued fraction [1; t, t, t, ...].
#pragma once

#include "setter/test_case.hpp"

namespace wythoff::setter {

/// The denominators up to `most`: 1, t, t*t + 1, and so on. For k = 0, the Fibonacci numbers.
std::vector<Integer> convergent_denominators(const Integer& k, const Integer& most);

/// The small k, and those for which some denominator's pair only just fits the judge's limits.
std::vector<Integer> hard_ks(const Judge& judge);

// Each list below is valid for the judge, and ascending.

/// The pairs of the denominators and of the last intermediate fraction that fits, each with the two
/// neighbours that may be taken for it.
TestCases hardest_cases(const Judge& judge);

/// Those, and the same for the denominators' small multiples and sums.
TestCases hard_cases(const Judge& judge);

/// Empty and equal heaps, the corners of the limits, and the first and last losing pairs.
TestCases edge_cases(const Judge& judge);

/// Every case with heaps below `side`, and with k below 4.
TestCases small_cases(const Judge& judge, int side);

}  // namespace wythoff::setter
