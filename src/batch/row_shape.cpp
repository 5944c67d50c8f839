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
  // A digit in a gap could be part of a number, and then no trial speaks for other lines.
  for (std::string_view rest = line; !rest.empty(); rest.remove_prefix(1)) {
    if (starts_with_full_width_digit(rest)) return std::nullopt;
  }
  RowShape shape;
  shape.prefix = take_gap(line);
  while (!line.empty()) {
    line.remove_prefix(digits_length(line));
    shape.gaps.push_back(take_gap(line));
    const std::size_t gap = shape.gaps.back().size() + (line.empty() ? shape.prefix.size() : 0);
    if (gap > RowShape::max_gap || shape.gaps.size() > RowShape::max_runs) return std::nullopt;
  }
  if (shape.gaps.size() < 2) return std::nullopt;
  return shape;
}

/// What the parser makes of the line whose runs are `digits(0)`, `digits(1)` and so on, if that is
/// one case and no more.
template <class Digits>
std::optional<Case> try_line(const Parser& parser, const RowShape& shape, Digits digits) {
  std::string line = shape.prefix;
  for (std::size_t run = 0; run < shape.gaps.size(); ++run) line += digits(run) + shape.gaps[run];
  const std::unique_ptr<Parser> trial = parser.clone();
  std::string_view rest = line;
  try {
    std::optional<Case> found = trial->next(rest);
    if (rest.empty() && trial->is_between_rows()) return found;
  } catch (const InputError&) {  // the parser will say so when it comes to such a line
  }
  return std::nullopt;
}

/// The runs that come back as `a`, `b` and `k` when they count up from `first`, in three digits.
/// None if the parser makes anything else of the line.
std::vector<std::size_t> columns_read(const Parser& parser, const RowShape& shape,
                                      std::size_t first) {
  const std::optional<Case> found = try_line(
      parser, shape, [&](std::size_t run) { return concat(1000 + first + run).substr(1); });
  if (!found) return {};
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
  // In one judge's format `0 0` is no case, but the end.
  const std::optional<Case> zeros = try_line(parser, *shape, [](std::size_t) { return "0"; });
  if (!zeros) return std::nullopt;
  shape->columns = columns_read(parser, *shape, 101);
  if (shape->columns.empty()) return std::nullopt;
  shape->shuns_padding = columns_read(parser, *shape, 1) != shape->columns;
  if (std::min(shape->columns[0], shape->columns[1]) == 0)
    shape->place_column = zeros->place.column;
  return shape;
}

}  // namespace wythoff
