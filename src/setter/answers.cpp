#include "setter/answers.hpp"

#include <algorithm>

#include "core/message.hpp"

namespace wythoff::setter {
namespace {

/// The words of a text, one by one.
class Words {
 public:
  explicit Words(std::string_view text) : rest_(text) { skip_blanks(); }

  [[nodiscard]] bool empty() const { return rest_.empty(); }
  /// The line of the next word.
  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[nodiscard]] std::string_view rest_of_line() const {
    return rest_.substr(0, rest_.find_first_of("\r\n"));
  }

  std::string_view take() {
    const std::string_view word = rest_.substr(0, rest_.find_first_of(blanks));
    rest_.remove_prefix(word.size());
    skip_blanks();
    return word;
  }

  /// Takes the words of `phrase`, if they come next.
  bool take(std::string_view phrase) {
    Words after = *this;
    for (Words wanted(phrase); !wanted.empty();) {
      if (after.take() != wanted.take()) return false;
    }
    *this = after;
    return true;
  }

 private:
  static constexpr std::string_view blanks = " \t\r\n";

  void skip_blanks() {
    const std::string_view skipped = rest_.substr(0, rest_.find_first_not_of(blanks));
    line_ += static_cast<std::uint64_t>(std::count(skipped.begin(), skipped.end(), '\n'));
    rest_.remove_prefix(skipped.size());
  }

  std::string_view rest_;
  std::uint64_t line_ = 1;
};

/// Unset unless `word` is a plain integer. A negative one is accepted, so that the solution's
/// author is told "illegal move", which helps more than "bad format".
std::optional<Integer> printed_heap(std::string_view word) {
  const bool negative = word.starts_with('-');
  const std::string_view digits = word.substr(negative ? 1 : 0);
  const bool plain = !digits.empty() && digits.size() <= max_digits &&
                     digits.find_first_not_of("0123456789") == std::string_view::npos &&
                     (digits[0] != '0' || word == "0");
  if (!plain) return std::nullopt;
  return Integer::from_digits(digits) * (negative ? -1 : 1);
}

bool take_verdict(const Problem& problem, Words& words, std::vector<Answer>& answers) {
  const std::uint64_t line = words.line();
  const bool losing = words.take(problem.losing);
  if (!losing && !words.take(problem.winning)) return false;
  answers.push_back({line, losing});
  return true;
}

/// Takes a line with a verdict or a pair, and nothing else.
bool take_line(const Problem& problem, Words& words, std::vector<Answer>& answers) {
  Words line(words.rest_of_line());
  const std::optional<Integer> a = printed_heap(line.take());
  if (line.empty()) return take_verdict(problem, words, answers);
  const std::optional<Integer> b = printed_heap(line.take());
  if (!a || !b || !line.empty() || answers.empty()) return false;
  answers.back().moves.push_back({*a, *b});
  words.take();
  words.take();
  return true;
}

}  // namespace

Answers read_answers(const Problem& problem, std::string_view output) {
  Answers answers;
  const auto take_next = problem.prints_moves() ? take_line : take_verdict;
  Words words(output);
  while (!words.empty() && take_next(problem, words, answers.list)) {
  }
  if (words.empty()) return answers;

  const bool among_moves =
      problem.prints_moves() && !answers.list.empty() && !answers.list.back().losing;
  if (among_moves) answers.list.pop_back();  // its list of moves may be incomplete
  answers.fault =
      concat("line ", words.line(), ": expected ", among_moves ? "a pair, " : "", problem.winning,
             " or ", problem.losing, ", but got ", quote(words.rest_of_line()));
  return answers;
}

}  // namespace wythoff::setter
