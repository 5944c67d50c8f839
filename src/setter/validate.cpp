#include "setter/validate.hpp"

#include "setter/test_case.hpp"
#include "text/input_error.hpp"

namespace wythoff::setter {
namespace {

class Validator {
 public:
  Validator(const Problem& problem, std::string_view text, std::string_view file)
      : problem_(problem), rest_(text), file_(file), corner_{problem.max_heap, problem.max_heap} {}

  std::uint64_t read_file() {
    if (problem_.layout == Layout::counted_on_board) read_board();
    if (problem_.has_count()) {
      read_counted_cases();
    } else if (problem_.layout == Layout::one_case) {
      read_case();
    } else {
      read_uncounted_cases();
    }
    if (!rest_.empty()) unexpected("the end of the file");
    return cases_;
  }

 private:
  void read_board() {
    corner_.a = read_number("M", 1, problem_.max_heap, ' ') - 1;
    corner_.b = read_number("N", 1, problem_.max_heap, '\n') - 1;
  }

  void read_counted_cases() {
    const Integer count = read_number("T", 1, problem_.max_cases.value_or(UINT64_MAX), '\n');
    while (cases_ < count) {
      if (rest_.empty()) fail(concat("the file ends after ", cases_, " of ", count, " cases"));
      read_case();
    }
  }

  /// For a file with no count: it ends at its last case, or at a closing `0 0`.
  void read_uncounted_cases() {
    const bool closed = problem_.layout == Layout::until_zeros;
    while (!rest_.empty() && !(closed && at_closing_zeros())) {
      if (cases_ == problem_.max_cases) fail(concat("there are more than ", cases_, " cases"));
      read_case();
    }
    if (cases_ == 0) fail("the file has no case");
    if (!closed) return;
    if (rest_.empty()) fail("the closing 0 0 is missing");
    advance(3);
    read_separator('\n');
  }

  [[nodiscard]] bool at_closing_zeros() const {
    return rest_.starts_with("0 0") && digits_at(2).size() == 1;
  }

  void read_case() {
    const Place start = place_;
    const bool on_board = problem_.layout == Layout::counted_on_board;
    const Integer a = read_number(on_board ? "x" : "a", problem_.min_heap, corner_.a, ' ');
    const Integer b = read_number(on_board ? "y" : "b", problem_.min_heap, corner_.b,
                                  problem_.has_k() ? ' ' : '\n');
    if (problem_.ordered && a > b) throw InputError(file_, start, "a must not be above b");
    if (problem_.has_k()) read_number("k", 0, *problem_.max_k, '\n');
    ++cases_;
  }

  Integer read_number(std::string_view name, const Integer& least, const Integer& most,
                      char separator) {
    const std::string_view digits = digits_at(0);
    if (digits.empty()) unexpected(concat("the number ", name));
    if (digits.size() > 1 && digits[0] == '0') fail(concat(name, " has a leading zero"));
    // A number with more digits than the limit has bits is not worth converting.
    Integer value = digits.size() > most.bit_length() + 1 ? most + 1 : Integer::from_digits(digits);
    if (value < least || value > most) {
      fail(concat(name, " must be from ", least, " to ", limit_text(most), ", but is ",
                  digits.size() <= 40 ? std::string(digits)
                                      : concat("larger, with ", digits.size(), " digits")));
    }
    advance(digits.size());
    read_separator(separator);
    return value;
  }

  void read_separator(char separator) {
    if (!rest_.starts_with(separator)) unexpected(separator == ' ' ? "a space" : "a line end");
    advance(1);
    if (separator == '\n') place_ = {place_.line + 1, 1};
  }

  [[nodiscard]] std::string_view digits_at(std::size_t offset) const {
    const std::string_view text = rest_.substr(offset);
    return text.substr(0, text.find_first_not_of("0123456789"));
  }

  void advance(std::size_t characters) {
    rest_.remove_prefix(characters);
    place_.column += characters;
  }

  [[nodiscard]] std::string what_comes() const {
    if (rest_.empty()) return "the end of the file";
    if (rest_[0] == '\n') return place_.column == 1 ? "a blank line" : "a line end";
    if (rest_[0] == '\r') return "a carriage return; lines must end in LF alone";
    if (rest_[0] == ' ') return "a space";
    if (rest_[0] == '\t') return "a tab";
    for (const std::string_view mark : {"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}) {
      if (rest_.starts_with(mark)) return "a byte order mark; save the file as ASCII";
    }
    return quote(rest_.substr(0, rest_.find_first_of("\r\n")));
  }

  [[noreturn]] void unexpected(std::string_view wanted) const {
    fail(concat("expected ", wanted, ", but found ", what_comes()));
  }

  [[noreturn]] void fail(std::string_view cause) const { throw InputError(file_, place_, cause); }

  const Problem& problem_;
  std::string_view rest_;
  std::string_view file_;
  Position corner_;  // the largest heaps allowed
  Place place_;
  std::uint64_t cases_ = 0;
};

}  // namespace

std::uint64_t validate(const Problem& problem, std::string_view text, std::string_view file) {
  return Validator(problem, text, file).read_file();
}

}  // namespace wythoff::setter
