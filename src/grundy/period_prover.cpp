#include "grundy/period_prover.hpp"

#include <algorithm>
#include <stdexcept>

namespace wythoff {
namespace {

/// The least index, not below `floor`, from which `items` repeat with `period` to their end.
template <class Item>
std::size_t start_of_repeats(const std::vector<Item>& items, std::size_t period,
                             std::size_t floor) {
  WYTHOFF_ASSERT(period > 0 && period <= items.size());
  std::size_t start = items.size() - period;
  while (start > floor && items[start - 1] == items[start - 1 + period]) --start;
  return start;
}

/// Of the endless sequence that repeats the last `cycle` of `offsets`. It divides `cycle`.
std::size_t least_period(const std::vector<std::int16_t>& offsets, std::size_t cycle) {
  const auto first = offsets.end() - static_cast<std::ptrdiff_t>(cycle);
  std::size_t period = 1;
  while (cycle % period != 0 ||
         !std::equal(first + static_cast<std::ptrdiff_t>(period), offsets.end(), first)) {
    ++period;
  }
  return period;
}

}  // namespace

Integer PeriodicRow::at(const Integer& column) const {
  const Integer index = column < offsets.size()
                            ? column
                            : (column - period.preperiod) % period.period + period.preperiod;
  return column + offsets[index.to<std::size_t>()];
}

ValueWindow ValueWindow::negatives() {
  ValueWindow window;
  for (int offset = lowest; offset < 0; ++offset) window.add(offset);
  return window;
}

int ValueWindow::mex(const ValueWindow& x, const ValueWindow& y, const ValueWindow& z) {
  for (std::size_t i = 0; i < size; ++i) {
    const std::uint64_t taken = x.words_[i] | y.words_[i] | z.words_[i];
    if (taken != UINT64_MAX) return static_cast<int>(64 * i) + std::countr_one(taken) + lowest;
  }
  throw std::logic_error("a Grundy value is above its window");
}

ValueWindow ValueWindow::shifted() const {
  ValueWindow next;
  for (std::size_t i = 0; i + 1 < size; ++i) next.words_[i] = words_[i] >> 1 | words_[i + 1] << 63;
  next.words_.back() = words_.back() >> 1;
  return next;
}

/// Takes the row through the rest of `columns_`, and leaves them as the next row will see them.
void PeriodProver::advance(Carry& carry, std::vector<std::int16_t>& offsets) {
  for (std::size_t n = offsets.size(); n < columns_.size(); ++n) {
    Column& column = columns_[n];
    const int offset = ValueWindow::mex(carry.used, column.straight, column.diagonal);
    offsets.push_back(static_cast<std::int16_t>(offset));
    column.straight.add(offset);
    column.diagonal.add(offset);
    carry.used.add(offset);
    if (!carry.used.has_lowest()) throw std::logic_error("a Grundy value is below its window");
    carry.used = carry.used.shifted();
    column.diagonal = std::exchange(carry.diagonal, column.diagonal.shifted());
  }
}

PeriodicRow PeriodProver::next_row() {
  const std::vector<Column> cycle(columns_.begin() + static_cast<std::ptrdiff_t>(start_),
                                  columns_.end());
  columns_.resize(start_);

  // At the start of every cycle the lower rows are in the same state. Wait until this row is too.
  Carry carry;
  std::vector<std::int16_t> offsets;
  std::vector<Carry> seen;
  advance(carry, offsets);
  while (std::find(seen.begin(), seen.end(), carry) == seen.end()) {
    seen.push_back(carry);
    columns_.insert(columns_.end(), cycle.begin(), cycle.end());
    advance(carry, offsets);
  }
  const std::size_t state_period =
      cycle.size() * (seen.end() - std::find(seen.begin(), seen.end(), carry));

  const std::size_t period = least_period(offsets, state_period);
  const std::size_t preperiod = start_of_repeats(offsets, period, 0);
  const std::size_t state_start = std::max(start_, preperiod);
  start_ = start_of_repeats(columns_, state_period, state_start);
  columns_.resize(start_ + state_period);
  offsets.resize(preperiod + period);
  offsets.shrink_to_fit();
  return {{period, preperiod, state_start + state_period}, std::move(offsets)};
}

}  // namespace wythoff
