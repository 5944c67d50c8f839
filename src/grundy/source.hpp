#pragma once

#include <span>

#include "core/search_options.hpp"
#include "core/solver.hpp"

namespace wythoff {

/// The game whose values a source gives. All that it refers to outlives the source.
struct GrundyGame {
  static constexpr std::uint64_t default_limit = 30'000;

  const MoveSet& moves;
  const Options& options;
  const Solver& solver;

  [[nodiscard]] std::uint64_t search_limit() const {
    return options.search_limit.value_or(default_limit);
  }
};

/// One way to know Grundy values (nim-values). A position has `0 <= a <= b`, and is the cell in row
/// `a` and column `b`. All calls are thread-safe.
class GrundySource {
 public:
  virtual ~GrundySource() = default;

  /// The label that answers from this source carry.
  [[nodiscard]] virtual Method method() const noexcept = 0;

  /// Whether the value of `position` is for this source to give, or to refuse. Does no search.
  [[nodiscard]] virtual bool covers(const Position& position) const = 0;
  /// The same, for the further positions that only a search shows to be covered.
  [[nodiscard]] virtual bool covers_after_search(const Position& /*position*/) const {
    return false;
  }
  /// The same for `moves_to`, which needs the values one move away as well.
  [[nodiscard]] virtual bool covers_moves(const Position& from, const Integer& /*target*/) const {
    return covers(from);
  }

  // The rest are for positions that the source covers.

  /// Throws at once what `value` or `moves_to` would refuse `position` with.
  virtual void require_in_reach(const Position& /*position*/) const {}
  /// Does the search for many positions at once. Passes over those that are out of reach.
  virtual void prepare(std::span<const Position* const> /*positions*/) const {}

  [[nodiscard]] virtual Integer value(const Position& position) const = 0;
  /// All the positions of value `target` that one move reaches, in any order.
  [[nodiscard]] virtual std::vector<Position> moves_to(const Position& from, const Integer& target,
                                                       PacedProgress& progress) const = 0;
};

/// Gives null for a game that the source does not know. src/grundy/values.cpp lists these.
using GrundySourceFactory = std::unique_ptr<const GrundySource> (*)(const GrundyGame&);

}  // namespace wythoff
