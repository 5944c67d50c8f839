#include "text/position_parser.hpp"

#include "text/characters.hpp"

namespace wythoff {
namespace {

// These make the refusal of a long file of other text quick.
constexpr std::uint64_t max_title_lines = 1'000;
constexpr std::size_t max_title_bytes = 1 << 20;
constexpr std::size_t max_open_row_bytes = 1 << 15;

/// Files that were joined keep these between their parts.
std::string_view without_file_marks(std::string_view line) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  while (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  while (line.ends_with(control_z)) line.remove_suffix(1);
  return line;
}

std::string_view without_single_quotes(std::string_view field) {
  const bool is_quoted = field.size() > 2 && field.front() == '\'' && field.back() == '\'';
  return is_quoted ? field.substr(1, field.size() - 2) : field;
}

/// The text between two fields of one line.
std::string_view between(std::string_view left, std::string_view right) {
  return {left.data() + left.size(), right.data()};
}

std::string_view both(std::string_view left, std::string_view right) {
  return {left.data(), right.data() + right.size()};
}

bool is_comma(std::string_view text) { return text == "," || text == "，"; }

/// `1,000`: one number, or the heaps 1 and 0?
bool may_be_thousands(std::string_view first, std::string_view second) {
  return (second.starts_with('0') || second.starts_with("０")) && count_characters(second) == 3 &&
         second.find_first_of(".eE^_") == std::string_view::npos && !first.empty() &&
         is_comma(between(first, second));
}

/// `3,0` or `1,234`: a whole number, if something else separates the fields.
bool may_be_one_number(std::string_view first, std::string_view second) {
  return is_comma(between(first, second)) &&
         (second.size() == 3 || second.find_first_not_of('0') == std::string_view::npos);
}

std::optional<Separator> as_cell_separator(Separator separator) {
  const bool is_strict = separator == Separator::semicolon || separator == Separator::tab;
  return is_strict ? std::optional(separator) : std::nullopt;
}

}  // namespace

std::optional<Case> PositionParser::next(std::string_view& text) {
  for (take_line_ends(text); !text.empty();) {
    const std::string_view line = text.substr(0, line_length(text));
    if (open_row_.empty()) line_number_ = place().line;
    take(text, line.size(), 0);
    take_line_ends(text);
    if (std::optional<Case> found = read_line(without_file_marks(line))) {
      count_case();
      return found;
    }
  }
  return std::nullopt;
}

std::optional<Case> PositionParser::read_line(std::string_view line) {
  scan(line);
  if (open_row_.empty() && splitter_.is_blank()) return std::nullopt;
  if (cases() == 0 && !has_header_ && !ends_heading()) return std::nullopt;
  if (columns_.separator && !completes_row()) return std::nullopt;
  Case row = read_row();
  if (cases() == 0) note_heading();
  return row;
}

void PositionParser::scan(std::string_view line, bool allows_comment) {
  line_ = line;
  if (!splitter_.scan(line, allows_comment && !has_hash_cell(line))) {
    refuse({line_number_, 1}, concat("the line has over ", FieldSplitter::max_tokens,
                                     " words and separators, but must be one position; for "
                                     "a judge's format use --judge"));
  }
}

bool PositionParser::has_hash_cell(std::string_view line) {
  if (heading_.header ? heading_.header->separator != Separator::tab : cases() > 0) return false;
  const std::size_t hash = line.find('#');
  if (hash == std::string_view::npos || !line.substr(hash).starts_with("#\t")) return false;
  if (heading_.header) return true;
  const auto header = splitter_.scan(line, false) ? read_header(splitter_, true) : std::nullopt;
  return header && header->columns.separator == Separator::tab;
}

bool PositionParser::ends_heading() {
  if (heading_.header && fits_header()) {
    if (const auto& flaw = heading_.header_flaw) refuse(flaw->place, flaw->cause);
    columns_ = *heading_.header;
    has_header_ = true;
    return true;
  }
  const bool is_under_bare_header = heading_.header && !heading_.header->separator;
  scan(line_);
  splitter_.unwrap();
  const std::optional<Header> header = read_header(splitter_, allows_k_);
  heading_.header = header ? std::optional(header->columns) : std::nullopt;
  if (header) {
    heading_.header_flaw = doubt_about(header->flaw);
    cell_separator_ = as_cell_separator(header->separator);
  } else if (looks_like_row(splitter_)) {
    if (const auto& row = heading_.damaged_row) refuse(row->place, row->cause);
    return true;
  } else if (!heading_.damaged_row) {
    const bool is_wide_row =
        is_under_bare_header && std::any_of(line_.begin(), line_.end(), is_ascii_digit);
    heading_.damaged_row =
        is_wide_row ? heading_.unmatched_header : doubt_about(damage_in(splitter_));
  }
  skip_title();
  return false;
}

bool PositionParser::fits_header() {
  const Columns& header = *heading_.header;
  const Fields fields = split_row(header);
  if (header.separator && splitter_.has_open_quote(*header.separator)) return true;
  if (filled(fields).size() <= header.count && header.count <= fields.size()) return true;
  heading_.unmatched_header = {{line_number_, 1},
                               concat("the header above has ", header.count,
                                      " fields, but this row has ", filled(fields).size())};
  return false;
}

void PositionParser::skip_title() {
  if (heading_.lines++ == 0) heading_.first = {line_number_, 1};
  heading_.bytes += line_.size();
  if (heading_.binary_hint.empty()) heading_.binary_hint = binary_hint(line_);
  if (heading_.lines > max_title_lines || heading_.bytes > max_title_bytes) finish();
}

void PositionParser::note_heading() const {
  if (!note_ || heading_.lines == 0) return;
  const std::uint64_t titles = heading_.lines - (has_header_ ? 1 : 0);
  std::string text = concat(file(), ": ");
  if (titles > 0) {
    text += concat("skipped ", titles, titles == 1 ? " line" : " lines", " above the ",
                   has_header_ ? "header; " : "first position");
  }
  if (has_header_) {
    text += columns_.k ? "reading columns a, b and k" : "reading columns a and b";
  } else if (heading_.unmatched_header) {
    text += "; the one that names a and b is no header, as the next has another number of fields";
  }
  note_(text);
}

void PositionParser::finish() const {
  if (!open_row_.empty()) refuse({line_number_, 1}, "a quote in this row is not closed");
  if (cases() > 0 || heading_.lines == 0) return;
  if (!heading_.binary_hint.empty()) {
    refuse(heading_.first, concat("found no position", heading_.binary_hint));
  }
  for (const auto& doubt : {heading_.unmatched_header, heading_.damaged_row}) {
    if (doubt) refuse(doubt->place, doubt->cause);
  }
  refuse(heading_.first, "found text, but no position: a line of two numbers, such as 3 5");
}

bool PositionParser::reads_as_row(std::string_view line) {
  scan(line);
  const Fields fields = splitter_.split(*columns_.separator);
  return fields.size() >= columns_.needed() && digits_length(fields[columns_.a]) > 0 &&
         digits_length(fields[columns_.b]) > 0;
}

bool PositionParser::completes_row() {
  const Separator separator = *columns_.separator;
  if (!open_row_.empty()) {
    // A stray quote must not swallow a row.
    const std::string_view line = line_;
    const bool swallows_row =
        reads_as_row(line) && (line.find('"') == std::string_view::npos || reads_as_row(open_row_));
    if (swallows_row || open_row_.size() > max_open_row_bytes) finish();
    whole_row_ = concat(open_row_, ' ', line);
    open_row_.clear();
    scan(whole_row_);
  }
  if (splitter_.has_open_quote(separator)) open_row_ = line_;
  return open_row_.empty();
}

PositionParser::Fields PositionParser::split_row(const Columns& columns) {
  if (columns.separator) {
    const Fields fields = splitter_.split(*columns.separator);
    if (fields.size() >= columns.needed() || *columns.separator == Separator::blanks) return fields;
    scan(line_, false);  // what looked like a comment may be a name, such as `C# club`
    return splitter_.split(*columns.separator);
  }
  splitter_.unwrap();
  const Separator guess = splitter_.guess_separator();
  if (cases() == 0 && !heading_.header) {
    const bool is_tabbed = guess == Separator::blanks &&
                           filled(splitter_.split(Separator::tab)).size() == columns.count;
    cell_separator_ = as_cell_separator(is_tabbed ? Separator::tab : guess);
  } else if (cell_separator_ && splitter_.has(*cell_separator_) &&
             (guess == Separator::comma || cell_separator_ == Separator::semicolon)) {
    return splitter_.split(*cell_separator_);
  }
  const Fields fields = splitter_.split(guess);
  // Tabs in a row may only align the numbers, unless that leaves the row short: a cell is empty.
  const bool has_empty_cell = guess == Separator::blanks && cell_separator_ == Separator::tab &&
                              fields.size() < columns.count && splitter_.has(Separator::tab);
  return has_empty_cell ? splitter_.split(Separator::tab) : fields;
}

Case PositionParser::read_row() {
  if (cases() == 0) scan(line_);  // the heading's questions have taken the line apart
  const Fields fields = split_row(columns_);
  const bool ends_in_semicolon = cases() == 0 && !columns_.separator &&
                                 filled(fields).size() == 2 && splitter_.has(Separator::semicolon);
  if (fields.size() > 1 && (columns_.a == 1 || columns_.b == 1 || columns_.k == 1U) &&
      (may_be_thousands(fields[0], fields[1]) ||
       (ends_in_semicolon && may_be_one_number(fields[0], fields[1])))) {
    refuse(place_of(fields[0]), concat(quote(both(fields[0], fields[1])),
                                       " is ambiguous: one number, or two? Put a space between "
                                       "two heaps"));
  }
  if (filled(fields).size() != columns_.count) require_width(fields);
  return {{number_in(fields, columns_.a), number_in(fields, columns_.b)},
          columns_.k ? std::optional(number_in(fields, *columns_.k)) : std::nullopt,
          place_of(fields[std::min(columns_.a, columns_.b)])};
}

void PositionParser::require_width(Fields fields) const {
  const std::size_t width = filled(fields).size();
  if (has_header_ && width > columns_.count) {
    refuse(place_of(fields[columns_.count]),
           concat("the row has ", width, " fields, but the header has ", columns_.count));
  }
  if (has_header_) {
    // Between blanks no field can be seen to be empty, so one that is left out shifts the rest.
    if (columns_.separator != Separator::blanks || columns_.needed() == columns_.used()) return;
    refuse({line_number_, 1},
           concat("the row has only ", width, " of the header's ", columns_.count, " fields"));
  }
  for (std::size_t i = 0; i < std::min<std::size_t>(fields.size(), 2); ++i) {
    static_cast<void>(number_in(fields, i));  // a fault in a heap comes first
  }
  if (width < 2) {
    refuse(place_of(fields.empty() ? line_ : fields[0]),
           "one number, but a position has two; for a file that starts with a count of cases, or "
           "is in another judge's format, use --judge");
  }
  if (fields[2].starts_with('#')) static_cast<void>(number_in(fields, 2));
  const auto& header = heading_.unmatched_header;
  if (header && header->place.line == line_number_) refuse(header->place, header->cause);
  refuse(place_of(fields[2]),
         concat(width,
                " fields, but a position has two; name the columns in a header such as "
                "'a b k', or use --judge"));
}

Integer PositionParser::number_in(Fields fields, std::size_t column) const {
  const std::string_view field =
      column < fields.size() ? fields[column] : line_.substr(line_.size());
  if (field.empty())
    refuse(place_of(field), column == columns_.k ? "k is missing" : "a heap is missing");
  try {
    return parse_integer(without_single_quotes(field));
  } catch (const InvalidArgument& error) {
    refuse(place_of(field), why_not_a_number(field, error.what()));
  } catch (const LimitExceeded& error) {
    refuse(place_of(field), error.what());
  }
}

Place PositionParser::place_of(std::string_view field) const {
  return {line_number_, count_characters({line_.data(), field.data()}) + 1};
}

std::optional<PositionParser::Doubt> PositionParser::doubt_about(
    const std::optional<Flaw>& flaw) const {
  if (!flaw) return std::nullopt;
  return Doubt{place_of(flaw->field), flaw->cause};
}

}  // namespace wythoff
