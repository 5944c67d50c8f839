// One line of a file of positions, cut into fields. No cut depends on the value of a digit.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace wythoff {

/// What stands between the fields of a line.
enum class Separator {
  semicolon,
  tab,          ///< each one, so that a field may be empty or hold spaces
  comma,        ///< each one
  loose_comma,  ///< `1,000, 2,000`: not those inside a word
  blanks        ///< any run of spaces and tabs
};

class FieldSplitter {
 public:
  /// Bounds the memory that a line can ask for.
  static constexpr std::size_t max_tokens = 100'000;

  /// Starts on `line`, which must outlive the fields. False if it has too many tokens.
  [[nodiscard]] bool scan(std::string_view line, bool allows_comment = true);

  /// Whether the line has only separators and a comment.
  [[nodiscard]] bool is_blank() const;
  /// Whether a field opens a quote that the line does not close.
  [[nodiscard]] bool has_open_quote(Separator separator) const;
  [[nodiscard]] bool has(Separator separator) const;

  /// Drops the brackets of `(3, 5)` or `[3, 5]`.
  void unwrap();
  /// What separates the fields, judged by this line alone.
  [[nodiscard]] Separator guess_separator() const;

  /// The fields, without their quotes and outer spaces, until the next call. They point into the
  /// line, also where they are empty.
  std::span<const std::string_view> split(Separator separator);

 private:
  enum class Kind : char {
    word,
    quoted,
    open_quote,
    opening,
    closing,
    space,
    tab,
    comma,
    semicolon
  };
  struct Token {
    Kind kind;
    std::string_view text;

    [[nodiscard]] bool is_blank() const { return kind == Kind::space || kind == Kind::tab; }
    [[nodiscard]] bool is_filled() const { return kind < Kind::space; }
  };

  static Token mark_at(std::string_view text);
  static Token token_at(std::string_view text, bool allows_comment);
  [[nodiscard]] bool separates(std::size_t index, Separator separator) const;
  [[nodiscard]] std::span<const Token> filled_part() const;
  static std::string_view field_of(std::span<const Token> tokens, const char* place);

  std::string_view line_;
  std::vector<Token> tokens_;
  std::vector<std::string_view> fields_;
};

/// `fields` without the empty ones at its end.
inline std::span<const std::string_view> filled(std::span<const std::string_view> fields) {
  while (!fields.empty() && fields.back().empty()) fields = fields.first(fields.size() - 1);
  return fields;
}

}  // namespace wythoff
