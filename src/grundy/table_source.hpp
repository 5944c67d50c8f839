#pragma once

#include "core/turn_lock.hpp"
#include "grundy/grid.hpp"
#include "grundy/source.hpp"

namespace wythoff {

/// Any position within the search limit, from a table of all the positions below it. It keeps
/// several tables where one around them all would cost much more: a long thin one for (1, 10^7),
/// say, and a square one for (3000, 3000).
class TableSource final : public GrundySource {
 public:
  using Table = std::shared_ptr<const GrundyGrid>;

  static std::unique_ptr<const GrundySource> make(const GrundyGame& game);
  explicit TableSource(const GrundyGame& game);

  [[nodiscard]] Method method() const noexcept override { return Method::search; }
  [[nodiscard]] bool covers(const Position& /*position*/) const override { return true; }
  void require_in_reach(const Position& position) const override;
  void prepare(std::span<const Position* const> positions) const override;
  [[nodiscard]] Integer value(const Position& position) const override;
  [[nodiscard]] std::vector<Position> moves_to(const Position& from, const Integer& target,
                                               PacedProgress& progress) const override;

  /// A table that reaches `corner`, and perhaps further.
  [[nodiscard]] Table table_to(const Position& corner) const;

 private:
  [[nodiscard]] Integer bytes_for(const GridShape& shape) const;
  [[nodiscard]] bool fits_memory(const GridShape& shape) const;
  [[nodiscard]] std::vector<GridShape> largest_shapes(
      std::span<const Position* const> positions) const;
  [[nodiscard]] GridShape with_room_to_grow(const GridShape& wanted) const;
  /// Needs the lock. Null if no kept table covers `shape`.
  [[nodiscard]] const Table* kept_table(const GridShape& shape) const;
  Table kept_or_filled(const GridShape& wanted, bool may_grow) const;
  void fill_and_keep(const GridShape& shape, const ProgressReport& report) const;

  GrundyGame game_;
  std::uint64_t last_heap_;
  mutable TurnLock lock_;
  mutable std::vector<Table> tables_;  // none covers another
};

}  // namespace wythoff
