#include "cli/match_input.hpp"

#include <cctype>
#include <cerrno>
#include <cstdio>

#include "text/cases.hpp"
#include "text/fields.hpp"
#include "text/output.hpp"
#include "text/position_parser.hpp"

namespace wythoff::cli {
namespace {

bool has_two_fields(std::string_view line) {
  FieldSplitter splitter;
  if (!splitter.scan(line)) return false;
  splitter.unwrap();
  return filled(splitter.split(splitter.guess_separator())).size() == 2;
}

}  // namespace

std::optional<std::string> read_typed_line() {
  std::string line;
  int byte = 0;
  while ((byte = std::getchar()) != EOF && byte != '\n' && byte != '\r') {
    if (line.size() == Splicer::max_line_bytes) throw LimitExceeded("<stdin>: a line is too long");
    line += static_cast<char>(std::tolower(byte));
  }
  if (std::ferror(stdin) != 0) throw IoError("read", "<stdin>", errno);
  if (byte == EOF && line.empty()) return std::nullopt;
  line.erase(line.find_last_not_of(" \t") + 1);
  return line.erase(0, line.find_first_not_of(" \t"));
}

Position typed_position(std::string_view line) {
  // The parser's advice on other lines is about headers and judges, which a move does not have.
  try {
    std::string_view text = line;
    const auto found = has_two_fields(line) ? PositionParser("").next(text) : std::nullopt;
    if (found) return found->position;
  } catch (const InputError& error) {
    const std::string_view placed_cause = error.what();
    throw InvalidArgument(concat(placed_cause.substr(placed_cause.find(": ") + 2)));
  }
  throw InvalidArgument(concat(quote(line), " is not two numbers"));
}

}  // namespace wythoff::cli
