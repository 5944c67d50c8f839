#include "grundy/grundy_layer.hpp"

namespace wythoff {
namespace {

using Leap = GridRules::Leap;

constexpr std::size_t no_column = SIZE_MAX;

/// Leaves out the moves that are too long for the board.
std::vector<Leap> leaps_on(const GridShape& shape, const std::vector<Step>& moves) {
  std::vector<Leap> leaps;
  for (const auto& [down, across] : moves) {
    if (down >= shape.rows || across >= shape.columns) continue;
    leaps.push_back({down.to<std::size_t>(), across.to<std::size_t>()});
  }
  return leaps;
}

/// A ray's lines come in `down` families, by the row modulo `down`, of this many lines each.
std::uint64_t lines_in_family(const GridShape& shape, const Leap& ray) {
  return shape.columns + std::uint64_t{ray.across} * (shape.rows / ray.down);
}

/// The number of the ray's line through `(a, 0)`. Those through the rest of the row follow it.
std::size_t first_line(const GridShape& shape, const Leap& ray, std::size_t a) {
  return a % ray.down * static_cast<std::size_t>(lines_in_family(shape, ray)) +
         ray.across * (shape.rows / ray.down - a / ray.down);
}

}  // namespace

GridRules::GridRules(const MoveSet& rules, const GridShape& board)
    : shape(board),
      k(std::min<Integer>(rules.k, board.columns).to<std::uint64_t>()),
      s(std::min<Integer>(rules.s, board.columns).to<std::uint64_t>()),
      steps(leaps_on(board, rules.steps)),
      rays(leaps_on(board, rules.rays)),
      is_classic(k == 0 && s == 1 && steps.empty() && rays.empty()) {}

GridRow::GridRow(std::size_t a, std::size_t columns) : a_(a), filled_(columns - a / 64 * 64) {
  const std::size_t end = columns - a / 64 * 64;
  filled_.mark_until_blocked(0, a % 64);
  filled_.mark_until_blocked(end, (end + 63) / 64 * 64);
}

GrundyLayer::GrundyLayer(const GridRules& rules)
    : rules_(rules), columns_(rules.shape.columns), diagonals_(rules.shape.columns) {
  if (!rules.steps.empty()) column_of_.resize(rules.shape.rows, no_column);
  for (const Leap& ray : rules.rays) {
    ray_lines_.emplace_back(static_cast<std::size_t>(ray.down * lines_in_family(rules.shape, ray)));
  }
}

std::uint64_t GrundyLayer::bytes_for(const GridRules& rules) {
  std::uint64_t bytes = rules.shape.columns / 4 + sizeof(GrundyLayer);
  if (!rules.steps.empty()) bytes += rules.shape.rows * sizeof(std::size_t);
  for (const Leap& ray : rules.rays) bytes += ray.down * lines_in_family(rules.shape, ray) / 8;
  return bytes;
}

void GrundyLayer::clear() {
  columns_.clear();
  diagonals_.clear();
  left_edges_.clear();
  right_edges_.clear();
  std::fill(column_of_.begin(), column_of_.end(), no_column);
  for (Marks& lines : ray_lines_) lines.clear();
}

std::size_t GrundyLayer::place_under_any_rules(const GridRow& row) {
  const std::size_t a = row.a();
  widen_cones(a);
  const std::size_t b =
      first_free(row, [&](std::size_t w) { return reached_by_added_moves(a, w); });
  if (b >= rules_.shape.columns) return b;

  mark_column_and_diagonal(a, b);
  if (rules_.k > 0 || rules_.s > 1) {
    left_edges_.push_back({a, b, b - a});
    right_edges_.push_back({a, b, b - a});
  }
  mark_added_moves(a, b);
  // Only an added move can reach the mirror image and not the cell itself. Marking it early does no
  // harm: a cell that it can move to has another value anyway.
  if (b < rules_.shape.rows) mark_added_moves(b, a);
  return b;
}

/// The cells in word `w` of row `a` from which a step or a ray leads to this value.
std::uint64_t GrundyLayer::reached_by_added_moves(std::size_t a, std::size_t w) const {
  std::uint64_t cells = 0;
  for (const Leap& step : rules_.steps) {
    if (step.down > a || column_of_[a - step.down] == no_column) continue;
    const std::size_t b = column_of_[a - step.down] + step.across;
    if (b / 64 == w) cells |= std::uint64_t{1} << (b % 64);
  }
  for (std::size_t i = 0; i < ray_lines_.size(); ++i) {
    cells |= ray_lines_[i].bits_from(first_line(rules_.shape, rules_.rays[i], a) + 64 * w);
  }
  return cells;
}

void GrundyLayer::mark_added_moves(std::size_t a, std::size_t b) {
  if (!column_of_.empty()) column_of_[a] = b;
  for (std::size_t i = 0; i < ray_lines_.size(); ++i) {
    ray_lines_[i].mark(first_line(rules_.shape, rules_.rays[i], a) + b);
  }
}

// Measured in diagonals, a cone only widens from row to row. An edge that meets another cone stays
// inside that one for ever, and is dropped. So a diagonal is marked once, whatever k and s are.
void GrundyLayer::widen_cones(std::size_t a) {
  const auto keep_if = [](std::vector<Edge>& edges, const auto& widen) {
    std::size_t kept = 0;
    for (Edge& edge : edges) {
      if (widen(edge)) edges[kept++] = edge;
    }
    edges.resize(kept);
  };
  keep_if(left_edges_, [&](Edge& edge) { return widen_left(edge, a); });
  keep_if(right_edges_, [&](Edge& edge) { return widen_right(edge, a); });
}

bool GrundyLayer::widen_left(Edge& edge, std::size_t a) {
  const std::uint64_t down = a - edge.a;
  const std::uint64_t least_across = down <= rules_.k ? 1 : (down - rules_.k - 1) / rules_.s + 1;
  while (a + edge.reached > edge.b + least_across) {
    if (edge.reached == 0 || diagonals_.has(--edge.reached)) return false;
    diagonals_.mark(edge.reached);
  }
  return rules_.s > 1 || down <= rules_.k;
}

bool GrundyLayer::widen_right(Edge& edge, std::size_t a) {
  const std::size_t last = rules_.shape.columns - 1;
  const std::uint64_t goal = edge.b + rules_.s * (a - edge.a) + rules_.k - a;
  const std::size_t first = edge.reached + 1;
  edge.reached = static_cast<std::size_t>(std::min<std::uint64_t>(goal, last));
  return diagonals_.mark_until_blocked(first, edge.reached + 1) && rules_.s > 1 && goal < last;
}

}  // namespace wythoff
