#pragma once

#include <wythoff/errors.hpp>
#include <wythoff/position.hpp>

#include "core/message.hpp"

namespace wythoff {

inline void require_non_negative(const Integer& x, std::string_view what = "a heap") {
  if (x.is_negative())
    throw InvalidArgument(concat(what, " cannot be negative, but is ", brief(x)));
}

inline void require_heaps(const Integer& a, const Integer& b) {
  require_non_negative(a);
  require_non_negative(b);
}

inline Position mirrored(const Position& position) { return {position.b, position.a}; }

/// The smaller heap first.
inline Position sorted(const Position& position) {
  return position.a <= position.b ? position : mirrored(position);
}

/// Lets `concat` take a position, as `(a, b)`.
inline void append(std::string& text, const Position& position) {
  text += concat('(', position.a, ", ", position.b, ')');
}

}  // namespace wythoff
