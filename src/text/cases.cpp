#include "text/cases.hpp"

#include "text/characters.hpp"
#include "text/judge_parser.hpp"

namespace wythoff {

void Splicer::feed(std::string_view bytes) {
  const auto is_break = [words = parser_.reads_words()](char c) {
    return is_line_end(c) || (words && (c == ' ' || c == '\t'));
  };
  const auto last = std::find_if(bytes.rbegin(), bytes.rend(), is_break).base();
  auto first = bytes.begin();
  if (first != last && !held_.empty()) {
    first = std::find_if(first, last, is_break) + 1;
    hold({bytes.begin(), first});
    take_(held_);
    held_.clear();
  }
  if (first != last) take_({first, last});
  if (!parser_.has_stopped()) hold({last, bytes.end()});
}

void Splicer::hold(std::string_view bytes) {
  const std::size_t size = held_.size() + bytes.size();
  if (size > max_line_bytes) {
    throw InputError(parser_.file(), parser_.place(),
                     concat("the ", parser_.reads_words() ? "word" : "line",
                            " is longer than 64 MB", binary_hint(held_)));
  }
  // One step, since doubling up to the limit would take three times as much.
  if (size > max_line_bytes / 16) held_.reserve(max_line_bytes);
  held_ += bytes;
}

void Splicer::finish() {
  if (!held_.empty()) take_(held_);
  parser_.finish();
}

void for_each_case(Source& source, Parser& parser, const std::function<void(const Case&)>& visit) {
  Splicer splicer(parser, [&](std::string_view text) {
    while (const std::optional<Case> found = parser.next(text)) visit(*found);
  });
  std::vector<char> buffer(std::size_t{64} * 1024);
  while (!parser.has_stopped()) {
    const std::string_view bytes = source.read(buffer);
    if (bytes.empty()) break;
    splicer.feed(bytes);
  }
  splicer.finish();
}

std::vector<Case> read_cases(Source& source, const Judge& judge) {
  std::vector<Case> cases;
  JudgeParser parser(source.name(), judge);
  for_each_case(source, parser, [&](const Case& found) { cases.push_back(found); });
  return cases;
}

}  // namespace wythoff
