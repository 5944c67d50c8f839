// Moves, pairs, partners and counts.
#include <algorithm>

#include "bindings.hpp"
#include "long_calls.hpp"

namespace wythoff::python {

struct MoveRange {
  Moves moves;
  bool quick;       // whether reading them is; see `is_quick`
  py::object game;  // kept alive for the sake of its `progress` callback
};

template <>
inline constexpr bool is_bound<MoveRange> = true;

namespace {

MoveRange winning_moves(const Game& game, const Integer& a, const Integer& b) {
  const bool quick = is_quick(game, std::max(a, b));
  return {without_gil_unless(quick, [&] { return game.winning_moves(a, b); }), quick,
          py::cast(game, py::return_value_policy::reference)};
}

py::object explain(const Game& game, const Integer& a, const Integer& b) {
  const bool quick = is_quick(game, std::max(a, b));
  const Explanation why = without_gil_unless(quick, [&] { return game.explain(a, b); });
  return record("Explanation", why.losing, to_string(why.method), why.searched_to, why.nearest,
                why.n,
                MoveRange{why.moves, quick, py::cast(game, py::return_value_policy::reference)});
}

Iterator<Pairs> pairs(const Game& game, const Integer& start) {
  const bool quick = is_quick(game, start);
  return {without_gil_unless(quick, [&] { return game.pairs(start); }), quick};
}

/// Wraps a query of `Game` on integers, so that it lets other threads run if it may take long.
template <class Result, class... Integers>
auto releasing_gil(Result (Game::*query)(Integers...) const) {
  return [query](const Game& game, Integers... arguments) {
    return without_gil_unless((is_quick(game, arguments) && ...),
                              [&] { return (game.*query)(arguments...); });
  };
}

std::string show_moves(const MoveRange& range) {
  return "<Moves: " + range.moves.count().to_string() + " in all>";
}

void bind_moves(py::module_& module) {
  Iterator<Moves>::bind(module, "_MoveIterator", from_position);
  Iterator<Pairs>::bind(module, "_PairIterator", from_position);
  bind_class<MoveRange>(module, "Moves",
                        R"(The positions that winning moves reach, ascending.

They are computed as they are read, since there can be astronomically many.

>>> moves = Game(s=2).winning_moves(10**30, 10**30)
>>> next(iter(moves)), moves.count() > 10**29
((0, 0), True)
)")
      .def(
          "__iter__",
          [](const MoveRange& range) { return Iterator<Moves>(range.moves, range.quick); },
          py::keep_alive<0, 1>())
      .def("__bool__", [](const MoveRange& range) { return !range.moves.empty(); })
      .def("__repr__", show_moves)
      .def("__reduce__", refuse_pickling)
      .def(
          "empty", [](const MoveRange& range) { return range.moves.empty(); },
          "Whether there is none.")
      .def(
          "count", [](const MoveRange& range) { return range.moves.count(); },
          "How many there are. Does not visit them.");
}

}  // namespace

void bind_questions(py::module_& module, py::class_<Game>& game) {
  using namespace py::literals;
  bind_moves(module);
  game.def("winning_moves", winning_moves, "a"_a, "b"_a,
           R"(The losing positions (P-positions) that one move reaches.

>>> list(Game().winning_moves(5, 8))
[(4, 7), (5, 3)]
)");
  game.def("explain", explain, "a"_a, "b"_a, R"(Why a position wins or loses, as an `Explanation`.

>>> why = Game().explain(6, 11)
>>> why.losing, why.nearest, why.n
(False, (6, 10), 4)
)");
  game.def("pair", releasing_gil(&Game::pair), "n"_a,
           R"(Losing pair `n`, with a <= b, counted in order of a from 0.

>>> Game().pair(4)
(6, 10)
)");
  game.def("pairs", pairs, "start"_a = 0, py::keep_alive<0, 1>(),
           R"(An endless iterator over the losing pairs from number `start`.

>>> from itertools import islice
>>> list(islice(Game().pairs(), 4))
[(0, 0), (1, 2), (3, 5), (4, 7)]
)");
  game.def("partner", releasing_gil(&Game::partner), "x"_a, R"(The one y that makes (x, y) losing.

>>> Game().partner(6)
10
)");
  game.def("count", releasing_gil(&Game::count), "x1"_a, "y1"_a, "x2"_a, "y2"_a,
           R"(The losing positions in the rectangle with these opposite corners, edges included.

>>> Game().count(0, 0, 5, 5)
5
)");
}

}  // namespace wythoff::python
