#pragma once

#include <string_view>

namespace wythoff::setter {

/// The text of snippet/wythoff_snippet.hpp. cmake/Snippet.cmake writes the definition.
std::string_view snippet_text();

}  // namespace wythoff::setter
