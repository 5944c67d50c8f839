// G(N, N) of Wythoff's game, with one bit set of used values for each row and diagonal. It uses the
// symmetry, reads a word at a time from past the full ones, and keeps no table.
// Usage: grundy_bit_sets N
#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

struct Used {
  std::vector<std::uint64_t> words;
  std::size_t full_words = 0;

  void add(std::size_t value) {
    words[value / 64] |= std::uint64_t{1} << (value % 64);
    while (words[full_words] == UINT64_MAX) ++full_words;
  }
};

std::size_t mex(const Used& x, const Used& y, const Used& z) {
  std::size_t w = std::max({x.full_words, y.full_words, z.full_words});
  while ((x.words[w] | y.words[w] | z.words[w]) == UINT64_MAX) ++w;
  return 64 * w + std::countr_one(x.words[w] | y.words[w] | z.words[w]);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const std::size_t side = std::strtoull(argv[1], nullptr, 10) + 1;
  const Used none{std::vector<std::uint64_t>(2 * side / 64 + 1)};  // a value is at most a + b
  std::vector<Used> rows(side, none);
  std::vector<Used> diagonals(side, none);
  std::size_t value = 0;
  for (std::size_t a = 0; a < side; ++a) {
    for (std::size_t b = a; b < side; ++b) {
      value = mex(rows[a], rows[b], diagonals[b - a]);
      for (Used* used : {&rows[a], &rows[b], &diagonals[b - a]}) used->add(value);
    }
  }
  std::printf("%zu\n", value);
}
