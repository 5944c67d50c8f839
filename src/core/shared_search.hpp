#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>

#include "core/effort.hpp"

namespace wythoff {

/// Tells how far a search has come. Throws `Cancelled` if it should stop.
using ProgressReport = std::function<void(const Progress&)>;

/// The latest result of a search that many threads may ask for. One searches at a time. The others
/// go on reading the last result, or, if they need more, wait: with progress, and free to cancel.
template <class Result>
class SharedSearch {
 public:
  using Pointer = std::shared_ptr<const Result>;

  /// A result that is `enough(result)`: the one kept, or else `search(kept or null, report)`.
  template <class Enough, class Search>
  Pointer get(const Options& options, const Enough& enough, const Search& search) {
    std::unique_lock lock(mutex_);
    while (!kept_ || !enough(*kept_)) {
      if (searching_) {
        wait_a_while(lock, options);
        continue;
      }
      searching_ = true;
      lock.unlock();
      take_turn(options, search);
      lock.lock();
    }
    return kept_;
  }

 private:
  void wait_a_while(std::unique_lock<std::mutex>& lock, const Options& options) {
    if (!options.progress) return ended_.wait(lock);
    ended_.wait_for(lock, std::chrono::milliseconds(20));
    const Progress progress = progress_;
    lock.unlock();
    if (progress.total > 0) report_progress(options, progress);
    lock.lock();
  }

  template <class Search>
  void take_turn(const Options& options, const Search& search) {
    const ProgressReport report = [&](const Progress& progress) {
      {
        const std::lock_guard lock(mutex_);
        progress_ = progress;
      }
      report_progress(options, progress);
    };
    try {
      end_turn(search(kept_.get(), report));  // only the thread whose turn it is writes `kept_`
    } catch (...) {
      end_turn(kept_);
      throw;
    }
  }

  void end_turn(Pointer result) {
    const std::lock_guard lock(mutex_);
    kept_.swap(result);
    searching_ = false;
    ended_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable ended_;
  Pointer kept_;
  bool searching_ = false;
  Progress progress_;
};

}  // namespace wythoff
