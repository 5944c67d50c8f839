#pragma once

#include <wythoff/errors.hpp>

#include <cstdint>

#include "core/message.hpp"

namespace wythoff {

/// Lines and columns count from 1, and a column is a character.
struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;

  friend bool operator==(const Place&, const Place&) = default;
};

/// `FILE:LINE:COLUMN: cause`
inline std::string placed(std::string_view file, Place place, std::string_view cause) {
  return concat(file, ':', place.line, ':', place.column, ": ", cause);
}

/// A fault in a file's text.
class InputError : public InvalidArgument {
 public:
  InputError(std::string_view file, Place place, std::string_view cause)
      : InvalidArgument(placed(file, place, cause)) {}
};

}  // namespace wythoff
