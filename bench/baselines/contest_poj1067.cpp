// contest_poj1067 FILE: the usual solution, made as fast as contestants make it. It is not exact.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "contest_io.hpp"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  ContestIo io(argv[1]);
  const double phi = (1 + std::sqrt(5.0)) / 2;
  for (std::int64_t a = 0, b = 0; io.read(a) && io.read(b);) {
    const auto n = static_cast<double>(std::abs(a - b));
    io.write(static_cast<std::int64_t>(n * phi) != std::min(a, b));
  }
}
