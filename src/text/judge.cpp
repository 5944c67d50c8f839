#include "text/judge.hpp"

#include "core/heaps.hpp"
#include "text/characters.hpp"

namespace wythoff {

std::vector<Judge> all_judges() {
  return {
      {.name = "poj1067", .max_heap = 1'000'000'000},
      {.name = "hdu1527", .max_heap = 1'000'000'000},
      {.name = "p2252", .layout = Layout::one_case, .max_heap = 1'000'000'000},
      {.name = "hdu5973", .max_heap = pow(10, 100)},
      {.name = "hdu2177",
       .layout = Layout::until_zeros,
       .max_heap = 1'000'000,
       .ordered = true,
       .lists_moves = true},
      {.name = "hdu6869",
       .layout = Layout::counted,
       .min_heap = 1,
       .max_heap = 100'000'000,
       .max_k = 100'000'000,
       .max_cases = 100'000},
      {.name = "51nod1072",
       .layout = Layout::counted,
       .min_heap = 1,
       .max_heap = 2'000'000,
       .max_cases = 10'000,
       .winning = "A",
       .losing = "B"},
      {.name = "51nod1185",
       .layout = Layout::counted,
       .min_heap = 1,
       .max_heap = pow(10, 18),
       .max_cases = 10'000,
       .winning = "A",
       .losing = "B"},
      {.name = "cowcheck",
       .layout = Layout::counted_on_board,
       .max_heap = 1'000'000,
       .max_cases = 1'000,
       .winning = "Bessie",
       .losing = "Farmer John"},
  };
}

std::vector<std::string_view> judge_names() {
  std::vector<std::string_view> names;
  for (const Judge& judge : all_judges()) names.push_back(judge.name);
  return names;
}

Judge find_judge(std::string_view name) {
  std::string names;
  for (const Judge& judge : all_judges()) {
    if (equals_in_any_case(name, judge.name)) return judge;
    names += concat(names.empty() ? "" : ", ", judge.name);
  }
  throw InvalidArgument(concat(quote(name), " is not a judge; there are ", names));
}

std::vector<Position> judged_moves(const Game& game, const Position& from) {
  const Position heaps = sorted(from);
  std::vector<Position> reached;
  for_each_judged_move(heaps, game.winning_moves(heaps.a, heaps.b),
                       [&](const Integer& a, const Integer& b) { reached.push_back({a, b}); });
  return reached;
}

std::string judged_answer(const Judge& judge, const Game& game, const Position& position) {
  if (game.is_losing(position.a, position.b)) return concat(judge.losing, '\n');
  std::string answer = concat(judge.winning, '\n');
  if (judge.lists_moves) {
    for (const auto& [a, b] : judged_moves(game, position)) answer += concat(a, ' ', b, '\n');
  }
  return answer;
}

}  // namespace wythoff
