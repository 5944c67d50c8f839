#include <algorithm>

#include "sequences/antidiagonal.hpp"
#include "sequences/streams.hpp"

namespace wythoff {
namespace {

void fill_with_grundy(Term& term, const Game& game, const Integer& a, const Integer& b) {
  term.value = game.grundy(a, b);
  term.method = game.grundy_method(a, b);
}

/// The greatest smaller heap and the greatest larger heap among the cells `first` to `last`.
Position reach_of(const AntidiagonalCell& first, const AntidiagonalCell& last) {
  const Integer start = first.antidiagonal();
  const Integer end = last.antidiagonal();
  if (start == end) {
    return {std::min({first.column, last.row, end / 2}), std::max(first.column, last.row)};
  }
  const Integer before_end = std::min(start + 1 == end ? first.column : end, (end - 1) / 2);
  return {std::max(before_end, std::min(last.row, end / 2)), end};
}

}  // namespace

TermStream grundy_row(const Game& game, const Integer& row, const Indices& /*indices*/) {
  return [game, row](Term& term) { fill_with_grundy(term, game, row, term.n); };
}

TermStream grundy_diagonal(const Game& game, const Indices& indices) {
  static_cast<void>(game.grundy(indices.last, indices.last));  // one table serves every term
  return [game](Term& term) { fill_with_grundy(term, game, term.n, term.n); };
}

TermStream grundy_antidiagonals(const Game& game, const Indices& indices) {
  const auto first = AntidiagonalCell::number(indices.first);
  const auto [a, b] = reach_of(first, AntidiagonalCell::number(indices.last));
  // A losing corner may be answered with no table, so a run then asks for the cell beside it.
  const bool is_losing = game.grundy(a, b) == 0;
  if (is_losing && a > 0 && indices.first != indices.last) static_cast<void>(game.grundy(a + 1, b));
  return [game, cell = first](Term& term) mutable {
    fill_with_grundy(term, game, cell.row, cell.column);
    cell = cell.next();
  };
}

}  // namespace wythoff
