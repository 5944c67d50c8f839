#include "batch/row_shape.hpp"

#include "text/characters.hpp"

namespace wythoff {
namespace {

/// The first line with its line end, or nothing if it has none.
std::string_view first_whole_line(std::string_view text) {
  const std::size_t length = line_length(text);
  if (length == text.size()) return {};
  const std::size_t after_returns = std::min(text.find_first_not_of('\r', length), text.size());
  return text.substr(0,
                     (text.substr(after_returns).starts_with('\n') ? after_returns : length) + 1);
}

std::string take_gap(std::string_view& line) {
  const std::string_view gap = line.substr(0, line.find_first_of("0123456789"));
  line.remove_prefix(gap.size());
  return std::string(gap);
}

std::optional<RowShape> outline_of(std::string_view line) {
  RowShape shape;
  shape.prefix = take_gap(line);
  while (!line.empty()) {
    line.remove_prefix(digits_length(line));
    shape.gaps.push_back(take_gap(line));
    const std::size_t gap = shape.gaps.back().size() + (line.empty() ? shape.prefix.size() : 0);
    if (gap > RowShape::max_gap || shape.gaps.size() > RowShape::max_runs) return std::nullopt;
  }
  if (shape.gaps.size() < 2) return std::nullopt;
  // In `1e5`, `2^6` and `1.0` it depends on the digits what the number is.
  for (const std::string& gap : shape.gaps) {
    if (gap.find_first_of("^*.") != std::string::npos || gap == "e" || gap == "E")
      return std::nullopt;
  }
  return shape;
}

/// The runs that come back as `a`, `b` and `k` when they count up from `first`, in three digits.
/// None if the parser makes anything else of the line.
std::vector<std::size_t> columns_read(const Parser& parser, const RowShape& shape,
                                      std::size_t first) {
  std::string line = shape.prefix;
  for (std::size_t run = 0; run < shape.gaps.size(); ++run) {
    line += concat(concat(1000 + first + run).substr(1), shape.gaps[run]);
  }
  const std::unique_ptr<Parser> trial = parser.clone();
  std::string_view rest = line;
  std::optional<Case> found;
  try {
    found = trial->next(rest);
  } catch (const InputError&) {
    return {};
  }
  if (!found || !rest.empty() || !trial->is_between_rows()) return {};

  std::vector<Integer> numbers{found->position.a, found->position.b};
  if (found->k) numbers.push_back(*found->k);
  std::vector<std::size_t> columns;
  for (const Integer& number : numbers) {
    if (number < first || number >= first + shape.gaps.size()) return {};
    columns.push_back(number.to<std::size_t>() - first);
  }
  return columns;
}

}  // namespace

std::optional<RowShape> learn_shape(const Parser& parser, std::string_view text) {
  constexpr std::size_t longest_row = 1024;
  std::optional<RowShape> shape = outline_of(first_whole_line(text.substr(0, longest_row)));
  if (!shape) return std::nullopt;
  shape->columns = columns_read(parser, *shape, 101);
  if (shape->columns.empty()) return std::nullopt;
  shape->shuns_padding = columns_read(parser, *shape, 1) != shape->columns;
  return shape;
}

}  // namespace wythoff
