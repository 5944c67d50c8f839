// A move wins exactly when it turns a part's value g into g ^ (the Nim-sum).
#include "game/solve_sum.hpp"

#include <algorithm>

#include "core/heaps.hpp"

namespace wythoff {
namespace {

/// Calls `work`, and names the part in a refusal.
template <class Work>
auto about_part(std::size_t part, const Work& work) {
  const auto named = [&](const std::exception& error) {
    return concat("part ", part + 1, ": ", error.what());
  };
  try {
    return work();
  } catch (const SearchLimitExceeded& error) {
    throw SearchLimitExceeded(named(error));
  } catch (const LimitExceeded& error) {
    throw LimitExceeded(named(error));
  }
}

/// Under any rules a Nim heap plays like a position with one heap empty.
Position as_sorted_position(const Part& part) {
  const auto* position = std::get_if<Position>(&part);
  Position heaps = position != nullptr ? sorted(*position) : Position{0, std::get<Integer>(part)};
  require_heaps(heaps.a, heaps.b);
  return heaps;
}

/// Lists `moves` from `as_sorted_position(part)` in the form and order of `part`.
void list_moves(Sum& sum, std::size_t index, const Part& part, std::vector<Position> moves) {
  const auto* position = std::get_if<Position>(&part);
  if (position != nullptr && position->a > position->b) {
    for (Position& to : moves) to = mirrored(to);
  }
  std::sort(moves.begin(), moves.end());
  for (const Position& to : moves) {
    sum.moves.push_back({index, position != nullptr ? Part(to) : Part(to.b)});
  }
}

/// Refuses before any table, or fills one table for all the parts whose method is a search.
void prepare_table(const GrundyValues& values, const std::vector<Position>& positions,
                   const std::vector<Method>& methods) {
  Position corner;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (methods[i] != Method::search) continue;
    about_part(i, [&] { return values.shape_to(positions[i]); });
    corner = {std::max(corner.a, positions[i].a), std::max(corner.b, positions[i].b)};
  }
  if (corner.a > 0) static_cast<void>(values.grid_to(corner));
}

std::vector<Position> moves_in_table(const GrundyValues& values, const Position& from,
                                     const Integer& target) {
  std::vector<Position> moves;
  const auto grid = values.grid_to(from);
  for (const Position& cell : grid->cells_with(target.to<std::size_t>(), values.shape_to(from))) {
    if (values.rules().allows(from, cell)) moves.push_back(cell);
    if (cell.a != cell.b && values.rules().allows(from, mirrored(cell))) {
      moves.push_back(mirrored(cell));
    }
  }
  return moves;
}

/// For the classic game, where row `a` has a value `g` in one of the columns `g - a..g + 2a`.
std::vector<Position> moves_in_periodic_rows(const GrundyValues& values, const Position& from,
                                             const Integer& target) {
  std::vector<Position> moves;
  const auto consider = [&](const Integer& a, const Integer& b) {
    if (b >= 0 && values.periodic_value(a, b) == target) moves.push_back({a, b});
  };
  for (Integer a = 0; a < from.a; ++a) {
    consider(a, from.b);
    consider(a, from.b - (from.a - a));
  }
  const Integer last = std::min(target + 2 * from.a, from.b - 1);
  for (Integer b = target - from.a; b <= last; ++b) consider(from.a, b);
  return moves;
}

std::vector<Position> moves_to_value(const GrundyValues& values, const Position& from,
                                     const Integer& target, Method method) {
  if (method == Method::search) return moves_in_table(values, from, target);
  if (method == Method::period) return moves_in_periodic_rows(values, from, target);
  if (from.a == 0 && target < from.b) return {{0, target}};
  return {};
}

void add_winning_moves(Sum& sum, const GrundyValues& values, const std::vector<Part>& parts,
                       const std::vector<Position>& positions) {
  std::vector<Method> methods;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    // A value is at most the number of stones, and a move takes one at least.
    const bool is_out_of_reach = (sum.values[i] ^ sum.value) >= positions[i].a + positions[i].b;
    methods.push_back(is_out_of_reach ? Method::formula : values.method_up_to(positions[i]));
  }
  prepare_table(values, positions, methods);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Integer target = sum.values[i] ^ sum.value;
    list_moves(sum, i, parts[i], moves_to_value(values, positions[i], target, methods[i]));
    sum.method = std::max(sum.method, methods[i]);
  }
}

}  // namespace

Sum solve_sum(const GrundyValues& values, const std::vector<Part>& parts) {
  Sum sum;
  std::vector<Position> positions;
  std::vector<Method> methods;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    positions.push_back(as_sorted_position(parts[i]));
    methods.push_back(about_part(i, [&] { return values.method(positions[i]); }));
    sum.method = std::max(sum.method, methods[i]);
    if (methods[i] == Method::search && values.is_zero_past_table(positions[i])) {
      methods[i] = Method::formula;  // needs no table
    }
  }
  prepare_table(values, positions, methods);
  for (const Position& position : positions) {
    sum.values.push_back(values.value(position));
    sum.value ^= sum.values.back();
  }
  sum.losing = sum.value == 0;
  if (!sum.losing) add_winning_moves(sum, values, parts, positions);
  return sum;
}

}  // namespace wythoff
