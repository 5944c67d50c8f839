#pragma once

#include <wythoff/terms.hpp>

namespace wythoff {

/// The Beatty sequence `floor(n * x)` of a positive `x = (p + q*sqrt(d)) / r`, exactly.
class WYTHOFF_API Beatty {
 public:
  /// Throws `InvalidArgument` if `d` is negative, `r` is 0 or `x` is not positive.
  Beatty(const Integer& p, const Integer& q, const Integer& d, const Integer& r);

  /// `floor(n * x)` for any `n >= 0`, at the cost of one square root.
  [[nodiscard]] Integer term(const Integer& n) const;

  /// `count` terms from index `from` on. Only the first costs a square root.
  [[nodiscard]] Terms terms(const Integer& from, const Integer& count) const;

  /// The sequence of `x / (x - 1)`: from index 1, it holds each positive integer that this one
  /// does not. Throws `InvalidArgument`, saying why, unless `x` is irrational and above 1.
  [[nodiscard]] Beatty complement() const;

  [[nodiscard]] bool is_rational() const noexcept { return q_ == 0; }

  /// `x` as `parse_beatty` reads it: `(1+sqrt(5))/2`.
  [[nodiscard]] std::string to_string() const;

  /// Compares values: `sqrt(8)` equals `2*sqrt(2)`.
  friend WYTHOFF_API bool operator==(const Beatty& x, const Beatty& y);

 private:
  // r is positive, and d is no square unless q and d are 0.
  Integer p_;
  Integer q_;
  Integer d_;
  Integer r_;
};

/// Prints `to_string()`.
WYTHOFF_API std::ostream& operator<<(std::ostream& out, const Beatty& beatty);

/// Reads `x` from integers, decimals, `phi`, `sqrt(...)`, brackets and `+ - * / ^`, as in
/// `(3+sqrt(13))/2`. A decimal is the rational that it spells. Throws `InvalidArgument` with the
/// column and the cause, or `LimitExceeded` on a part of more than about 1,000,000 digits, or
/// once its steps have computed about 20,000,000 digits in all. A step counts as 300 at least.
WYTHOFF_API Beatty parse_beatty(std::string_view text);

}  // namespace wythoff
