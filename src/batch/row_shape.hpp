#pragma once

#include <vector>

#include "text/parser.hpp"

namespace wythoff {

/// A line with its runs of digits taken out. The kernels read lines of one shape, and know nothing
/// else of the format: the parser has said what such a line means.
struct RowShape {
  static constexpr std::size_t max_runs = 32;
  /// Also for the last gap and the prefix together.
  static constexpr std::size_t max_gap = 8;

  std::string prefix;
  /// What follows each run. The last has the line end.
  std::vector<std::string> gaps;
  /// The runs that hold `a`, `b` and, if the file has it, `k`.
  std::vector<std::size_t> columns;
  /// Three digits that start with 0 are for the parser, as in `1,000`.
  bool shuns_padding = false;
  /// The column of each case's `Place`, unless another run comes before the heaps.
  std::optional<std::uint64_t> place_column = {};
};

/// The shape of the line that starts `text`, if `parser`, which is between rows, reads every line
/// of that shape as one case. It finds out by trying such lines on a clone.
std::optional<RowShape> learn_shape(const Parser& parser, std::string_view text);

}  // namespace wythoff
