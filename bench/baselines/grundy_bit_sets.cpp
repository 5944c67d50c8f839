// G(N, N) of Wythoff's game, with one bit set of used values for each row and diagonal. It uses the
// symmetry, works a word at a time, and keeps no table. Usage: grundy_bit_sets N
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const std::size_t side = std::strtoull(argv[1], nullptr, 10) + 1;
  const std::size_t words = 2 * side / 64 + 1;  // a value is at most a + b
  std::vector<std::uint64_t> rows(side * words);
  std::vector<std::uint64_t> diagonals(side * words);
  std::size_t value = 0;
  for (std::size_t a = 0; a < side; ++a) {
    for (std::size_t b = a; b < side; ++b) {
      std::uint64_t* row = &rows[a * words];
      std::uint64_t* column = &rows[b * words];
      std::uint64_t* diagonal = &diagonals[(b - a) * words];
      std::size_t word = 0;
      while ((row[word] | column[word] | diagonal[word]) == UINT64_MAX) ++word;
      const int bit = std::countr_one(row[word] | column[word] | diagonal[word]);
      for (std::uint64_t* used : {row, column, diagonal}) used[word] |= std::uint64_t{1} << bit;
      value = 64 * word + bit;
    }
  }
  std::printf("%zu\n", value);
}
