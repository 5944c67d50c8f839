#include "core/effort.hpp"

#include <wythoff/errors.hpp>

#include "core/message.hpp"
#include "platform/machine.hpp"

namespace wythoff {

unsigned thread_count(unsigned requested) {
  return requested > 0 && platform::has_threads() ? requested : platform::cores();
}

void report_progress(const Options& options, const Progress& progress) {
  if (options.progress && !options.progress(progress)) throw Cancelled();
}

std::uint64_t require_within_search_limit(const Integer& heap, const Options& options,
                                          std::uint64_t default_limit, std::string_view search) {
  const std::uint64_t limit = options.search_limit.value_or(default_limit);
  if (heap > limit) {
    throw SearchLimitExceeded(concat("this needs ", search, " up to ", brief(heap),
                                     ", past the search limit of ", limit));
  }
  return heap.to<std::uint64_t>();
}

}  // namespace wythoff
