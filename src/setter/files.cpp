#include "setter/files.hpp"

#include <algorithm>
#include <array>

#include "text/cases.hpp"
#include "text/problem_parser.hpp"

namespace wythoff::setter {
namespace {

void append_within_limit(std::string& all, std::string_view piece, const std::string& path) {
  constexpr std::size_t most_bytes = std::size_t{1} << 30;
  if (all.size() + piece.size() > most_bytes) {
    throw LimitExceeded(concat(file_label(path), " is past the limit of 1 GiB"));
  }
  all += piece;
}

/// Empty if the case, which is number `count` in its file, is within the upper limits.
std::string excess(const Problem& problem, const TestCase& x, std::size_t count) {
  const auto above = [](std::string_view what, const Integer& limit, std::string_view flag) {
    return concat(what, " above the limit of ", limit_text(limit), "; see ", flag);
  };
  if (std::max(x.a, x.b) > largest_heap(problem)) {
    return above("a heap is", largest_heap(problem), "--max-heap");
  }
  if (problem.max_k && x.k > *problem.max_k) return above("k is", *problem.max_k, "--max-k");
  if (problem.max_cases && count > *problem.max_cases) {
    return above("the cases are", *problem.max_cases, "--max-cases");
  }
  return "";
}

}  // namespace

std::string read_bytes(const std::string& path) {
  platform::InputFile file(path);
  std::array<char, 65536> block;
  std::string all;
  while (const std::size_t size = file.read(all.size(), block)) {
    append_within_limit(all, {block.data(), size}, path);
  }
  return all;
}

std::string read_text(const std::string& path) {
  platform::InputFile file(path);
  std::string all;
  for_each_text(file, file_label(path), [&](std::string_view piece) {
    append_within_limit(all, piece, path);
    return true;
  });
  return all;
}

TestFile read_tests(const Problem& problem, const std::string& path, Limits limits) {
  platform::InputFile source(path);
  ProblemParser parser(file_label(path), problem);
  TestFile file;
  for_each_case(source, parser, [&](const Case& found) {
    file.cases.push_back({found.numbers[0], found.numbers[1], found.k.value_or(0)});
    file.lines.push_back(found.place.line);
    if (limits == Limits::ignored) return;
    const std::string cause = excess(problem, file.cases.back(), file.cases.size());
    if (!cause.empty()) throw InputError(parser.file(), found.place, cause);
  });
  return file;
}

}  // namespace wythoff::setter
