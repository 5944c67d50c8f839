// The cells of value g are the losing positions of the board that is left when those of all lower
// values are taken away. So each value is a sieve: row by row, it takes the first open cell that
// can reach none of its earlier cells.
#pragma once

#include <wythoff/rules.hpp>

#include "search/grundy_grid.hpp"
#include "search/grundy_marks.hpp"

namespace wythoff {

/// `Rules` in words, cut down to what matters on one board.
struct GridRules {
  /// `down` rows and `across` columns, both positive.
  struct Leap {
    std::size_t down;
    std::size_t across;
  };

  GridRules(const Rules& rules, const GridShape& board);

  GridShape shape;
  std::uint64_t k;
  std::uint64_t s;
  /// Each in both directions.
  std::vector<Leap> steps;
  std::vector<Leap> rays;
};

/// The cells of one row that have a value so far.
struct GridRow {
  std::size_t a;
  /// The first column with no value; `columns` or more once the row is full.
  std::size_t first_open;
  /// Bit `i` is column `a / 64 * 64 + i`.
  Marks filled;
};

/// The sieve for one value.
class GrundyLayer {
 public:
  explicit GrundyLayer(const GridRules& rules);

  /// About how much memory one takes.
  static std::uint64_t bytes_for(const GridRules& rules);

  /// Starts again, for another value.
  void clear();

  /// The column of `row` that has this value, or `columns` if no open one does. Rows must come in
  /// order, and only full ones may be left out.
  std::size_t place(const GridRow& row);

 private:
  /// A side of the cone of cells that reach the cell `(a, b)` by a move on both heaps. It has come
  /// as far as the diagonal `reached`.
  struct Edge {
    std::size_t a;
    std::size_t b;
    std::size_t reached;
  };

  /// Diagonal `d = b - a` is bit `d + margin`, so that a scan may start left of the main one.
  static constexpr std::size_t margin = 64;

  [[nodiscard]] std::size_t next_candidate(const GridRow& row, std::size_t from) const;
  std::size_t place_among_added_moves(const GridRow& row, std::size_t from);
  [[nodiscard]] bool steps_reach(std::size_t a, std::size_t b) const;
  void mark_lines(std::size_t a, std::size_t b);
  void widen_cones(std::size_t a);
  bool widen_left(Edge& edge, std::size_t a);
  bool widen_right(Edge& edge, std::size_t a);

  const GridRules& rules_;
  Marks columns_;
  Marks diagonals_;
  std::size_t first_open_diagonal_ = 0;
  std::vector<Edge> left_edges_;
  std::vector<Edge> right_edges_;
  /// With added moves: the column of each row's cell, on either side of the main diagonal.
  std::vector<std::size_t> column_of_;
  std::vector<Marks> ray_lines_;
};

}  // namespace wythoff
