#pragma once

#include <string>

#include "core/heaps.hpp"
#include "text/cases.hpp"

namespace wythoff::testing {

/// The cases in `bytes` as `a b;` or `a b k;`, then any error. The file is called `f`.
inline std::string reading_of(std::string_view bytes, Parser& parser) {
  std::string text;
  try {
    Source source(bytes, "f");
    for_each_case(source, parser, [&](const Case& found) {
      text += concat(found.position.a, ' ', found.position.b);
      text += found.k ? concat(' ', *found.k, ';') : ";";
    });
  } catch (const InputError& error) {
    text += error.what();
  }
  return text;
}

/// A text that must give the cases and the place in `start`, and name `cause`.
struct Refusal {
  std::string_view text;
  std::string_view start;
  std::string_view cause;

  [[nodiscard]] bool matches(const std::string& reading) const {
    return reading.starts_with(start) && reading.find(cause, start.size()) != std::string::npos;
  }
};

}  // namespace wythoff::testing
