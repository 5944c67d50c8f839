#include <algorithm>

#include "plot/picture.hpp"
#include "text/rules_text.hpp"

namespace wythoff::plot {
namespace {

/// Only formulas are known to keep to two lines. A far pair gives their slope to 12 digits or so.
std::optional<double> limiting_slope(const Game& game, const std::vector<Cell>& losing) {
  if (game.method() != Method::formula || losing.size() < 5) return std::nullopt;
  constexpr std::uint64_t far = 1'000'000'000'000;
  const auto [a, b] = game.pair(Integer(far) * far);
  return static_cast<double>((b * far / a).to<std::uint64_t>()) / static_cast<double>(far);
}

}  // namespace

std::vector<Cell> losing_cells(const Game& game, std::size_t side, std::uint64_t pairs) {
  // With their number known, no pair past the last one on the board is searched for.
  const auto all = game.count(0, 0, side - 1, side - 1).to<std::size_t>();
  std::vector<Cell> cells;
  if (all == 0 || pairs == 0) return cells;
  for (const auto& [a, b] : game.pairs()) {
    if (b < side) {
      cells.push_back({a.to<std::size_t>(), b.to<std::size_t>()});
      if (a != b) cells.push_back({b.to<std::size_t>(), a.to<std::size_t>()});
    }
    if (cells.size() == all || --pairs == 0) break;
  }
  return cells;
}

Picture losing_picture(const Game& game, std::size_t side) {
  const std::vector<Cell> losing = losing_cells(game, side);
  std::vector<std::optional<std::size_t>> column_in_row(side);
  for (const auto& [a, b] : losing) column_in_row[b] = a;
  const auto paint_row = [column_in_row](std::size_t b, std::span<Shade> row) {
    std::fill(row.begin(), row.end(), first_own_shade);
    if (const auto a = column_in_row[b]) row[*a] = losing_shade;
  };
  return {.title = "Losing positions",
          .rules = game_title(game.rules()),
          .side = side,
          .palette = {0xffffff, 0x14457b, 0xeff2f6},
          .paint_row = paint_row,
          .losing = losing,
          .only_losing = true,
          .keys = {{first_own_shade, "winning"}},
          .slope = limiting_slope(game, losing)};
}

}  // namespace wythoff::plot
