// How a search obeys its `Options`: threads, progress and the search limit.
#pragma once

#include <wythoff/options.hpp>
#include <wythoff/position.hpp>

namespace wythoff {

/// The threads to use, at least 1, where 0 asks for one a core.
unsigned thread_count(unsigned requested);

/// Throws `Cancelled` if the caller wants to stop.
void report_progress(const Options& options, const Progress& progress);

/// Reports the progress of a task that has many steps, most of them too short for a report each.
class PacedProgress {
 public:
  PacedProgress(const Options& options, std::string_view task, std::uint64_t steps)
      : options_(options), progress_{task, 0, steps} {}

  /// Counts work within a step, in units of a few nanoseconds. May throw `Cancelled`.
  void add_work(std::uint64_t units) {
    unreported_ += units;
    if (unreported_ < units_in_a_report) return;
    unreported_ = 0;
    report_progress(options_, progress_);
  }

  /// Counts a few operations on numbers as long as the heaps of `position`.
  void add_work(const Position& position) {
    add_work(256 + position.a.bit_length() + position.b.bit_length());
  }

  void end_step(const Position& position) {
    ++progress_.done;
    add_work(position);
  }

 private:
  static constexpr std::uint64_t units_in_a_report = 1 << 20;

  const Options& options_;
  Progress progress_;
  std::uint64_t unreported_ = 0;
};

/// Refuses `search` up to `heap`. `obstacle` says what would stop it under any search limit; it is
/// empty if only `limit` does. Past `limit`, the type is `SearchLimitExceeded` either way.
[[noreturn]] void refuse_search(std::string_view search, const Integer& heap, std::uint64_t limit,
                                std::string_view obstacle);

}  // namespace wythoff
