// Walks the cases of a source.
#pragma once

#include <vector>

#include "text/judge.hpp"
#include "text/parser.hpp"
#include "text/source.hpp"

namespace wythoff {

/// Joins bytes that were cut anywhere into the pieces that a parser takes.
class Splicer {
 public:
  /// Holds three numbers of `max_digits` with `_` between their thousands.
  static constexpr std::size_t max_line_bytes = 64'000'000;

  /// `take` must pass all of a piece to `parser`.
  Splicer(const Parser& parser, std::function<void(std::string_view)> take)
      : parser_(parser), take_(std::move(take)) {}

  void feed(std::string_view bytes);
  /// The input has ended.
  void finish();

 private:
  void hold(std::string_view bytes);

  const Parser& parser_;
  std::function<void(std::string_view)> take_;
  std::string held_;
};

/// Calls `visit` on each case as soon as it is read. Throws `InputError` or `IoError`.
void for_each_case(Source& source, Parser& parser, const std::function<void(const Case&)>& visit);

/// All cases of a judge's input, which may be past its limits: `Source source(path)` for a file,
/// or `Source source(text, name)`.
std::vector<Case> read_cases(Source& source, const Judge& judge);

}  // namespace wythoff
