#include "setter/test_case.hpp"

#include <algorithm>
#include <tuple>

#include "core/message.hpp"

namespace wythoff::setter {

bool is_smaller(const TestCase& x, const TestCase& y) {
  const auto size = [](const TestCase& z) {
    return std::tie(std::max(z.a, z.b), z.k, std::min(z.a, z.b), z.a);
  };
  return size(x) < size(y);
}

TestCases ascending(TestCases cases) {
  std::sort(cases.begin(), cases.end(), is_smaller);
  cases.erase(std::unique(cases.begin(), cases.end()), cases.end());
  return cases;
}

Game game_of(const Integer& k) { return Game({.k = k}); }

bool is_losing(const TestCase& x) { return game_of(x.k).is_losing(x.a, x.b); }

TestCase pair_case(const Integer& n, const Integer& k) {
  const auto [a, b] = game_of(k).pair(n);
  return {a, b, k};
}

std::optional<Integer> pair_number_of(const TestCase& x) {
  const Integer difference = abs(x.a - x.b);
  if (difference % (x.k + 1) != 0) return std::nullopt;
  return difference / (x.k + 1);
}

Integer largest_heap(const Judge& judge) {
  return judge.layout == Layout::counted_on_board ? judge.max_heap - 1 : judge.max_heap;
}

std::string limit_text(const Integer& limit) {
  const std::size_t zeros = limit.to_string().size() - 1;
  return zeros >= 6 && limit == pow(10, zeros) ? concat("10^", zeros) : brief(limit);
}

bool is_valid(const Judge& judge, const TestCase& x) {
  const auto& [least, most] = std::minmax(x.a, x.b);
  const bool ends_the_file = judge.layout == Layout::until_zeros && most == 0;
  return least >= judge.min_heap && most <= largest_heap(judge) && x.k >= 0 &&
         x.k <= judge.max_k.value_or(0) && !(judge.ordered && x.a > x.b) && !ends_the_file;
}

TestCases valid_cases(const Judge& judge, TestCases cases) {
  std::erase_if(cases, [&](const TestCase& x) { return !is_valid(judge, x); });
  return ascending(std::move(cases));
}

std::string case_text(const Judge& judge, const TestCase& x) {
  return judge.has_k() ? concat(x.a, ' ', x.b, ' ', x.k) : concat(x.a, ' ', x.b);
}

std::string file_opening(const Judge& judge, std::uint64_t count, const Position& corner) {
  if (judge.layout == Layout::counted_on_board) {
    return concat(corner.a + 1, ' ', corner.b + 1, '\n', count, '\n');
  }
  return judge.has_count() ? concat(count, '\n') : "";
}

std::string_view file_closing(const Judge& judge) {
  return judge.layout == Layout::until_zeros ? "0 0\n" : "";
}

std::string input_file(const Judge& judge, std::span<const TestCase> cases) {
  Position corner;
  std::string lines;
  for (const TestCase& x : cases) {
    corner = {std::max(corner.a, x.a), std::max(corner.b, x.b)};
    lines += case_text(judge, x) + '\n';
  }
  return concat(file_opening(judge, cases.size(), corner), lines, file_closing(judge));
}

std::string answer_file(const Judge& judge, std::span<const TestCase> cases) {
  std::string answers;
  for (const TestCase& x : cases) answers += judged_answer(judge, game_of(x.k), {x.a, x.b});
  return answers;
}

}  // namespace wythoff::setter
