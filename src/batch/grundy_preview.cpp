#include "batch/grundy_preview.hpp"

#include <map>

#include "core/heaps.hpp"
#include "game/internals.hpp"
#include "text/cases.hpp"
#include "text/position_parser.hpp"

namespace wythoff {

void prepare_grundy_for(ByteSource& source, const ColumnNames& names, const Game& game) {
  const GrundyValues& values = detail::GameInternals::values(game);
  // A search that reaches the farthest position of a row has passed the others.
  std::map<std::pair<const GrundySource*, Integer>, Integer> farthest_in_row;
  constexpr std::size_t most_rows = 1 << 16;
  try {
    PositionParser parser("", names);
    for_each_case(source, parser, [&](const Case& found) {
      if (found.k) return;
      const Position position = sorted(found.position());
      const GrundySource& covering = values.covering(position);
      covering.require_in_reach(position);
      if (!position.b.fits<std::uint32_t>() || farthest_in_row.size() == most_rows) return;
      Integer& farthest = farthest_in_row[{&covering, position.a}];
      farthest = std::max(farthest, position.b);
    });
  } catch (const std::exception&) {  // the second reading reports it, after the answers before it
  }
  std::vector<Position> positions;
  positions.reserve(farthest_in_row.size());
  for (const auto& [row, b] : farthest_in_row) positions.push_back({row.second, b});
  game.prepare_grundy(positions);
}

}  // namespace wythoff
