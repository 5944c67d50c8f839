// Project Euler 665 by a plain sieve, with one bit set for each direction: prints the sum of a + b
// over the losing pairs with a + b <= M. It tests 64 cells at a time, starts each column at its
// lowest open diagonal, and never looks past a + b = M.
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

class Bits {
 public:
  explicit Bits(std::size_t size) : words_(size / 64 + 3) {}

  void set(std::size_t i) { words_[i / 64] |= std::uint64_t{1} << (i % 64); }

  /// The 64 bits from `i` on.
  [[nodiscard]] std::uint64_t from(std::size_t i) const {
    return words_[i / 64] >> (i % 64) | words_[i / 64 + 1] << 1 << (63 - i % 64);
  }

 private:
  std::vector<std::uint64_t> words_;
};

std::uint64_t sum_of_losing_pairs(std::size_t most) {
  Bits rows(most);
  Bits diagonals(most);
  Bits steep(3 * most);                                 // by b - 2a
  std::vector<Bits> shallow(2, Bits(most + most / 2));  // by a's parity, then b - a/2
  const auto strike_rays = [&](std::size_t a, std::size_t b) {
    steep.set(b + 2 * (most - a));
    shallow[a % 2].set(b + most / 2 - a / 2);
  };

  std::uint64_t sum = 0;
  std::size_t open_diagonal = 0;
  for (std::size_t a = 0; 2 * a <= most; ++a) {
    if ((rows.from(a) & 1) != 0) continue;
    while ((diagonals.from(open_diagonal) & 1) != 0) ++open_diagonal;
    std::size_t b = a + open_diagonal;
    for (; a + b <= most; b += 64) {
      const std::uint64_t cells = rows.from(b) | diagonals.from(b - a) |
                                  steep.from(b + 2 * (most - a)) |
                                  shallow[a % 2].from(b + most / 2 - a / 2);
      if (cells != UINT64_MAX) {
        b += std::countr_one(cells);
        break;
      }
    }
    if (a + b > most) continue;
    sum += a + b;
    rows.set(b);
    diagonals.set(b - a);
    strike_rays(a, b);
    strike_rays(b, a);
  }
  return sum;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::cout << sum_of_losing_pairs(std::strtoull(argv[1], nullptr, 10)) << '\n';
}
