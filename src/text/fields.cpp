#include "text/fields.hpp"

#include "text/characters.hpp"

namespace wythoff {
namespace {

/// A `#` before a space or the line's end. A longer run may be the cell `#####`, and so starts a
/// comment only as in `## Words`.
bool starts_comment(std::string_view text) {
  const std::size_t hashes = std::min(text.find_first_not_of('#'), text.size());
  const std::string_view rest = text.substr(hashes);
  if (hashes == 1) return rest.empty() || blank_length(rest) > 0;
  return hashes > 1 && hashes <= 3 && rest.size() > 1 && rest[0] == ' ' && is_ascii_letter(rest[1]);
}

/// The bytes up to and with the closing quote, or 0. Two quotes in a row stand for one.
std::size_t quoted_length(std::string_view text) {
  std::size_t at = text.find('"', 1);
  while (at != std::string_view::npos && text.substr(at).starts_with("\"\"")) {
    at = text.find('"', at + 2);
  }
  return at == std::string_view::npos ? 0 : at + 1;
}

std::string_view unquoted(std::string_view text) {
  text = text.substr(1, text.size() - 2);
  while (blank_length(text) > 0) text.remove_prefix(blank_length(text));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

}  // namespace

/// The separator or bracket that starts `text`, or else an empty word.
FieldSplitter::Token FieldSplitter::mark_at(std::string_view text) {
  if (const std::size_t blank = blank_length(text); blank > 0) {
    return {text[0] == '\t' ? Kind::tab : Kind::space, text.substr(0, blank)};
  }
  static constexpr Token marks[] = {
      {Kind::comma, ","},      {Kind::semicolon, ";"}, {Kind::opening, "("},  {Kind::closing, ")"},
      {Kind::opening, "["},    {Kind::closing, "]"},   {Kind::comma, "，"},   {Kind::comma, "、"},
      {Kind::semicolon, "；"}, {Kind::opening, "（"},  {Kind::closing, "）"}, {Kind::opening, "［"},
      {Kind::closing, "］"}};
  for (const Token& mark : marks) {
    if (text[0] == mark.text[0] && text.starts_with(mark.text)) {
      return {mark.kind, text.substr(0, mark.text.size())};
    }
  }
  return {Kind::word, {}};
}

/// Empty at a comment.
FieldSplitter::Token FieldSplitter::token_at(std::string_view text, bool allows_comment) {
  if (text[0] == '"') {
    const std::size_t length = quoted_length(text);
    return length > 0 ? Token{Kind::quoted, text.substr(0, length)}
                      : Token{Kind::open_quote, text.substr(0, 1)};
  }
  std::size_t length = digits_length(text);
  for (; length < text.size(); ++length) {
    const char c = text[length];
    if (is_ascii_digit(c) || is_ascii_letter(c) || c == '\0') continue;
    if (c == '#') {
      const bool starts_run = length == 0 || text[length - 1] != '#';
      if (allows_comment && starts_run && starts_comment(text.substr(length))) break;
    } else if (const Token mark = mark_at(text.substr(length)); mark.kind != Kind::word) {
      if (length == 0) return mark;
      break;
    }
  }
  return {Kind::word, text.substr(0, length)};
}

bool FieldSplitter::scan(std::string_view line, bool allows_comment) {
  line_ = line;
  tokens_.clear();
  while (!line.empty()) {
    const Token token = token_at(line, allows_comment);
    if (token.text.empty()) break;
    if (tokens_.size() == max_tokens) return false;
    tokens_.push_back(token);
    line.remove_prefix(token.text.size());
  }
  return true;
}

std::span<const FieldSplitter::Token> FieldSplitter::filled_part() const {
  std::span<const Token> part = tokens_;
  while (!part.empty() && !part.front().is_filled()) part = part.subspan(1);
  while (!part.empty() && !part.back().is_filled()) part = part.first(part.size() - 1);
  return part;
}

bool FieldSplitter::is_blank() const {
  return std::all_of(tokens_.begin(), tokens_.end(), [](const Token& token) {
    return !token.is_filled() || (token.kind == Kind::quoted && unquoted(token.text).empty());
  });
}

bool FieldSplitter::has_open_quote(Separator separator) const {
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    if (tokens_[i].kind == Kind::open_quote && (i == 0 || separates(i - 1, separator))) return true;
  }
  return false;
}

bool FieldSplitter::has(Separator separator) const {
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    if (separates(i, separator)) return true;
  }
  return false;
}

void FieldSplitter::unwrap() {
  const std::span<const Token> part = filled_part();
  if (part.empty() || part.front().kind != Kind::opening || part.back().kind != Kind::closing) {
    return;
  }
  const std::ptrdiff_t opening = part.data() - tokens_.data();
  tokens_.resize(opening + part.size() - 1);
  tokens_.erase(tokens_.begin() + opening);
}

Separator FieldSplitter::guess_separator() const {
  const std::span<const Token> part = filled_part();
  Separator guess = Separator::comma;
  for (std::size_t i = 1; i + 1 < part.size(); ++i) {
    if (part[i].kind == Kind::semicolon) return Separator::semicolon;
    if (part[i].kind == Kind::comma && (part[i - 1].is_blank() || part[i + 1].is_blank())) {
      guess = Separator::loose_comma;
    } else if (part[i].is_blank() && guess == Separator::comma) {
      guess = Separator::blanks;
    }
  }
  return guess;
}

bool FieldSplitter::separates(std::size_t index, Separator separator) const {
  const Kind kind = tokens_[index].kind;
  switch (separator) {
    case Separator::semicolon:
      return kind == Kind::semicolon;
    case Separator::tab:
      return kind == Kind::tab;
    case Separator::comma:
      return kind == Kind::comma;
    case Separator::loose_comma:
      return kind == Kind::comma &&
             (index == 0 || index + 1 == tokens_.size() || tokens_[index - 1].kind != Kind::word ||
              tokens_[index + 1].kind != Kind::word);
    case Separator::blanks:
      return tokens_[index].is_blank();
  }
  return false;
}

/// `place` stands for an empty field.
std::string_view FieldSplitter::field_of(std::span<const Token> tokens, const char* place) {
  while (!tokens.empty() && tokens.front().is_blank()) tokens = tokens.subspan(1);
  while (!tokens.empty() && tokens.back().is_blank()) tokens = tokens.first(tokens.size() - 1);
  if (tokens.empty()) return {place, place};
  if (tokens.size() == 1 && tokens[0].kind == Kind::quoted) return unquoted(tokens[0].text);
  return {tokens.front().text.begin(), tokens.back().text.end()};
}

std::span<const std::string_view> FieldSplitter::split(Separator separator) {
  fields_.clear();
  const std::span<const Token> tokens = tokens_;
  const std::span<const Token> part = filled_part();
  const std::size_t trailing = part.data() + part.size() - tokens.data();
  const char* place = line_.data();
  std::size_t first = 0;
  for (std::size_t i = 0; i <= tokens.size(); ++i) {
    if (i < tokens.size() && !separates(i, separator)) continue;
    // Trailing separators of another kind are no part of a field.
    const std::size_t end = std::max(first, std::min(i, trailing));
    if (end > first || separator != Separator::blanks) {
      fields_.push_back(field_of(tokens.subspan(first, end - first), place));
    }
    if (i < tokens.size()) place = tokens[i].text.data() + tokens[i].text.size();
    first = i + 1;
  }
  return fields_;
}

}  // namespace wythoff
