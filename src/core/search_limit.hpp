#pragma once

#include <wythoff/errors.hpp>

#include "core/effort.hpp"
#include "core/message.hpp"

namespace wythoff {

/// Throws if `heap` is past the search limit, or past `ceiling`, which no search limit lifts.
inline void require_searchable(const Integer& heap, const Options& options,
                               std::uint64_t default_limit, std::uint64_t ceiling,
                               std::string_view search) {
  if (heap > ceiling) {
    const std::string cause =
        concat("this needs ", search, " up to ", brief(heap), ", but none can pass ", ceiling);
    const std::uint64_t limit = options.search_limit.value_or(default_limit);
    if (limit >= ceiling) throw LimitExceeded(cause);
    throw SearchLimitExceeded(concat(cause, ". For smaller ones the search limit is ", limit));
  }
  require_within_search_limit(heap, options, default_limit, search);
}

}  // namespace wythoff
