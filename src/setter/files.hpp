// Whole files, for the commands that judge them. `-` is standard input. All throw `IoError`.
#pragma once

#include "platform/files.hpp"
#include "setter/test_case.hpp"

namespace wythoff::setter {

using platform::file_label;

/// Byte for byte. Throws `LimitExceeded` past 1 GiB.
std::string read_bytes(const std::string& path);

/// The same, but as UTF-8 with no byte order mark.
std::string read_text(const std::string& path);

struct TestFile {
  TestCases cases;
  /// Where each case starts.
  std::vector<std::uint64_t> lines;
};

enum class Limits { ignored, enforced };

/// Reads a judge's input as tolerantly as `solve` does. Throws `InputError`. Only upper limits
/// are enforced.
TestFile read_tests(const Problem& problem, const std::string& path, Limits limits);

}  // namespace wythoff::setter
