#include "sieve/sieve_columns.hpp"

#include <wythoff/errors.hpp>

#include "sieve/sieve_lines.hpp"

namespace wythoff {
namespace {

template <class Number>
Number as_number(const Integer& x) {
  if constexpr (std::is_integral_v<Number>) {
    return x.to<Number>();
  } else {
    return x;
  }
}

/// The cells struck by the usual move on both heaps. A pair strikes a cone whose upper edge has
/// slope `s`, so along lines of that slope a cone only ever widens, and only downwards.
template <class Number>
class StruckCones {
 public:
  explicit StruckCones(const MoveSet& rules)
      : s_(as_number<Number>(rules.s)),
        k_(as_number<Number>(rules.k)),
        lines_(make_struck_lines(1, s_, rules.k + 1)) {}

  [[nodiscard]] StruckLines<Number>& lines() const { return *lines_; }

  /// Below `s*a`, a cell is under the diagonal or in the cone of pair 0.
  [[nodiscard]] Number lowest_open(std::int64_t a) const { return lines_->first_open(s_ * a); }

  void add(std::int64_t a, const Number& b) {
    lines_->strike(b, b + k_);
    if (s_ > 1 || k_ > 0) widening_.push_back({a, b});
  }

  /// Brings the lower edges up to date for column `a`, and returns the work done.
  std::size_t widen(std::int64_t a) {
    const std::size_t work = widening_.size();
    std::erase_if(widening_, [&](const Apex& apex) { return !widen(apex, a); });
    return work;
  }

 private:
  struct Apex {
    std::int64_t a;
    Number b;
  };

  /// Returns whether the cone can still strike anything new.
  bool widen(const Apex& apex, std::int64_t a) {
    const Number x = a - apex.a;
    const Number axis = apex.b + s_ * x;
    const Number widest = s_ > 1 ? s_ * a : std::max<Number>(axis - k_, a);
    if (lines_->first_open(widest) > axis) return false;
    const Number least_y = x > k_ ? (x - k_ + s_ - 1) / s_ : 1;
    lines_->strike(std::max<Number>(apex.b + least_y, widest), axis);
    return true;
  }

  Number s_;
  Number k_;
  std::unique_ptr<StruckLines<Number>> lines_;
  std::vector<Apex> widening_;
};

template <class Number>
class SieveColumnsOf final : public SieveColumns {
 public:
  SieveColumnsOf(const MoveSet& rules, const Integer& ceiling)
      : misere_(rules.misere), ceiling_(as_number<Number>(ceiling)), cones_(rules) {
    const Integer slope = rules.s + rules.k + 1;
    add_direction({1, 0}, slope, rules.s);
    for (const Step& ray : rules.rays) add_direction(ray, slope, rules.s);
    for (const Step& step : rules.steps) {
      steps_.push_back({step.p.to<std::uint32_t>(), as_number<Number>(step.q)});
    }
    if (!std::is_integral_v<Number>) {
      large_bits_ = (ceiling.bit_length() + bits_of_overhead) * (1 + directions_.size());
    }
  }

  Frontier extend(std::uint32_t last) override {
    work_ = 0;
    while (column() <= last && work_ < work_in_a_slice / (1 + large_bits_ / 1024)) add_column();
    return {column(), lowers_.size(), cones_.lowest_open(column())};
  }

  [[nodiscard]] Integer partner(std::uint32_t heap) const override { return partners_[heap]; }
  [[nodiscard]] std::uint32_t lower(std::uint32_t n) const override { return lowers_[n]; }
  [[nodiscard]] std::uint64_t large_bits() const override { return large_bits_; }

 private:
  static constexpr std::uint64_t work_in_a_slice = 1 << 16;
  static constexpr std::uint64_t bits_of_overhead = 1024;  // of a large `Integer` in a container
  static constexpr std::size_t widest_window = 64;
  static constexpr std::uint32_t no_lower = UINT32_MAX;

  struct Direction {
    std::unique_ptr<StruckLines<Number>> lines;
    bool is_shallow;  // its lines never climb back over the lowest open cell
  };
  struct Jump {
    std::uint32_t p;
    Number q;
  };

  void add_direction(const Step& ray, const Integer& slope, const Integer& s) {
    directions_.push_back({make_struck_lines(ray.p.to<std::size_t>(), as_number<Number>(ray.q),
                                             ray.p * slope + ray.q),
                           ray.q <= s * ray.p});
  }

  [[nodiscard]] std::uint32_t column() const { return partners_.size(); }

