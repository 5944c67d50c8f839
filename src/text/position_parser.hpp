#pragma once

#include <functional>

#include "text/heading.hpp"
#include "text/parser.hpp"

namespace wythoff {

/// Reads a file of positions, one on a line, as people and spreadsheets write them. docs/input.md
/// has the rules. Where a row could be dropped or shifted, it refuses.
class PositionParser final : public Parser {
 public:
  using Note = std::function<void(std::string_view)>;

  /// `note` hears of skipped titles. Without `allows_k`, a column `k` is an error.
  explicit PositionParser(std::string file, Note note = {}, bool allows_k = true)
      : Parser(std::move(file)), note_(std::move(note)), allows_k_(allows_k) {}

  std::optional<Case> next(std::string_view& text) override;
  void finish() const override;
  [[nodiscard]] bool is_between_rows() const override { return cases() > 0 && open_row_.empty(); }
  [[nodiscard]] std::unique_ptr<Parser> clone() const override {
    return std::make_unique<PositionParser>(*this);
  }

 private:
  using Fields = std::span<const std::string_view>;

  /// A fault that only later lines can confirm.
  struct Doubt {
    Place place;
    std::string cause;
  };

  struct Heading {
    std::uint64_t lines = 0;
    std::size_t bytes = 0;
    Place first;
    std::string_view binary_hint;
    std::optional<Columns> header;  // of the line just above
    std::optional<Doubt> header_flaw;
    std::optional<Doubt> damaged_row;
    std::optional<Doubt> unmatched_header;
  };

  std::optional<Case> read_line(std::string_view line);
  void scan(std::string_view line, bool allows_comment = true);
  /// Whether a `#` before a tab is part of a table of tab-separated cells, and so no comment.
  bool has_hash_cell(std::string_view line);

  /// False for a title or a header.
  bool ends_heading();
  bool fits_header();
  void skip_title();
  void note_heading() const;

  /// Whether the row is whole, or goes on in a quoted cell of several lines.
  bool completes_row();
  bool reads_as_row(std::string_view line);
  Fields split_row(const Columns& columns);
  Case read_row();
  void require_width(Fields fields) const;
  [[nodiscard]] Integer number_in(Fields fields, std::size_t column) const;

  [[nodiscard]] Place place_of(std::string_view field) const;
  [[nodiscard]] std::optional<Doubt> doubt_about(const std::optional<Flaw>& flaw) const;

  Note note_;
  bool allows_k_;
  Heading heading_;
  bool has_header_ = false;
  Columns columns_;
  /// The semicolon or tab of the header or first row. In such a file `3,0;` has lost a heap.
  std::optional<Separator> cell_separator_;
  std::string open_row_;
  std::string whole_row_;

  // The line in hand.
  std::string_view line_;
  std::uint64_t line_number_ = 0;
  FieldSplitter splitter_;
};

}  // namespace wythoff
