#include "cli/problem_flags.hpp"

#include <wythoff/errors.hpp>

#include "core/message.hpp"

namespace wythoff::cli {
namespace {

/// The hard cases grow in number and in length with the limit's digits.
constexpr int most_limit_digits = 1000;

std::optional<Integer> limit_from(const Arguments& arguments, const Flag& flag, int least) {
  std::optional<Integer> limit = arguments.number(flag);
  if (limit && (*limit < least || *limit > pow(10, most_limit_digits))) {
    throw InvalidArgument(concat(flag.name, " must be from ", least, " to 10^", most_limit_digits,
                                 ", but is ", brief(*limit)));
  }
  return limit;
}

}  // namespace

std::vector<Flag> with_problem_flags(std::initializer_list<Flag> own) {
  std::vector<Flag> flags{judge_flag};
  flags.insert(flags.end(), own);
  flags.insert(flags.end(), {max_heap_flag, max_k_flag, max_cases_flag});
  return flags;
}

Judge problem_from(const Arguments& arguments) {
  std::optional<Judge> judge = judge_from(arguments);
  if (!judge) throw UsageError("name the problem's format, as in --judge poj1067");
  if (const auto limit = limit_from(arguments, max_heap_flag, 1)) judge->max_heap = *limit;
  if (const auto limit = limit_from(arguments, max_k_flag, 0)) {
    if (!judge->has_k()) throw UsageError(concat("--max-k: ", judge->name, " has no k"));
    judge->max_k = limit;
  }
  if (const auto limit = arguments.word(max_cases_flag, 1)) {
    if (judge->layout == Layout::one_case && *limit > 1) {
      throw UsageError(concat("--max-cases: ", judge->name, " has one case in a file"));
    }
    judge->max_cases = *limit;
  }
  return *judge;
}

}  // namespace wythoff::cli
