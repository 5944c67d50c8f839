#include "setter/hard_cases.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace wythoff::setter {
namespace {

/// The number of the last pair with both heaps up to `limit`.
Integer last_index(const Integer& k, const Integer& limit) {
  return game_of(k).count(0, 0, limit, limit) / 2;
}

/// The largest t with t^degree <= x.
Integer whole_root(const Integer& x, int degree) {
  Integer low = 0;
  for (Integer high = isqrt(x) + 1; high - low > 1;) {
    const Integer middle = (low + high) / 2;
    (pow(middle, degree) <= x ? low : high) = middle;
  }
  return low;
}

void add_with_neighbours(TestCases& cases, const Integer& n, const Integer& k) {
  const TestCase pair = pair_case(n, k);
  for (const int shift : {-1, 0, 1}) cases.push_back({pair.a + shift, pair.b + shift, k});
}

/// Pair number i*q + j*p and its neighbours, for each `{i, j}` and successive denominators p, q.
TestCases cases_at(const Problem& problem,
                   std::initializer_list<std::pair<int, int>> combinations) {
  TestCases cases;
  for (const Integer& k : hard_values_of_k(problem)) {
    const Integer last = last_index(k, largest_heap(problem));
    Integer p = 0;
    for (const Integer& q : convergent_denominators(k, last)) {
      for (const auto& [i, j] : combinations) add_with_neighbours(cases, i * q + j * p, k);
      // The next denominator is t*q + p. If that is past the limit, the best that fits is the
      // semiconvergent m*q + p with the largest m.
      if ((k + 1) * q + p > last) add_with_neighbours(cases, (last - p) / q * q + p, k);
      p = q;
    }
  }
  return valid_cases(problem, std::move(cases));
}

}  // namespace

std::vector<Integer> convergent_denominators(const Integer& k, const Integer& most) {
  std::vector<Integer> denominators;
  for (Integer p = 0, q = 1; q <= most; p = std::exchange(q, (k + 1) * q + p)) {
    if (q != p) denominators.push_back(q);
  }
  return denominators;
}

std::vector<Integer> hard_values_of_k(const Problem& problem) {
  std::set<Integer> ks;
  // Adds the `count` largest k that the judge allows and that are below t.
  const auto add_below = [&](const Integer& t, int count) {
    Integer k = std::min(t - 1, problem.max_k.value_or(0));
    for (; k >= 0 && count > 0; --k, --count) ks.insert(k);
  };
  // On heaps past 128 bits every floating-point type fails for any k, and each small k has a great
  // many denominators, so a few k are enough.
  const int small = largest_heap(problem).bit_length() <= 128 ? 32 : 4;
  add_below(small, small);
  // The pair at the d-th denominator has a larger heap of about t^d, so it just fits when t is the
  // d-th root of the limit. Whether alpha rounds in the direction that fails varies with k, so take
  // many k below each root. Those below the square root need the most digits, so they get the most.
  for (int degree = 2; degree <= 5; ++degree) {
    add_below(whole_root(largest_heap(problem), degree), degree == 2 ? 256 : 48);
  }
  return {ks.begin(), ks.end()};
}

TestCases hardest_cases(const Problem& problem) { return cases_at(problem, {{1, 0}}); }

TestCases hard_cases(const Problem& problem) {
  return cases_at(problem, {{1, 0}, {2, 0}, {3, 0}, {4, 0}, {1, 1}, {1, -1}, {2, -1}, {3, -1}});
}

TestCases edge_cases(const Problem& problem) {
  const Integer least = problem.min_heap;
  const Integer most = largest_heap(problem);
  const Integer max_k = problem.max_k.value_or(0);
  // At k = most - 2, pair 1 is (1, most).
  const Integer widest = std::clamp<Integer>(most - 2, 0, max_k);
  TestCases cases;
  for (const Integer& k : {Integer(0), std::min<Integer>(1, max_k), widest, max_k}) {
    for (const Integer& a : {least, least + 1, most}) {
      for (const Integer& b : {least, least + 1, most}) cases.push_back({a, b, k});
    }
    cases.push_back({most - 1, most, k});
    for (const Integer& n : {Integer(1), last_index(k, most)}) {
      const TestCase pair = pair_case(n, k);
      cases.insert(cases.end(), {pair, {pair.b, pair.a, k}, {pair.a, pair.b + 1, k}});
    }
  }
  return valid_cases(problem, std::move(cases));
}

TestCases small_cases(const Problem& problem, int side) {
  TestCases cases;
  for (int k = 0; k < 4; ++k) {
    for (int cell = 0; cell < side * side; ++cell) cases.push_back({cell / side, cell % side, k});
  }
  return valid_cases(problem, std::move(cases));
}

}  // namespace wythoff::setter
