// What every search does with its `Options`.
#pragma once

#include <wythoff/integer.hpp>
#include <wythoff/options.hpp>

namespace wythoff {

/// The threads to use, at least 1, where 0 asks for one a core.
unsigned thread_count(unsigned requested);

/// Throws `Cancelled` if the caller wants to stop.
void report_progress(const Options& options, const Progress& progress);

/// `heap` as a word. Throws `SearchLimitExceeded`, naming `search`, if it is past the limit.
std::uint64_t require_within_search_limit(const Integer& heap, const Options& options,
                                          std::uint64_t default_limit, std::string_view search);

}  // namespace wythoff
