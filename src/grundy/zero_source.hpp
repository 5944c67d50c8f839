#pragma once

#include <wythoff/errors.hpp>

#include "grundy/source.hpp"

namespace wythoff {

/// The losing positions (P-positions) have value 0, and the game's solver reaches further than any
/// table.
class ZeroSource final : public GrundySource {
 public:
  static std::unique_ptr<const GrundySource> make(const GrundyGame& game) {
    return game.moves.only_adds_moves() ? std::make_unique<ZeroSource>(game) : nullptr;
  }
  explicit ZeroSource(const GrundyGame& game) : game_(game) {}

  [[nodiscard]] Method method() const noexcept override { return game_.solver.method(); }

  [[nodiscard]] bool covers(const Position& position) const override {
    return !game_.solver.searched_to(position) && game_.solver.is_losing(position.a, position.b);
  }

  /// A solver that searches is asked only where a table would refuse.
  [[nodiscard]] bool covers_after_search(const Position& position) const override {
    if (position.b <= game_.search_limit() || !game_.solver.searched_to(position)) return false;
    // A move to (0, 0) wins, which saves a long sieve before the refusal.
    if (game_.moves.allows(position, {0, 0})) return false;
    try {
      return game_.solver.is_losing(position.a, position.b);
    } catch (const LimitExceeded&) {
      return false;
    }
  }

  /// All that it knows of the values one move away is that none is 0.
  [[nodiscard]] bool covers_moves(const Position& from, const Integer& target) const override {
    return target == 0 && covers(from);
  }

  [[nodiscard]] Integer value(const Position& /*position*/) const override { return 0; }

  [[nodiscard]] std::vector<Position> moves_to(const Position& /*from*/, const Integer& /*target*/,
                                               PacedProgress& /*progress*/) const override {
    return {};
  }

 private:
  GrundyGame game_;
};

}  // namespace wythoff
