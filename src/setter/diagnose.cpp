#include "setter/diagnose.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "core/message.hpp"
#include "setter/generate.hpp"
#include "setter/hard_cases.hpp"
#include "setter/techniques.hpp"

namespace wythoff::setter {
namespace {

struct Observation {
  TestCase asked;
  bool called_losing;

  [[nodiscard]] bool is_wrong() const { return called_losing != is_losing(asked); }
};

using Observations = std::vector<Observation>;

/// Asks the solution about `cases`, and stops at the first that it does not answer.
Observations observe(const Subject& subject, const TestCases& cases) {
  const auto batch =
      static_cast<std::size_t>(std::min<std::uint64_t>(most_cases(subject.problem), cases.size()));
  Observations seen;
  while (seen.size() < cases.size()) {
    const Trial trial = subject.attempt(
        std::span(cases).subspan(seen.size(), std::min(batch, cases.size() - seen.size())));
    const std::size_t answered = std::min(trial.cases.size(), trial.answers.list.size());
    for (std::size_t i = 0; i < answered; ++i) {
      seen.push_back({trial.cases[i], trial.answers.list[i].losing});
    }
    if (answered < trial.cases.size()) break;
  }
  return seen;
}

/// Cases whose verdicts tell the techniques apart: a few small ones, one that each technique fails,
/// and eight for each technique that also fails `failing`.
TestCases probes_for(const Problem& problem, const TestCase& failing) {
  const TestCases revealing = revealing_cases(problem);
  TestCases probes = small_cases(problem, 4);
  probes.push_back(failing);
  for (const Technique& technique : known_techniques()) {
    std::span<const TestCase> rest = revealing;
    for (int wanted = technique.fails(failing) ? 8 : 1; wanted > 0; --wanted) {
      const TestCase* failure = first_failure(technique, rest);
      if (failure == nullptr) break;
      probes.push_back(*failure);
      rest = rest.subspan(static_cast<std::size_t>(failure - rest.data()) + 1);
    }
  }
  return ascending(std::move(probes));
}

/// A fault that shows in every answer.
std::optional<Cause> blanket_cause(const Problem& problem, const Observations& seen) {
  const auto all = [&](const auto& holds) { return std::all_of(seen.begin(), seen.end(), holds); };
  if (seen.size() < 8) return std::nullopt;
  if (all([&](const Observation& o) { return o.called_losing == seen[0].called_losing; })) {
    return Cause{concat("it answers ", seen[0].called_losing ? problem.losing : problem.winning,
                        " to every case"),
                 "see that it reads this judge's format"};
  }
  if (all([](const Observation& o) { return o.is_wrong(); })) {
    return Cause{"every verdict is the opposite", "swap the two answers"};
  }
  return std::nullopt;
}

/// The technique that best matches what the solution answered. The solution must be wrong wherever
/// the technique is. It may be wrong elsewhere too, from a second fault, and the technique that
/// leaves the fewest such answers wins. But inexact constants fail so much alike that one is named
/// only if it matches every answer.
std::optional<Cause> known_cause(const TestCase& failing, const Observations& seen) {
  std::optional<Cause> best;
  std::size_t fewest = seen.size();
  for (const Technique& technique : known_techniques()) {
    if (!technique.fails(failing)) continue;
    Observations unexplained = seen;
    std::erase_if(unexplained, [&](const Observation& o) {
      return o.called_losing == technique.calls_losing(o.asked);
    });
    const auto other_fault = [&](const Observation& o) {
      return o.is_wrong() && !technique.is_inexact_constant;
    };
    if (unexplained.size() < fewest &&
        std::all_of(unexplained.begin(), unexplained.end(), other_fault)) {
      fewest = unexplained.size();
      best = {std::string(technique.name), technique.remedy};
    }
  }
  return best;
}

/// About how many right digits a solution needs to get floor(n*alpha) right. Unset unless n*alpha
/// is within 1/100 of a whole number.
///
/// alpha comes from sqrt(t*t + 4), which is about t = k + 1. With d right digits in that root,
/// n*alpha is off by about n*t / 10^d, which must be less than its distance from a whole number.
std::optional<std::size_t> digits_needed(const Integer& n, const Integer& k) {
  // No term of alpha's continued fraction is above t, so that distance is above 1 / (n*(t + 2)).
  // In units of 1 / scale it is therefore over 300.
  const Integer scale = 1000 * n * (k + 1);
  const Integer fraction = pair_case(n * scale, k).a % scale;
  const Integer distance = std::min(fraction, scale - fraction);
  WYTHOFF_ASSERT(distance > 300);
  if (distance * 100 > scale) return std::nullopt;
  return (n * (k + 1) * scale / distance).to_string().size() - 1;
}

std::string_view type_with(std::size_t digits) {
  if (digits >= 6 && digits <= 8) return ", as in a float or a typed constant";
  if (digits >= 15 && digits <= 17) return ", as in a double";
  return digits >= 18 && digits <= 20 ? ", as in a long double" : "";
}

/// For a failure at or beside a losing pair, asks about the next six pairs. Overflow breaks every
/// pair from some size on, whereas an inexact constant at first breaks only a rare one.
std::optional<Cause> cause_near_a_pair(const Subject& subject, const TestCase& failing) {
  const std::optional<Integer> n = pair_number_of(failing);
  if (!n || *n == 0 || abs(pair_case(*n, failing.k).a - std::min(failing.a, failing.b)) > 1) {
    return std::nullopt;
  }
  TestCases next_pairs;
  for (int step = 1; step <= 6; ++step) next_pairs.push_back(pair_case(*n + step, failing.k));
  const Observations seen = observe(subject, valid_cases(subject.problem, next_pairs));
  const auto is_wrong = [](const Observation& o) { return o.is_wrong(); };
  if (!seen.empty() && std::all_of(seen.begin(), seen.end(), is_wrong)) {
    const Integer size = std::max(failing.a, failing.b);
    if ((size * size).fits<std::int32_t>()) return std::nullopt;
    return Cause{"overflow, since the next losing pairs fail too", use_wider_integers};
  }
  const std::optional<std::size_t> digits = digits_needed(*n, failing.k);
  if (!digits || *n < 30) return std::nullopt;
  return Cause{concat("a constant or a product with only about ", *digits, " right digits",
                      type_with(*digits)),
               use_exact_arithmetic};
}

/// Smaller cases have passed, so a first failure just past a type's range points to the type.
std::optional<Cause> cause_by_size(const TestCase& failing) {
  const std::uint64_t bits = std::max(failing.a, failing.b).bit_length();
  for (const std::uint64_t width : {32, 64}) {
    if (bits == width || bits == width + 1) {
      return Cause{concat(width, "-bit overflow of the heaps"), use_wider_integers};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Cause> diagnose(const Subject& subject, const TestCase& failing) {
  const Observations seen = observe(subject, probes_for(subject.problem, failing));
  if (auto cause = blanket_cause(subject.problem, seen)) return cause;
  if (auto cause = known_cause(failing, seen)) return cause;
  if (auto cause = cause_near_a_pair(subject, failing)) return cause;
  return cause_by_size(failing);
}

}  // namespace wythoff::setter
