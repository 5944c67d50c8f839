// The flags that say which problem the setters' commands work on.
#pragma once

#include "cli/judge_flag.hpp"

namespace wythoff::cli {

inline constexpr Flag max_heap_flag{"--max-heap", "N", "replace the judge's limit on heaps"};
inline constexpr Flag max_k_flag{"--max-k", "K", "replace the judge's limit on k"};
inline constexpr Flag max_cases_flag{"--max-cases", "T", "replace the judge's limit on cases"};
inline constexpr Flag kattis_flag{"--kattis", "", "follow Kattis: exit with 42 if good, 43 if not"};

enum KattisStatus : int { kattis_good = 42, kattis_bad = 43 };

/// --judge, a command's `own` flags, then the limits.
std::vector<Flag> with_problem_flags(std::initializer_list<Flag> own);

/// The judge, which must be given, with the limits that the flags replace.
Judge problem_from(const Arguments& arguments);

}  // namespace wythoff::cli
