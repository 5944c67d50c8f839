// What is drawn on the part of the board in view. Answers are relative to the window's corner, so
// they are small wherever it lies.
#include <algorithm>

#include "core/heaps.hpp"
#include "core/rules_check.hpp"
#include "questions.hpp"

namespace wythoff::board {
namespace {

/// Its cells are numbered `row * columns + column`, where `a` runs along a row.
struct Window {
  Position corner;
  int columns = 0;
  int rows = 0;

  [[nodiscard]] int size() const { return columns * rows; }
  [[nodiscard]] Position at(int cell) const {
    return {corner.a + cell % columns, corner.b + cell / columns};
  }
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Window, corner, columns, rows)

constexpr int line_units = 1024;  // to a cell

/// The shallow line `b = a / r` at both sides of the window, in `line_units` above its lowest row.
/// Pairs have `B(n) = s*A(n) + t*n` and share out the integers, so `r*r = (s + k)*r + s`.
std::vector<int> shallow_line(const Rules& rules, const Position& corner, int columns) {
  const Integer c = rules.s + rules.k;
  const Integer far = 4096 * line_units;  // a line that falls out of sight may stop here
  std::vector<int> heights;
  for (const int column : {0, columns}) {
    const Integer a = (corner.a + column) * line_units;
    const Integer b = (isqrt((c * c + 4 * rules.s) * a * a) - c * a) / (2 * rules.s);
    heights.push_back(std::clamp(b - corner.b * line_units, -far, far).to<int>());
  }
  return heights;
}

}  // namespace

Json ask_legal(const Game& game, const Json& request) {
  const Window window = request.at("window");
  const Position from = request.at("from");
  std::vector<int> cells;
  for (int cell = 0; cell < window.size(); ++cell) {
    if (game.rules().allows(from, window.at(cell))) cells.push_back(cell);
  }
  return cells;
}

Json ask_losing(const Game& game, const Json& request) {
  const Window window = request.at("window");
  std::vector<int> cells;
  for (int column = window.columns - 1; column >= 0; --column) {  // a refusal comes first
    const Integer row = game.partner(window.corner.a + column) - window.corner.b;
    if (row >= 0 && row < window.rows) cells.push_back(row.to<int>() * window.columns + column);
  }
  return cells;
}

Json ask_lines(const Game& game, const Json& request) {
  if (has_added_moves(game.rules())) return nullptr;
  const Window window = request.at("window");
  return {{"units", line_units},
          {"shallow", shallow_line(game.rules(), window.corner, window.columns)},
          {"steep", shallow_line(game.rules(), mirrored(window.corner), window.rows)}};
}

Json ask_grundy(const Game& game, const Json& request) {
  if (game.rules().misere) return nullptr;
  const Window window = request.at("window");
  if (window.size() <= 0) throw InvalidArgument("the window is empty");
  std::vector<Integer> values(window.size());
  for (int cell = window.size() - 1; cell >= 0; --cell) {  // the far corner's search serves all
    const auto [a, b] = window.at(cell);
    values[cell] = game.grundy(a, b);
  }
  const Integer least = *std::min_element(values.begin(), values.end());
  std::vector<int> excess;
  excess.reserve(values.size());
  for (const Integer& value : values) excess.push_back((value - least).to<int>());
  return {{"least", least}, {"excess", excess}};
}

}  // namespace wythoff::board
