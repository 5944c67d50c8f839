// make_positions LINES MAX_HEAP MAX_K INPUT ANSWERS: writes seeded positions, half of them losing,
// and their verdicts. With MAX_K above 0 the format is hdu6869's. Pairs come from an integer square
// root, which the verdict kernels do not use.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <random>
#include <string>

namespace {

__extension__ using Wide = __int128;

/// The smaller heap of pair `n`, for `t * n` up to 10^18.
std::uint64_t lower_heap(Wide n, Wide t) {
  const Wide square = (t * t + 4) * n * n;
  auto root = static_cast<Wide>(std::sqrt(static_cast<double>(square)));
  if (root > 0) root = (root + square / root) / 2;
  while (root * root > square) --root;
  while ((root + 1) * (root + 1) <= square) ++root;
  return static_cast<std::uint64_t>(((2 - t) * n + root) / 2);
}

bool loses(std::uint64_t x, std::uint64_t y, std::uint64_t t) {
  const auto [a, b] = std::minmax(x, y);
  return (b - a) % t == 0 && lower_heap((b - a) / t, t) == a;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 6) return 2;
  const std::uint64_t lines = std::stoull(argv[1]);
  const std::uint64_t max_heap = std::stoull(argv[2]);
  const std::uint64_t max_k = std::stoull(argv[3]);
  std::ofstream input(argv[4]);
  std::ofstream answers(argv[5]);
  std::mt19937_64 random(1067);

  if (max_k > 0) input << lines << '\n';
  for (std::uint64_t line = 0; line < lines; ++line) {
    // Every length of k is about as likely, since a large k leaves few losing pairs.
    const std::uint64_t k = max_k > 0 ? random() % max_k >> random() % 27 : 0;
    std::uint64_t a = 1 + random() % max_heap;
    std::uint64_t b = 1 + random() % max_heap;
    if (random() % 2 == 0) {
      do {
        const std::uint64_t n = 1 + random() % (max_heap / (k + 2));
        a = lower_heap(n, k + 1);
        b = a + (k + 1) * n;
      } while (b > max_heap);
      if (random() % 2 == 0) std::swap(a, b);
    }
    input << a << ' ' << b;
    if (max_k > 0) input << ' ' << k;
    input << '\n';
    answers << (loses(a, b, k + 1) ? "0\n" : "1\n");
  }
  return input.flush() && answers.flush() ? 0 : 1;
}
