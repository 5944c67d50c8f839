#include "game/grundy_values.hpp"

#include "core/heaps.hpp"
#include "core/rules_check.hpp"
#include "core/search_limit.hpp"
#include "grundy/grundy_fill.hpp"
#include "platform/machine.hpp"

namespace wythoff {

Method GrundyValues::method(const Position& position) const {
  const bool is_known_zero = position.a > 0 && solver_.method() == Method::formula &&
                             solver_.is_losing(position.a, position.b);
  return is_known_zero ? Method::formula : method_up_to(position);
}

Method GrundyValues::method_up_to(const Position& position) const {
  if (position.a == 0) return Method::formula;  // one heap is a game of Nim
  const bool has_period = position.a <= max_period_row && is_classic(rules_);
  // A short row is found sooner in a table.
  return has_period && position.b > std::min(limit(), default_limit) ? Method::period
                                                                     : Method::search;
}

Integer GrundyValues::value(const Position& position) const {
  const auto& [a, b] = position;
  const Method known_by = method(position);
  if (known_by == Method::formula) return a == 0 ? b : 0;
  if (known_by == Method::period) return periodic_value(a, b);
  if (is_zero_past_table(position)) return 0;
  const auto grid = grid_to(position);
  return grid->at(a.to<std::size_t>(), b.to<std::size_t>());
}

bool GrundyValues::is_zero_past_table(const Position& position) const {
  // A move to (0, 0) wins, which saves a long sieve before the refusal.
  if (position.b <= limit() || rules_.allows(position, {0, 0})) return false;
  try {
    return solver_.is_losing(position.a, position.b);
  } catch (const LimitExceeded&) {
    return false;
  }
}

Period GrundyValues::period(const Integer& row) const {
  if (!is_classic(rules_)) throw InvalidArgument("periods are proved for the classic game only");
  if (row > max_period_row) {
    throw LimitExceeded(
        concat("periods are proved for rows up to ", max_period_row, ", but not for ", brief(row)));
  }
  return periodic_row(row.to<std::size_t>())->period;
}

GridShape GrundyValues::shape_to(const Position& corner) const {
  require_searchable(corner.b, options_, default_limit, GrundyGrid::largest_heap, "a Grundy table");
  return {corner.a.to<std::size_t>() + 1, corner.b.to<std::size_t>() + 1};
}

std::shared_ptr<const GrundyGrid> GrundyValues::grid_to(const Position& corner) const {
  const GridShape wanted = shape_to(corner);
  return grid_.get(
      options_, [&](const GrundyGrid& grid) { return grid.shape().covers(wanted); },
      [&](const GrundyGrid* kept, const ProgressReport& report) {
        return fill_grid(rules_, shape_to_fill(wanted, kept), thread_count(options_.threads),
                         report);
      });
}

/// A table cannot be extended. So a side that must grow does so by a quarter at least, and all the
/// tables for a rising series of questions cost a few times the last one.
GridShape GrundyValues::shape_to_fill(const GridShape& wanted, const GrundyGrid* kept) const {
  const auto bytes_for = [&](const GridShape& shape) {
    return bytes_to_fill(rules_, shape, thread_count(options_.threads));
  };
  if (kept != nullptr) {
    const auto grown = [&](std::uint64_t side, std::uint64_t least) {
      const std::uint64_t most = std::min(limit(), GrundyGrid::largest_heap) + 1;
      return static_cast<std::size_t>(
          side >= least ? side : std::clamp(side + side / 4 + 64, least, most));
    };
    const std::size_t columns = grown(kept->shape().columns, wanted.columns);
    const GridShape roomy{std::min(grown(kept->shape().rows, wanted.rows), columns), columns};
    if (bytes_for(roomy) <= platform::memory_bytes() / 4) return roomy;
  }
  if (bytes_for(wanted) > platform::memory_bytes()) {
    throw LimitExceeded(concat("a Grundy table up to ",
                               Position{wanted.rows - 1, wanted.columns - 1}, " needs ",
                               bytes_for(wanted) / 1'000'000, " MB, but this machine has only ",
                               platform::memory_bytes() / 1'000'000, " MB of memory"));
  }
  return wanted;
}

std::shared_ptr<const PeriodicRow> GrundyValues::periodic_row(std::size_t row) const {
  const auto prove_one_more = [&](const Rows* kept, const ProgressReport& report) {
    // If the last try ran out of memory, the prover is gone and the rows start again.
    auto rows = std::make_shared<Rows>(prover_ ? *kept : Rows());
    report({"Grundy periods", rows->size(), row + 1});
    auto prover = prover_ ? std::move(prover_) : std::make_unique<PeriodProver>();
    rows->push_back(std::make_shared<PeriodicRow>(prover->next_row()));
    if (rows->size() <= max_period_row) prover_ = std::move(prover);
    return rows;
  };
  const auto has_row = [&](const Rows& rows) { return row < rows.size(); };
  return rows_.get(options_, has_row, prove_one_more)->at(row);
}

}  // namespace wythoff
