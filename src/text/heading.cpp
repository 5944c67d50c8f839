#include "text/heading.hpp"

#include <wythoff/errors.hpp>

#include "core/message.hpp"
#include "text/characters.hpp"

namespace wythoff {
namespace {

using Fields = std::span<const std::string_view>;

constexpr Separator header_separators[] = {Separator::semicolon, Separator::tab, Separator::comma,
                                           Separator::blanks};

/// `name` is in lower case.
bool is_named(std::string_view field, std::string_view name) {
  return std::equal(field.begin(), field.end(), name.begin(), name.end(),
                    [](char c, char own) { return (is_ascii_letter(c) ? c | 0x20 : c) == own; });
}

std::optional<std::size_t> find_column(Fields fields, std::string_view name, std::size_t from = 0) {
  for (std::size_t i = from; i < fields.size(); ++i) {
    if (is_named(fields[i], name)) return i;
  }
  return std::nullopt;
}

std::optional<Flaw> flaw_in_header(Fields fields, bool allows_k) {
  if (const auto t = find_column(fields, "t")) {
    return Flaw{fields[*t], "a column t is not read; give a column k instead, where k = t - 1"};
  }
  if (const auto k = find_column(fields, "k"); k && !allows_k) {
    return Flaw{fields[*k], "a column k cannot go together with -k"};
  }
  for (const std::string_view name : {"a", "b", "k"}) {
    const auto first = find_column(fields, name);
    if (const auto second = first ? find_column(fields, name, *first + 1) : std::nullopt) {
      return Flaw{fields[*second], concat("the header has two columns ", name)};
    }
  }
  return std::nullopt;
}

bool starts_with_number(std::string_view field) {
  for (const std::string_view lead : {"(", "[", "（", "［", "'", "+", "-", "＋", "－", "−", "."}) {
    if (field.starts_with(lead)) field.remove_prefix(lead.size());
  }
  return digits_length(field) > 0 || starts_with_full_width_digit(field);
}

bool is_number(std::string_view field) {
  if (field.starts_with('-')) field.remove_prefix(1);
  if (!starts_with_number(field)) return false;
  const bool is_decimal = field.find_first_not_of("0123456789.,eE+") == std::string_view::npos &&
                          std::count(field.begin(), field.end(), '.') <= 1;
  try {
    if (!is_decimal) parse_integer(field);
  } catch (const InvalidArgument&) {
    return false;
  } catch (const LimitExceeded&) {  // a number, if a large one
  }
  return true;
}

bool is_named_error_cell(std::string_view field) {
  if (field == "#N/A" || field == "#N/D" || field == "#NV" || field.starts_with("Err:5"))
    return true;
  const auto is_of_words = [](char c) { return c == ' ' || (c >= 'a' && c <= 'z'); };
  return field.starts_with('#') && (field.ends_with('!') || field.ends_with('?')) &&
         std::none_of(field.begin(), field.end(), is_of_words);
}

bool is_error_cell(std::string_view field) {
  return is_named_error_cell(field) ||
         (field.size() > 1 && field.find_first_not_of('#') == std::string_view::npos);
}

bool stands_for_no_value(std::string_view field) {
  for (const std::string_view name : {"na", "n/a", "nan", "null", "none", "inf"}) {
    if (is_named(field, name)) return true;
  }
  return is_error_cell(field);
}

}  // namespace

std::size_t Columns::needed() const { return std::max({a, b, k.value_or(0)}) + 1; }

std::optional<Header> read_header(FieldSplitter& line, bool allows_k) {
  for (const Separator separator : header_separators) {
    const Fields fields = filled(line.split(separator));
    const auto a = find_column(fields, "a");
    const auto b = find_column(fields, "b");
    if (!a || !b) continue;
    Columns columns{.count = fields.size(), .a = *a, .b = *b, .k = find_column(fields, "k")};
    if (columns.count > columns.used()) columns.separator = separator;
    return Header{columns, separator, flaw_in_header(fields, allows_k)};
  }
  return std::nullopt;
}

bool looks_like_row(FieldSplitter& line) {
  bool is_first = true;
  bool has_digit = false;
  for (const std::string_view field : line.split(line.guess_separator())) {
    if (field.empty()) continue;
    if (is_first && (starts_with_number(field) || is_named_error_cell(field))) return true;
    is_first = false;
    for (const char c : field) {
      if (is_ascii_letter(c) || !is_ascii(c)) return false;
      has_digit = has_digit || is_ascii_digit(c);
    }
  }
  return has_digit;
}

std::optional<Flaw> damage_in(FieldSplitter& line) {
  for (const Separator separator : header_separators) {
    const Fields fields = filled(line.split(separator));
    if (fields.size() != 2) continue;
    if (is_number(fields[1]) ||
        (stands_for_no_value(fields[0]) && stands_for_no_value(fields[1]))) {
      return Flaw{fields[0],
                  concat(why_not_a_number(fields[0], concat(quote(fields[0]), " is not a number")),
                         "; if this line is a title, start it with '# '")};
    }
  }
  return std::nullopt;
}

std::string why_not_a_number(std::string_view field, std::string_view cause) {
  if (is_error_cell(field)) return concat(quote(field), " is a spreadsheet's error cell");
  if (field.starts_with('#')) return concat(cause, ", and a comment needs a space after its #");
  const std::string_view rest = field.substr(digits_length(field));
  if (rest.size() < field.size() && blank_length(rest) > 0) {
    return concat(cause, ": there is a space inside it");
  }
  return concat(cause, binary_hint(field));
}

}  // namespace wythoff
