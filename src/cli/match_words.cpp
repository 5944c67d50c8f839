#include "cli/match_words.hpp"

#include "core/heaps.hpp"

namespace wythoff::cli {
namespace {

/// What may be taken from the two heaps in one move.
std::string takes_from_both(const Rules& rules) {
  std::string words = "the same number from both";
  if (rules.s > 1) {
    words = concat("x from one and y from the other with 0 < x <= y <= ", rules.s, 'x',
                   rules.k > 0 ? concat(" + ", rules.k) : "");
  } else if (rules.k > 0) {
    words = concat("amounts at most ", rules.k, " apart from both");
  }
  for (const auto& [p, q] : rules.steps) {
    words += concat(",\nor ", p, " from one and ", q, " from the other");
  }
  for (const auto& [p, q] : rules.rays) {
    words +=
        concat(",\nor a multiple of ", p, " from one and that multiple of ", q, " from the other");
  }
  return words;
}

}  // namespace

std::string how_to_play(const Rules& rules) {
  return concat("Take any number of stones from one heap,\nor ", takes_from_both(rules),
                ".\nWhoever takes the last stone ", rules.misere ? "loses" : "wins",
                ".\nType the position to move to, as a b; or hint, undo, help or quit.\n"
                "On the board, Q is the position and * marks each move.\n");
}

std::string stones_taken(const Position& from, const Position& to, std::string_view first,
                         std::string_view second) {
  const Integer x = from.a - to.a;
  const Integer y = from.b - to.b;
  if (x == y) return concat(x, " from both");
  if (x == 0 || y == 0) return concat(x + y, " from ", y == 0 ? first : second);
  return concat(x, " from ", first, " and ", y, " from ", second);
}

std::string why_illegal(const Game& game, const Position& from, const Position& to) {
  if (to == from) return "A move must take at least one stone.";
  if (to.a > from.a || to.b > from.b) {
    return concat(
        "A heap cannot grow: ", to.a > from.a ? concat("a has ", from.a) : concat("b has ", from.b),
        '.', game.allows(from, mirrored(to)) ? " Type a first, then b." : "");
  }
  return concat("That takes ", stones_taken(from, to), ". A move on two heaps takes\n",
                takes_from_both(game.rules()), '.');
}

}  // namespace wythoff::cli
