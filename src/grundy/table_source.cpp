#include "grundy/table_source.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <shared_mutex>

#include "core/heaps.hpp"
#include "grundy/fill.hpp"
#include "platform/machine.hpp"

namespace wythoff {
namespace {

/// A table may have this many times the cells that its largest question needs.
constexpr std::uint64_t most_waste = 4;

GridShape shape_to(const Position& corner) {
  return {corner.a.to<std::size_t>() + 1, corner.b.to<std::size_t>() + 1};
}

GridShape around(const GridShape& x, const GridShape& y) {
  return {std::max(x.rows, y.rows), std::max(x.columns, y.columns)};
}

/// What the kept tables may take together.
std::uint64_t bytes_to_keep() { return platform::memory_bytes() / 4 * 3; }

}  // namespace

std::unique_ptr<const GrundySource> TableSource::make(const GrundyGame& game) {
  return game.moves.only_adds_moves() ? std::make_unique<TableSource>(game) : nullptr;
}

TableSource::TableSource(const GrundyGame& game)
    : game_(game), last_heap_(std::min(game.search_limit(), GrundyGrid::largest_heap)) {}

Integer TableSource::bytes_for(const GridShape& shape) const {
  return bytes_to_fill(game_.moves, shape, thread_count(game_.options.threads));
}

bool TableSource::fits_memory(const GridShape& shape) const {
  // A few megabytes are not worth a question to the operating system.
  return shape.cells() < 1'000'000 || bytes_for(shape) <= platform::memory_bytes();
}

void TableSource::require_in_reach(const Position& position) const {
  std::string obstacle;
  if (position.b > GrundyGrid::largest_heap) {
    obstacle = concat("none can pass ", GrundyGrid::largest_heap);
  } else if (const GridShape shape = shape_to(position); !fits_memory(shape)) {
    obstacle =
        concat("one that reaches ", position, " takes ", bytes_for(shape) / 1'000'000,
               " MB of memory, and there is only ", platform::memory_bytes() / 1'000'000, " MB");
  } else if (position.b <= last_heap_) {
    return;
  }
  refuse_search("a Grundy table", position.b, game_.search_limit(), obstacle);
}

/// The shapes of those positions in reach that lie below no other, from the fewest rows to the
/// most.
std::vector<GridShape> TableSource::largest_shapes(
    std::span<const Position* const> positions) const {
  std::map<std::size_t, std::size_t> columns_by_rows;  // the columns fall as the rows rise
  for (const Position* position : positions) {
    if (position->b > last_heap_) continue;
    const GridShape shape = shape_to(*position);
    auto next = columns_by_rows.lower_bound(shape.rows);
    if (next != columns_by_rows.end() && next->second >= shape.columns) continue;
    if (!fits_memory(shape)) continue;
    next = columns_by_rows.insert_or_assign(next, shape.rows, shape.columns);
    while (next != columns_by_rows.begin() && std::prev(next)->second <= shape.columns) {
      columns_by_rows.erase(std::prev(next));
    }
  }
  std::vector<GridShape> shapes;
  const std::shared_lock reading(lock_);
  for (const auto& [rows, columns] : columns_by_rows) {
    if (kept_table({rows, columns}) == nullptr) shapes.push_back({rows, columns});
  }
  return shapes;
}

/// Neighbouring shapes share a table if that has no more cells than the two would have apart, so
/// the whole never costs more than its parts.
void TableSource::prepare(std::span<const Position* const> positions) const {
  std::vector<GridShape> plan;
  std::uint64_t largest_part = 0;  // in the last table of the plan
  for (const GridShape& part : largest_shapes(positions)) {
    largest_part = std::max(largest_part, part.cells());
    const GridShape both = plan.empty() ? part : around(plan.back(), part);
    if (!plan.empty() && both.cells() <= plan.back().cells() + part.cells() &&
        both.cells() <= most_waste * largest_part && fits_memory(both)) {
      plan.back() = both;
    } else {
      plan.push_back(part);
      largest_part = part.cells();
    }
  }
  std::uint64_t bytes = 0;
  for (const GridShape& shape : plan) {
    const bool is_first = bytes == 0;
    bytes += GrundyGrid::bytes_for(shape);
    if (!is_first && bytes > bytes_to_keep()) break;  // it would push out those just filled
    kept_or_filled(shape, is_first);
  }
}

Integer TableSource::value(const Position& position) const {
  if (position.b <= last_heap_) {
    const GridShape shape = shape_to(position);
    const std::shared_lock reading(lock_);
    if (const Table* table = kept_table(shape))
      return (*table)->at(shape.rows - 1, shape.columns - 1);
  }
  const Table table = table_to(position);
  return table->at(position.a.to<std::size_t>(), position.b.to<std::size_t>());
}

std::vector<Position> TableSource::moves_to(const Position& from, const Integer& target,
                                            PacedProgress& progress) const {
  const Table table = table_to(from);
  const auto [rows, columns] = shape_to(from);
  std::vector<Position> moves;
  for (std::size_t a = 0; a < rows; ++a) {
    progress.add_work(columns + 64);
    const std::size_t b = table->column_with(target.to<std::size_t>(), a, columns);
    if (b >= columns) continue;
    if (game_.moves.allows(from, {a, b})) moves.push_back({a, b});
    if (a != b && game_.moves.allows(from, {b, a})) moves.push_back({b, a});
  }
  return moves;
}

TableSource::Table TableSource::table_to(const Position& corner) const {
  require_in_reach(corner);
  return kept_or_filled(shape_to(corner), true);
}

const TableSource::Table* TableSource::kept_table(const GridShape& shape) const {
  for (const Table& table : tables_) {
    if (table->shape().covers(shape)) return &table;
  }
  return nullptr;
}

TableSource::Table TableSource::kept_or_filled(const GridShape& wanted, bool may_grow) const {
  Table found;
  const auto is_kept = [&] {
    const std::shared_lock reading(lock_);
    if (const Table* table = kept_table(wanted)) found = *table;
    return found != nullptr;
  };
  lock_.work_until(game_.options, is_kept, [&](const ProgressReport& report) {
    fill_and_keep(may_grow ? with_room_to_grow(wanted) : wanted, report);
  });
  return found;
}

/// A table cannot be extended. So where `wanted` lies a little outside a kept table, a side that
/// must grow does so by a quarter at least, and a rising series of questions costs a few times its
/// last table.
GridShape TableSource::with_room_to_grow(const GridShape& wanted) const {
  const auto cells_with = [&](const Table& kept) { return around(kept->shape(), wanted).cells(); };
  const auto nearest = std::min_element(
      tables_.begin(), tables_.end(),
      [&](const Table& x, const Table& y) { return cells_with(x) < cells_with(y); });
  if (nearest == tables_.end() || cells_with(*nearest) / most_waste > wanted.cells()) return wanted;

  const GridShape& kept = (*nearest)->shape();
  // Small tables grow faster than that, as a few more rows of them cost next to nothing.
  const std::uint64_t bonus = std::min<std::uint64_t>(64, 2'000'000 / wanted.columns);
  const auto grown = [&](std::uint64_t side, std::uint64_t least) {
    return static_cast<std::size_t>(
        side >= least ? side : std::clamp(side + side / 4 + bonus, least, last_heap_ + 1));
  };
  const std::size_t columns = grown(kept.columns, wanted.columns);
  const GridShape roomy{std::min(grown(kept.rows, wanted.rows), columns), columns};
  return bytes_for(roomy) <= platform::memory_bytes() / 4 ? roomy : wanted;
}

void TableSource::fill_and_keep(const GridShape& shape, const ProgressReport& report) const {
  Integer bytes = bytes_for(shape);
  for (const Table& table : tables_) bytes += GrundyGrid::bytes_for(table->shape());
  if (bytes > bytes_to_keep()) {
    const std::lock_guard writing(lock_);
    tables_.clear();
  }
  Table filled = fill_grid(game_.moves, shape, thread_count(game_.options.threads), report);
  const std::lock_guard writing(lock_);
  std::erase_if(tables_, [&](const Table& table) { return shape.covers(table->shape()); });
  tables_.push_back(std::move(filled));
}

}  // namespace wythoff
