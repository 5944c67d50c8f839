// contest_hdu6869 FILE: the usual solution, made as fast as contestants make it. It is not exact.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "contest_io.hpp"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  ContestIo io(argv[1]);
  std::int64_t cases = 0;
  io.read(cases);
  for (std::int64_t a = 0, b = 0, k = 0; cases-- > 0 && io.read(a) && io.read(b) && io.read(k);) {
    const std::int64_t difference = std::abs(a - b);
    const std::int64_t n = difference / (k + 1);
    const auto t = static_cast<double>(k + 1);
    const double alpha = (2 - t + std::sqrt(t * t + 4)) / 2;
    const auto lower = static_cast<std::int64_t>(static_cast<double>(n) * alpha);
    io.write((int{n * (k + 1) != difference} | int{lower != std::min(a, b)}) != 0);
  }
}
