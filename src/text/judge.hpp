// The online judges' problems. A judge is a row of data, which every command reads alike.
#pragma once

#include <wythoff/game.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wythoff {

/// How a file says where its cases end.
enum class Layout {
  until_end,        ///< cases to the end of the file
  until_zeros,      ///< cases up to a closing `0 0`, or to the end
  one_case,         ///< exactly one
  counted,          ///< `T`, then `T` cases
  counted_on_board  ///< `M N`, `T`, then `T` cases with `a < M` and `b < N`
};

struct Judge {
  std::string_view name;
  Layout layout = Layout::until_end;
  Integer min_heap = 0;
  /// On a board this bounds `M` and `N`, so the heaps stay below it.
  Integer max_heap = 0;
  /// Set exactly when a case is `a b k`. The least `k` is 0.
  std::optional<Integer> max_k = {};
  /// The largest `T`, where the layout has one.
  std::optional<Integer> max_cases = {};
  /// A valid file has `a <= b` in every case.
  bool ordered = false;
  /// The word for a winning case is followed by the pairs that its moves reach.
  bool lists_moves = false;
  std::string_view winning = "1";
  std::string_view losing = "0";

  [[nodiscard]] bool has_k() const { return max_k.has_value(); }
  [[nodiscard]] bool has_count() const {
    return layout == Layout::counted || layout == Layout::counted_on_board;
  }
};

std::vector<Judge> all_judges();
std::vector<std::string_view> judge_names();

/// In any letter case. Throws `InvalidArgument`, which lists the names.
Judge find_judge(std::string_view name);

/// Visits the pairs that a judge with `lists_moves` prints, smaller heap first: the move on both
/// heaps, then on the larger, then on the smaller unless they are equal. One pair may come twice.
/// `from` has `a <= b`, and `moves` ascends, which puts the move on the larger heap last.
template <class Heaps, class MoveRange, class Visit>
void for_each_judged_move(const Heaps& from, const MoveRange& moves, Visit visit) {
  std::optional<decltype(from.a)> smaller_after;
  for (const Heaps& to : moves) {
    if (to.b == from.b) {
      smaller_after = to.a;
    } else {
      visit(std::min(to.a, to.b), std::max(to.a, to.b));
    }
  }
  if (smaller_after && from.a != from.b) visit(*smaller_after, from.b);
}

/// The same pairs, as a list.
std::vector<Position> judged_moves(const Game& game, const Position& from);

/// The whole answer to one case, with its line ends. `game` has the case's `k`.
std::string judged_answer(const Judge& judge, const Game& game, const Position& position);

}  // namespace wythoff
