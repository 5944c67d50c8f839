#include "core/effort.hpp"

#include <wythoff/errors.hpp>

#include <algorithm>
#include <thread>

#include "core/message.hpp"

namespace wythoff {

unsigned thread_count([[maybe_unused]] unsigned requested) {
#ifdef __EMSCRIPTEN__
  return 1;  // a page opened from disk has no shared memory
#else
  return requested > 0 ? requested : std::max(1U, std::thread::hardware_concurrency());
#endif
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