  void add_column() {
    const std::uint32_t a = column();
    if (a == lower_of_.size()) look_further_ahead();
    const bool is_lower = lower_of_[a] == no_lower;
    const Number b = is_lower ? lowest_losing(a) : Number{lower_of_[a]};
    if (b > ceiling_) throw LimitExceeded("these rules make partners too large for the sieve");
    if (is_lower) {
      // Above the diagonal, the cone of (b, a) lies inside this one.
      cones_.add(a, b);
      lowers_.push_back(a);
      note_upper(a, b);
    }
    cones_.lines().next_column();
    for (const Direction& direction : directions_) {
      if (is_lower || !direction.is_shallow) direction.lines->strike(b, b);
      direction.lines->next_column();
    }
    partners_.push_back(b);
    work_ += directions_.size();
  }

  void note_upper(std::uint32_t a, const Number& b) {
    if (b < static_cast<std::int64_t>(lower_of_.size())) {
      lower_of_[static_cast<std::size_t>(narrow(b))] = a;
    }
  }

  void look_further_ahead() {
    lower_of_.resize(column() + column() / 2 + 64, no_lower);
    for (std::uint32_t n = 0; n < lowers_.size(); ++n)
      note_upper(lowers_[n], partners_[lowers_[n]]);
  }

  Number lowest_losing(std::uint32_t a) {
    if (a == 0) return misere_ ? 1 : 0;
    work_ += cones_.widen(a);
    Number from = cones_.lowest_open(a);
    for (const Direction& direction : directions_) {
      if (direction.is_shallow) direction.lines->forget_below(from);
    }
    // The window doubles while no one direction can skip further than it reaches.
    for (std::size_t words = 1;;) {
      const BitWindow window = struck_cells(a, from, words);
      for (const std::uint64_t bits : window) {
        if (bits != UINT64_MAX) return from + std::countr_one(bits);
        from += 64;
      }
      const Number skipped_to = skip_runs(from);
      words = skipped_to - from > bits_of(window) ? 1 : std::min(2 * words, widest_window);
      from = skipped_to;
    }
  }

  Number skip_runs(const Number& from) {
    Number row = cones_.lines().first_open(from);
    for (const Direction& direction : directions_) row = direction.lines->first_open(row);
    return row;
  }

  BitWindow struck_cells(std::uint32_t a, const Number& from, std::size_t words) {
    const BitWindow window(window_.data(), words);
    std::fill(window.begin(), window.end(), 0);
    cones_.lines().draw(from, window);
    for (const Direction& direction : directions_) direction.lines->draw(from, window);
    for (const Jump& step : steps_) {
      if (step.p > a) continue;
      const Number bit = partners_[a - step.p] + step.q - from;
      if (bit >= 0 && bit < bits_of(window)) set_bits(window, narrow(bit), narrow(bit));
    }
    work_ += (directions_.size() + steps_.size()) * (1 + words / 16);
    return window;
  }

  bool misere_;
  Number ceiling_;
  std::uint64_t large_bits_ = 0;
  StruckCones<Number> cones_;
  std::vector<Direction> directions_;  // the rows, then the rays
  std::vector<Jump> steps_;

  StableList<Number> partners_;
  StableList<std::uint32_t> lowers_;
  std::vector<std::uint32_t> lower_of_;  // for each heap some way ahead, the pair that has used it
  std::array<std::uint64_t, widest_window> window_{};
  std::uint64_t work_ = 0;
};

}  // namespace

std::unique_ptr<SieveColumns> make_sieve_columns(MoveSet rules, std::uint32_t last) {
  // For s = 1, counting the cells that earlier columns strike shows that no partner comes near
  // this. Each is checked against it all the same, so a move that takes more is never needed.
  const Integer heaps = Integer(last) + 1;
  const Integer ceiling = 64 * (rules.s + rules.k + rules.steps.size() + rules.rays.size()) * heaps;
  const auto is_out_of_reach = [&](const Step& move) { return move.p > last || move.q > ceiling; };
  std::erase_if(rules.steps, is_out_of_reach);
  std::erase_if(rules.rays, is_out_of_reach);

  Integer largest = ceiling;
  for (const auto& [p, q] : rules.rays) largest = std::max(largest, heaps / p * q);
  if (largest.bit_length() > 61) return std::make_unique<SieveColumnsOf<Integer>>(rules, ceiling);
  return std::make_unique<SieveColumnsOf<std::int64_t>>(rules, ceiling);
}

}  // namespace wythoff
