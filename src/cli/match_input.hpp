// What the player types.
#pragma once

#include <wythoff/position.hpp>

#include <optional>
#include <string>

namespace wythoff::cli {

/// The next line of standard input, trimmed and in lower case; nothing at the end of the input.
std::optional<std::string> read_typed_line();

/// Reads `line` as a line of a file of positions. Throws `InvalidArgument` with the cause.
Position typed_position(std::string_view text);

}  // namespace wythoff::cli
