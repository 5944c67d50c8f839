#pragma once

#include <wythoff/rules.hpp>

#include "core/shared_search.hpp"
#include "core/solver.hpp"
#include "grundy/grundy_grid.hpp"
#include "grundy/period_prover.hpp"

namespace wythoff {

/// The Grundy values of one game in normal play: picks the method, and keeps what searches find.
/// Positions have `0 <= a <= b`. All calls are thread-safe.
class GrundyValues {
 public:
  static constexpr std::uint64_t default_limit = 30'000;

  /// All three must outlive it.
  GrundyValues(const Rules& rules, const Options& options, const Solver& solver)
      : rules_(rules), options_(options), solver_(solver) {}

  [[nodiscard]] const Rules& rules() const { return rules_; }

  [[nodiscard]] Method method(const Position& position) const;
  /// How the values of all the positions that `position` can move to are known.
  [[nodiscard]] Method method_up_to(const Position& position) const;

  [[nodiscard]] Integer value(const Position& position) const;
  /// Whether it is past the limit of tables but known to lose: a sieve reaches further than they.
  [[nodiscard]] bool is_zero_past_table(const Position& position) const;
  /// For the classic game and `row <= max_period_row`. The column may be the smaller heap.
  [[nodiscard]] Integer periodic_value(const Integer& row, const Integer& column) const {
    return periodic_row(row.to<std::size_t>())->at(column);
  }
  [[nodiscard]] Period period(const Integer& row) const;

  /// The shape of a table that reaches `corner`. Throws if that is past a limit.
  [[nodiscard]] GridShape shape_to(const Position& corner) const;
  /// A table that reaches `corner`, and perhaps further.
  [[nodiscard]] std::shared_ptr<const GrundyGrid> grid_to(const Position& corner) const;

 private:
  using Rows = std::vector<std::shared_ptr<const PeriodicRow>>;

  [[nodiscard]] std::uint64_t limit() const {
    return options_.search_limit.value_or(default_limit);
  }
  [[nodiscard]] GridShape shape_to_fill(const GridShape& wanted, const GrundyGrid* kept) const;
  [[nodiscard]] std::shared_ptr<const PeriodicRow> periodic_row(std::size_t row) const;

  const Rules& rules_;
  const Options& options_;
  const Solver& solver_;
  mutable SharedSearch<GrundyGrid> grid_;
  mutable SharedSearch<Rows> rows_;
  /// Belongs to the thread that searches for `rows_`.
  mutable std::unique_ptr<PeriodProver> prover_;
};

}  // namespace wythoff
