#include "cli/match_input.hpp"

#include <cctype>
#include <cerrno>
#include <cstdio>

#include "platform/files.hpp"
#include "text/number_field.hpp"
#include "text/row_reader.hpp"
#include "text/splicer.hpp"

namespace wythoff::cli {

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

Position typed_position(std::string_view text) try {
  const Line line = Line(text, 1).unwrapped();
  const Separator separator = line.guess_separator();
  // A row's refusal for its width would speak of headers and judges, which a move does not have.
  const Fields fields = line.split(separator);
  if (filled(fields) != 2 || !(starts_with_number(fields[0]) || starts_with_number(fields[1]))) {
    throw InvalidArgument(concat(quote(text), " is not two numbers"));
  }
  return read_row({.columns = {0, 1}, .width = 2, .separator = separator}, line).position();
} catch (const Fault& fault) {
  throw InvalidArgument(fault.cause);
}

}  // namespace wythoff::cli
