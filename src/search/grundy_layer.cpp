#include "search/grundy_layer.hpp"

#include "core/heaps.hpp"

namespace wythoff {
namespace {

using Leap = GridRules::Leap;

constexpr std::size_t no_column = SIZE_MAX;

/// Leaves out moves on one heap, which are legal anyway, and moves too long for the board.
std::vector<Leap> leaps_on(const GridShape& shape, const std::vector<Step>& moves) {
  std::vector<Leap> leaps;
  for (const auto& [p, q] : moves) {
    for (const auto& [down, across] : {Position{p, q}, Position{q, p}}) {
      if (down == 0 || across == 0 || down >= shape.rows || across >= shape.columns) continue;
      leaps.push_back({down.to<std::size_t>(), across.to<std::size_t>()});
    }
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

GridRules::GridRules(const Rules& rules, const GridShape& board)
    : shape(board),
      k(std::min<Integer>(rules.k, board.columns).to<std::uint64_t>()),
      s(std::min<Integer>(rules.s, board.columns).to<std::uint64_t>()),
      steps(leaps_on(board, rules.steps)),
      rays(leaps_on(board, rules.rays)) {}

GrundyLayer::GrundyLayer(const GridRules& rules)
    : rules_(rules), columns_(rules.shape.columns), diagonals_(rules.shape.columns + margin) {
  if (!rules.steps.empty() || !rules.rays.empty()) column_of_.resize(rules.shape.rows, no_column);
  for (const Leap& ray : rules.rays) {
    ray_lines_.emplace_back(static_cast<std::size_t>(ray.down * lines_in_family(rules.shape, ray)));
  }
}

std::uint64_t GrundyLayer::bytes_for(const GridRules& rules) {
  std::uint64_t bytes = rules.shape.columns / 4 + sizeof(GrundyLayer);
  for (const Leap& ray : rules.rays) bytes += ray.down * lines_in_family(rules.shape, ray) / 8;
  return bytes;
}

void GrundyLayer::clear() {
  columns_.clear();
  diagonals_.clear();
  first_open_diagonal_ = 0;
  left_edges_.clear();
  right_edges_.clear();
  std::fill(column_of_.begin(), column_of_.end(), no_column);
  for (Marks& lines : ray_lines_) lines.clear();
}

std::size_t GrundyLayer::place(const GridRow& row) {
  const std::size_t a = row.a;
  const std::size_t none = rules_.shape.columns;
  if (columns_.has(a)) return none;  // the row has the value left of the main diagonal
  if (!left_edges_.empty() || !right_edges_.empty()) widen_cones(a);
  first_open_diagonal_ = diagonals_.first_unmarked_from(first_open_diagonal_ + margin) - margin;
  const std::size_t from = std::max(row.first_open, a + first_open_diagonal_);
  const std::size_t b =
      column_of_.empty() ? next_candidate(row, from) : place_among_added_moves(row, from);
  if (b >= none) return none;

  columns_.mark(b);
  diagonals_.mark(b - a + margin);
  if (rules_.k > 0 || rules_.s > 1) {
    left_edges_.push_back({a, b, b - a});
    right_edges_.push_back({a, b, b - a});
  }
  return b;
}

std::size_t GrundyLayer::next_candidate(const GridRow& row, std::size_t from) const {
  std::uint64_t before_start = (std::uint64_t{1} << (from % 64)) - 1;
  for (std::size_t b = from / 64 * 64; b < rules_.shape.columns; b += 64) {
    std::uint64_t closed = before_start | row.filled.words()[b / 64 - row.a / 64] |
                           columns_.words()[b / 64] | diagonals_.word_at(b + margin - row.a);
    for (std::size_t i = 0; i < ray_lines_.size(); ++i) {
      closed |= ray_lines_[i].word_at(first_line(rules_.shape, rules_.rays[i], row.a) + b);
    }
    if (closed != UINT64_MAX) return b + std::countr_one(closed);
    before_start = 0;
  }
  return rules_.shape.columns;
}

std::size_t GrundyLayer::place_among_added_moves(const GridRow& row, std::size_t from) {
  std::size_t b = next_candidate(row, from);
  while (b < rules_.shape.columns && steps_reach(row.a, b)) b = next_candidate(row, b + 1);
  if (b < rules_.shape.columns) mark_lines(row.a, b);
  // Only an added move can reach the mirror image and not the cell itself. Marking its lines early
  // does no harm: a cell that it can move to has another value anyway.
  if (b < rules_.shape.rows) mark_lines(b, row.a);
  return b;
}

bool GrundyLayer::steps_reach(std::size_t a, std::size_t b) const {
  return std::any_of(rules_.steps.begin(), rules_.steps.end(), [&](const Leap& step) {
    return step.down <= a && step.across <= b && column_of_[a - step.down] == b - step.across;
  });
}

void GrundyLayer::mark_lines(std::size_t a, std::size_t b) {
  column_of_[a] = b;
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
    if (edge.reached == 0 || diagonals_.has(--edge.reached + margin)) return false;
    diagonals_.mark(edge.reached + margin);
  }
  return rules_.s > 1 || down <= rules_.k;
}

bool GrundyLayer::widen_right(Edge& edge, std::size_t a) {
  const std::size_t last = rules_.shape.columns - 1;
  const std::uint64_t goal = edge.b + rules_.s * (a - edge.a) + rules_.k - a;
  const std::size_t first = edge.reached + 1;
  edge.reached = static_cast<std::size_t>(std::min<std::uint64_t>(goal, last));
  return diagonals_.mark_until_blocked(first + margin, edge.reached + margin) && rules_.s > 1 &&
         goal < last;
}

}  // namespace wythoff
