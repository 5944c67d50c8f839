# Embeds the header that `wythoff snippet` prints, so that the tested file is the printed one.
set(snippet_file "${PROJECT_SOURCE_DIR}/src/setter/snippet/wythoff_snippet.hpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${snippet_file}")
file(READ "${snippet_file}" snippet_text)
file(CONFIGURE OUTPUT snippet_text.cpp @ONLY CONTENT [[
#include "setter/snippet.hpp"
std::string_view wythoff::setter::snippet_text() { return R"snippet(@snippet_text@)snippet"; }
]])
target_sources(wythoff_tools PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/snippet_text.cpp")
