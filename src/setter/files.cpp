#include "setter/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "text/cases.hpp"
#include "text/output.hpp"

namespace wythoff::setter {
namespace {

/// Joins what `read` gives, until it gives nothing.
template <class Reader>
std::string gather(const std::string& path, const Reader& read) {
  constexpr std::size_t most_bytes = std::size_t{1} << 30;
  std::array<char, 65536> block;
  std::string all;
  for (std::string_view piece = read(block); !piece.empty(); piece = read(block)) {
    if (all.size() + piece.size() > most_bytes) {
      throw LimitExceeded(concat(file_label(path), " is past the limit of 1 GiB"));
    }
    all += piece;
  }
  return all;
}

/// Empty if the case, which is number `count` in its file, is within the upper limits.
std::string excess(const Judge& judge, const TestCase& x, std::size_t count) {
  const auto above = [](std::string_view what, const Integer& limit, std::string_view flag) {
    return concat(what, " above the limit of ", limit_text(limit), "; see ", flag);
  };
  if (std::max(x.a, x.b) > largest_heap(judge)) {
    return above("a heap is", largest_heap(judge), "--max-heap");
  }
  if (judge.max_k && x.k > *judge.max_k) return above("k is", *judge.max_k, "--max-k");
  if (judge.max_cases && count > *judge.max_cases) {
    return above("the cases are", *judge.max_cases, "--max-cases");
  }
  return "";
}

}  // namespace

std::string file_label(const std::string& path) { return path == "-" ? "<stdin>" : path; }

std::string read_bytes(const std::string& path) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) throw IoError("open", path, errno);
  return gather(path, [&](std::span<char> block) {
    const std::size_t got =
        std::feof(file) != 0 ? 0 : std::fread(block.data(), 1, block.size(), file);
    if (std::ferror(file) != 0) throw IoError("read", file_label(path), errno);
    return std::string_view(block.data(), got);
  });
}

std::string read_text(const std::string& path) {
  Source source(path);
  return gather(path, [&](std::span<char> block) { return source.read(block); });
}

TestFile read_tests(const Judge& judge, const std::string& path, Limits limits) {
  Source source(path);
  TestFile file;
  for (const auto& [position, k, place] : read_cases(source, judge)) {
    file.cases.push_back({position.a, position.b, k.value_or(0)});
    file.lines.push_back(place.line);
    if (limits == Limits::ignored) continue;
    const std::string cause = excess(judge, file.cases.back(), file.cases.size());
    if (!cause.empty()) throw InputError(source.name(), place, cause);
  }
  return file;
}

}  // namespace wythoff::setter
