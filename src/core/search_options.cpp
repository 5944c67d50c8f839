#include "core/search_options.hpp"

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

void refuse_search(std::string_view search, const Integer& heap, std::uint64_t limit,
                   std::string_view obstacle) {
  const std::string need = concat("this needs ", search, " up to ", brief(heap));
  if (obstacle.empty())
    throw SearchLimitExceeded(concat(need, ", past the search limit of ", limit));
  if (heap > limit) throw SearchLimitExceeded(concat(need, ", but ", obstacle), false);
  throw LimitExceeded(concat(need, ", but ", obstacle));
}

}  // namespace wythoff
