// The program's names of files are UTF-8. On Windows std::filesystem would take a plain string to
// be in some older code page, so each name goes through one of these.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace wythoff::platform {

inline std::filesystem::path to_path(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

inline std::string to_name(const std::filesystem::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

}  // namespace wythoff::platform
