#pragma once

#include "core/turn_lock.hpp"
#include "grundy/period_prover.hpp"
#include "grundy/source.hpp"

namespace wythoff {

/// The rows of the classic game up to `max_period_row`, at any length, from their proved periods.
class PeriodSource final : public GrundySource {
 public:
  static std::unique_ptr<const GrundySource> make(const GrundyGame& game);
  explicit PeriodSource(const GrundyGame& game) : game_(game) {}

  [[nodiscard]] Method method() const noexcept override { return Method::period; }
  [[nodiscard]] bool covers(const Position& position) const override;
  [[nodiscard]] Integer value(const Position& position) const override;
  [[nodiscard]] std::vector<Position> moves_to(const Position& from, const Integer& target,
                                               PacedProgress& progress) const override;

  /// Proves the rows up to `a`, and keeps them. Throws `LimitExceeded` past `max_period_row`.
  [[nodiscard]] const PeriodicRow& row(const Integer& a) const;

 private:
  void prove_next_row() const;

  GrundyGame game_;
  mutable TurnLock lock_;
  mutable std::vector<std::unique_ptr<const PeriodicRow>> rows_;
  /// These two belong to the thread whose turn it is.
  mutable std::unique_ptr<PeriodProver> prover_;
  mutable std::size_t provers_next_row_ = 0;
};

}  // namespace wythoff
