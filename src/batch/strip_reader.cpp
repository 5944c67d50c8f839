#include "batch/strip_reader.hpp"

#include <algorithm>

#include "core/bytes.hpp"

namespace wythoff {
namespace {

/// The rows before the first whose cell fails `holds(start, end)`.
template <class Test>
std::size_t rows_where(const NumberColumn& column, Test holds) {
  for (std::size_t row = 0, cell = 0; row < column.rows; ++row, cell += column.stride) {
    if (!holds(column.starts[cell], column.ends[cell])) return row;
  }
  return column.rows;
}

}  // namespace

const Rows& StripReader::read(const RowShape& shape, std::string_view text, std::size_t start,
                              std::size_t bytes, std::uint64_t most) {
  const std::string_view strip = strip_at(text, start, std::min(bytes, CellIndex::max_bytes));
  rows_.count = static_cast<std::size_t>(
      std::min<std::uint64_t>({index_.build(shape, strip), most, Rows::capacity}));
  rows_.has_k = shape.has_k;
  rows_.numbers = shape.columns.size() - (shape.has_k ? 1 : 0);

  // One pass over all cells is vector code, and often saves a pass over each column.
  Lengths all{INT16_MAX, 0};
  const Offset* const starts = index_.starts();
  const Offset* const ends = index_.ends();
  for (std::size_t cell = 0; cell < rows_.count * shape.cells.size(); ++cell) {
    const auto length = static_cast<Offset>(ends[cell] - starts[cell]);
    all = {std::min(all.shortest, length), std::max(all.longest, length)};
  }
  for (std::size_t index = 0; index < shape.cells.size() && rows_.count > 0; ++index) {
    read_cells(shape, index, strip.data(), all);
  }
  rows_.bytes = index_.bytes_in(rows_.count);
  return rows_;
}

/// Whole masks of text, with room to look behind. At the ends of `text` that takes a copy.
std::string_view StripReader::strip_at(std::string_view text, std::size_t start,
                                       std::size_t bytes) {
  const std::string_view wanted = text.substr(start, (bytes + 63) / 64 * 64);
  if (start >= NumberColumn::look_behind && wanted.size() % 64 == 0) return wanted;
  char* const copy = std::fill_n(copy_.data(), NumberColumn::look_behind, '\0');
  const std::size_t size = (wanted.size() + 63) / 64 * 64;
  std::fill(std::copy(wanted.begin(), wanted.end(), copy), copy + size, '\0');
  return {copy, size};
}

void StripReader::read_cells(const RowShape& shape, std::size_t index, const char* text,
                             Lengths all) {
  using Content = RowShape::Cell::Content;
  const RowShape::Cell& cell = shape.cells[index];
  const int lead = static_cast<int>(cell.lead.size());
  const int fixed = lead + static_cast<int>(cell.trail.size());
  NumberColumn column{text,
                      index_.starts() + index,
                      index_.ends() + index,
                      shape.cells.size(),
                      rows_.count,
                      lead,
                      cell.trail,
                      all.longest - fixed};

  if (cell.content != Content::digits) {
    // Between single spaces, an empty cell is no cell to the parser.
    const int least = fixed + (cell.content == Content::any_text && shape.separator == ' ' ? 1 : 0);
    const int most = cell.content == Content::any_text ? INT16_MAX : fixed;
    rows_.count = rows_where(column, [=, trail = Literal(cell.trail)](int start, int end) {
      return end - start >= least && end - start <= most && trail.ends_at(text + end);
    });
    return;
  }

  constexpr int quickest_cell = 16;  // kernels slow down past this, so a loose bound would cost
  if (all.shortest <= fixed || column.most_digits > shape.max_digits ||
      all.longest > quickest_cell) {
    int most_digits = 1;
    column.rows = rows_where(column, [&, max_digits = shape.max_digits](int start, int end) {
      const int digits = end - start - fixed;
      if (digits < 1 || digits > max_digits) return false;
      most_digits = std::max(most_digits, digits);
      return true;
    });
    column.most_digits = most_digits;
  }
  if (lead > 0) {
    column.rows = rows_where(column, [=, literal = Literal(cell.lead)](int start, int /*end*/) {
      return literal.ends_at(text + start + lead);
    });
  }
  const auto use = std::find(shape.columns.begin(), shape.columns.end(), index);
  const bool is_used = use != shape.columns.end();
  std::uint64_t* const values =
      is_used ? rows_.columns[use - shape.columns.begin()].data() : unused_.data();
  rows_.count = column.rows = kernel_.read_numbers(column, values);
  if (is_used && (shape.shuns_zero || shape.shuns_thousands)) leave_shunned(shape, column, values);
}

void StripReader::leave_shunned(const RowShape& shape, const NumberColumn& column,
                                const std::uint64_t* values) {
  const std::uint64_t bound = shape.shuns_thousands ? 100 : 1;
  std::uint64_t borrows = 0;
  for (std::size_t row = 0; row < column.rows; ++row) borrows |= values[row] - bound;
  if (borrows >> 63 == 0) return;
  const int three_digits = column.lead + 3 + static_cast<int>(column.trail.size());
  rows_.count = rows_where(column, [&](int start, int end) {
    const std::uint64_t value = *values++;
    const int is_thousands =
        int{shape.shuns_thousands} & int{value < 100} & int{end - start == three_digits};
    return (is_thousands | (int{shape.shuns_zero} & int{value == 0})) == 0;
  });
}

}  // namespace wythoff
