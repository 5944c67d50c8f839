#pragma once

#include <wythoff/export.h>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

namespace wythoff {

namespace detail {

/// The 128-bit integers, where the compiler has them.
template <class T>
#ifdef __SIZEOF_INT128__
concept DoubleWord = std::is_same_v<T, __int128_t> || std::is_same_v<T, __uint128_t>;
#else
concept DoubleWord = false;
#endif

template <class T>
concept Word = std::is_integral_v<T> && !std::is_same_v<T, bool> && !DoubleWord<T>;

struct Big;

}  // namespace detail

/// An exact signed integer of any size. Magnitudes below 2^64 are inline and never allocate;
/// larger ones are immutable and shared, so a copy is O(1) and safe across threads.
class WYTHOFF_API Integer {
 public:
  Integer() noexcept = default;

  /// Implicit from every built-in integer but `bool`; never from floating point or text.
  template <detail::Word T>
  Integer(T value) noexcept : word_(static_cast<std::uint64_t>(+value)) {
    if constexpr (std::is_signed_v<T>) {
      negative_ = value < 0;
      if (negative_) word_ = 0 - word_;
    }
  }

  template <detail::DoubleWord T>
  Integer(T value)
      : Integer(join(static_cast<std::conditional_t<(T{0} - 1 < 0), std::int64_t, std::uint64_t>>(
                         value >> 64),
                     static_cast<std::uint64_t>(value))) {}

  /// Plain digits in base 10 or 16, with no sign and no limit on length. See also `parse_integer`.
  static Integer from_digits(std::string_view digits, int base = 10);

  /// In base 10 or 16.
  [[nodiscard]] std::string to_string(int base = 10) const;

  template <detail::Word T>
  [[nodiscard]] bool fits() const noexcept {
    // In brackets, since <windows.h> has a macro of that name.
    constexpr auto largest = static_cast<std::uint64_t>((std::numeric_limits<T>::max)());
    return !big_ && (negative_ ? std::is_signed_v<T> && word_ - 1 <= largest : word_ <= largest);
  }

  /// Throws `LimitExceeded` unless the value fits.
  template <detail::Word T>
  [[nodiscard]] T to() const {
    if (!fits<T>()) throw_does_not_fit();
    return static_cast<T>(negative_ ? 0 - word_ : word_);
  }

  [[nodiscard]] bool is_negative() const noexcept { return negative_; }

  /// The bits in the magnitude; 0 for zero.
  [[nodiscard]] std::uint64_t bit_length() const noexcept;

  friend Integer operator+(const Integer& x, const Integer& y) {
    if (both_unsigned_words(x, y) && x.word_ + y.word_ >= x.word_) return x.word_ + y.word_;
    return add(x, y);
  }
  friend Integer operator-(const Integer& x, const Integer& y) {
    if (both_unsigned_words(x, y) && x.word_ >= y.word_) return x.word_ - y.word_;
    return subtract(x, y);
  }
  friend Integer operator-(const Integer& x) { return subtract(0, x); }
  friend WYTHOFF_API Integer operator*(const Integer& x, const Integer& y);
  /// `/` and `%` round towards zero, like the built-in ones. Both throw `InvalidArgument` on 0.
  friend WYTHOFF_API Integer operator/(const Integer& x, const Integer& y);
  friend WYTHOFF_API Integer operator%(const Integer& x, const Integer& y);
  /// Exclusive or, in two's complement: the Nim-sum.
  friend WYTHOFF_API Integer operator^(const Integer& x, const Integer& y);

  Integer& operator+=(const Integer& y) { return *this = *this + y; }
  Integer& operator-=(const Integer& y) { return *this = *this - y; }
  Integer& operator*=(const Integer& y) { return *this = *this * y; }
  Integer& operator/=(const Integer& y) { return *this = *this / y; }
  Integer& operator%=(const Integer& y) { return *this = *this % y; }
  Integer& operator^=(const Integer& y) { return *this = *this ^ y; }
  Integer& operator++() { return *this += 1; }
  Integer& operator--() { return *this -= 1; }
  Integer operator++(int) { return ++*this - 1; }
  Integer operator--(int) { return --*this + 1; }

  friend std::strong_ordering operator<=>(const Integer& x, const Integer& y) noexcept {
    return both_unsigned_words(x, y) ? x.word_ <=> y.word_ : compare(x, y);
  }
  friend bool operator==(const Integer& x, const Integer& y) noexcept {
    return (x <=> y) == std::strong_ordering::equal;
  }

 private:
  friend struct detail::Big;
  friend struct std::hash<Integer>;

  static bool both_unsigned_words(const Integer& x, const Integer& y) noexcept {
    return !x.big_ && !y.big_ && !x.negative_ && !y.negative_;
  }
  static Integer join(const Integer& high, std::uint64_t low);
  static Integer add(const Integer& x, const Integer& y);
  static Integer subtract(const Integer& x, const Integer& y);
  static std::strong_ordering compare(const Integer& x, const Integer& y) noexcept;
  [[noreturn]] void throw_does_not_fit() const;

  std::uint64_t word_ = 0;  // the magnitude, unless `big_` is set
  bool negative_ = false;
  std::shared_ptr<const detail::Big> big_;  // set exactly when the magnitude passes 64 bits
};

WYTHOFF_API std::ostream& operator<<(std::ostream& out, const Integer& x);

WYTHOFF_API Integer abs(const Integer& x);

/// The quotient rounded down, whatever the signs.
WYTHOFF_API Integer floor_div(const Integer& x, const Integer& y);

/// The square root rounded down. Throws `InvalidArgument` below 0.
WYTHOFF_API Integer isqrt(const Integer& x);

/// Throws `InvalidArgument` on a negative exponent, and `LimitExceeded` past about 2^32 bits.
WYTHOFF_API Integer pow(const Integer& base, const Integer& exponent);

/// The longest number that `parse_integer` reads.
inline constexpr std::size_t max_digits = 10'000'000;

/// Reads a non-negative integer as people write one: `7`, `1_000`, `1e18`, `2^64-1`.
/// Throws `InvalidArgument` with the cause, or `LimitExceeded` past `max_digits`.
WYTHOFF_API Integer parse_integer(std::string_view text);

}  // namespace wythoff

template <>
struct WYTHOFF_API std::hash<wythoff::Integer> {
  std::size_t operator()(const wythoff::Integer& x) const noexcept;
};
