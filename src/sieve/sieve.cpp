#include "sieve/sieve.hpp"

#include <wythoff/errors.hpp>

#include <algorithm>
#include <chrono>

#include "core/effort.hpp"
#include "core/message.hpp"
#include "core/search_limit.hpp"

namespace wythoff {

Sieve::Sieve(const MoveSet& rules, Options options)
    : options_(std::move(options)),
      last_heap_(static_cast<std::uint32_t>(
          std::min<std::uint64_t>(options_.search_limit.value_or(default_limit), largest_heap))),
      columns_(make_sieve_columns(rules, last_heap_)) {
  constexpr std::uint64_t most_large_bits = std::uint64_t{1} << 35;  // 4 GiB
  if (const std::uint64_t bits = columns_->large_bits(); bits > 0) {
    last_heap_ = std::min(last_heap_, static_cast<std::uint32_t>(most_large_bits / bits));
  }
}

void Sieve::require_in_reach(const Integer& heap) const {
  if (heap <= last_heap_) return;
  require_searchable(heap, options_, default_limit, largest_heap, "a sieve");
  throw LimitExceeded(concat("this needs a sieve up to ", brief(heap),
                             ", and with these rules it can hold no heap past ", last_heap_));
}

std::uint32_t Sieve::reach_heap(const Integer& heap) {
  require_in_reach(heap);
  const auto wanted = heap.to<std::uint32_t>();
  while (!has_reached(wanted)) {
    report_progress(options_, {"sieving", std::min(heaps_.load(), wanted), wanted + 1});
    work_or_wait(wanted);
  }
  return wanted;
}

std::uint32_t Sieve::reach_pair(const Integer& n) {
  while (pairs_.load(std::memory_order_acquire) <= n) {
    const SieveColumns::Frontier known = frontier();
    if (known.pairs > n) break;
    // A pair uses one or two heaps, so the smaller heap of pair n is from `least` to 2n.
    const Integer least = n - known.pairs + known.heaps;
    if (least > last_heap_) require_in_reach(2 * n);
    report_progress(options_, {"sieving", known.pairs, n.to<std::uint64_t>() + 1});
    work_or_wait(least.to<std::uint32_t>());
  }
  return n.to<std::uint32_t>();
}

SieveColumns::Frontier Sieve::frontier() const {
  const std::lock_guard lock(mutex_);
  return frontier_;
}

/// Returns soon either way, so that every thread can report progress and be cancelled.
void Sieve::work_or_wait(std::uint32_t heap) {
  std::unique_lock lock(mutex_);
  if (frontier_.heaps > heap) return;
  if (failure_) std::rethrow_exception(failure_);
  if (busy_) {
    slice_done_.wait_for(lock, std::chrono::milliseconds(20));
    return;
  }
  busy_ = true;
  lock.unlock();
  try {
    // A little more than was asked, or rising questions would each come back for one column.
    auto reached = columns_->extend(std::min(heap + std::min(heap / 8, 4096U), last_heap_));
    lock.lock();
    frontier_ = std::move(reached);
    pairs_.store(frontier_.pairs, std::memory_order_release);
    heaps_.store(frontier_.heaps, std::memory_order_release);
  } catch (...) {
    lock.lock();
    failure_ = std::current_exception();
  }
  busy_ = false;
  slice_done_.notify_all();
}

}  // namespace wythoff
