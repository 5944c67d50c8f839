// The lines above a file's first position: is one a title, a header, or a row gone wrong?
#pragma once

#include <optional>
#include <string>

#include "text/fields.hpp"

namespace wythoff {

/// Which fields of a row hold what. The defaults are those of a file with no header.
struct Columns {
  std::size_t count = 2;
  std::size_t a = 0;
  std::size_t b = 1;
  std::optional<std::size_t> k = {};
  /// Set where other columns may hold anything, so that only the header can tell.
  std::optional<Separator> separator = {};

  [[nodiscard]] std::size_t used() const { return k ? 3 : 2; }
  /// The fields up to the last that is used.
  [[nodiscard]] std::size_t needed() const;
};

/// A part of a line, and what is wrong with it.
struct Flaw {
  std::string_view field;
  std::string cause;
};

struct Header {
  Columns columns;
  Separator separator;
  /// What to report if the next row shows that this is indeed a header.
  std::optional<Flaw> flaw;
};

/// The line as a header, if it names columns `a` and `b`.
std::optional<Header> read_header(FieldSplitter& line, bool allows_k);

/// Whether the line starts with a number, or has digits and no letters: a row, sound or not.
bool looks_like_row(FieldSplitter& line);

/// What makes a line that starts with no number likelier a damaged row than a title: `NA,5`.
std::optional<Flaw> damage_in(FieldSplitter& line);

/// Why `field` is no number, given the cause that `parse_integer` found.
std::string why_not_a_number(std::string_view field, std::string_view cause);

}  // namespace wythoff
