#include "setter/hack.hpp"

#include <algorithm>

#include "core/search_options.hpp"
#include "setter/generate.hpp"
#include "setter/hard_cases.hpp"
#include "setter/shrink.hpp"
#include "setter/techniques.hpp"

namespace wythoff::setter {
namespace {

using std::chrono::milliseconds;

/// The cases that every solution gets, however slow it is.
TestCases essential_cases(const Judge& judge) {
  TestCases cases = small_cases(judge, most_cases(judge) < 100 ? 6 : 32);
  for (const TestCases& more : {edge_cases(judge), hardest_cases(judge)}) {
    cases.insert(cases.end(), more.begin(), more.end());
  }
  const TestCases telling = telling_cases(judge);
  for (const Technique& technique : known_techniques()) {
    if (const TestCase* witness = first_failure(technique, telling)) cases.push_back(*witness);
  }
  return ascending(std::move(cases));
}

std::size_t longest_run(const Judge& judge) {
  // Where moves are listed, right solutions try them all, and take milliseconds for a large case.
  const std::uint64_t wanted = judge.lists_moves ? 32 : 100'000;
  return static_cast<std::size_t>(std::min(wanted, most_cases(judge)));
}

class Hunt {
 public:
  Hunt(const Subject& subject, const Options& options) : subject_(subject), options_(options) {}

  Hack run() && {
    const Judge& judge = subject_.judge;
    const milliseconds spare_time(1000);
    const bool passed = passes("hardest cases", essential_cases(judge), std::nullopt) &&
                        passes("hard cases", hard_cases(judge), spare_time) &&
                        passes("random cases", generate(judge, 10'000, 0), spare_time);
    const auto longest = static_cast<std::size_t>(default_count(judge));
    if (passed && judge.max_cases && time_a_case_ * longest < subject_.timeout) {
      batch_ = longest;
      passes("a long file", generate(judge, longest, 1), spare_time);
    }
    return std::move(result_);
  }

 private:
  bool passes(std::string_view task, std::span<const TestCase> cases,
              std::optional<milliseconds> allowance) {
    const Clock::time_point start = Clock::now();
    // Cases that ran out of time together may hide a hang, so each of them must still pass.
    std::size_t owed = allowance ? 0 : cases.size();
    std::size_t done = 0;
    while (done < cases.size() && (done < owed || Clock::now() - start < *allowance)) {
      report_progress(options_, {task, done, cases.size()});
      const std::size_t size = std::min(batch_, cases.size() - done);
      Trial trial = subject_.attempt(cases.subspan(done, size));
      if (trial.fault == Fault::none) {
        done += size;
        record_pass(trial);
      } else if (confirms(std::move(trial))) {
        return false;
      } else {
        owed = std::max(owed, done + size);
        result_.too_slow_on = size;
        batch_ = std::max<std::size_t>(size / 4, 1);
      }
    }
    return true;
  }

  /// Runs get longer for as long as they are quick.
  void record_pass(const Trial& trial) {
    const Clock::duration elapsed = trial.run.elapsed;
    const std::size_t size = trial.cases.size();
    if (result_.cases_passed == 0) time_to_start_ = elapsed;
    result_.cases_passed += size;
    time_a_case_ = std::max(elapsed - time_to_start_, Clock::duration()) / size;
    const Clock::duration quick =
        std::min<Clock::duration>((subject_.timeout - time_to_start_) / 16, milliseconds(125));
    if (elapsed < time_to_start_ + quick && size == batch_ && result_.too_slow_on == 0) {
      batch_ = std::min(4 * size, longest_run(subject_.judge));
    }
  }

  /// Shrinks the failure and keeps it, unless the solution was only slow on so many cases.
  bool confirms(Trial failed) {
    if (failed.fault != Fault::hang) {
      result_.failure = shrink(subject_, std::move(failed));
      return true;
    }
    // Each step towards a hang costs a timeout, so search with a short one, and confirm in full.
    Subject hurried = subject_;
    hurried.timeout = std::min(subject_.timeout, 2 * time_to_start_ + milliseconds(100));
    // If the work just grows with the heaps, that search stops early, at a case that is only slow.
    const TestCase largest =
        *std::max_element(failed.cases.begin(), failed.cases.end(), is_smaller);
    for (const TestCases& suspects : {shrink(hurried, failed).cases, TestCases{largest}}) {
      // Many cases show a hang only if one fewer took a small part of the time.
      const bool many = suspects.size() > 2;
      if (many && 4 * hurried.timeout > subject_.timeout) continue;
      Trial again = suspects == failed.cases && !many ? failed : subject_.attempt(suspects);
      if (again.fault == Fault::none) continue;
      result_.failure = std::move(again);
      return true;
    }
    return false;
  }

  const Subject& subject_;
  const Options& options_;
  Hack result_;
  std::size_t batch_ = 1;
  Clock::duration time_to_start_{};
  Clock::duration time_a_case_{};
};

}  // namespace

Hack hack(const Subject& subject, const Options& options) { return Hunt(subject, options).run(); }

}  // namespace wythoff::setter
