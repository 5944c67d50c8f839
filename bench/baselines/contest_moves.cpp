// contest_moves FORMAT FILE: the winning moves as a fast contest solution finds them, with doubles
// and no search. FORMAT is `hdu2177` or `moves`, and the heaps have a <= b. It is not exact.
#include <algorithm>
#include <cmath>
#include <string_view>

#include "contest_io.hpp"

namespace {

const double phi = (1 + std::sqrt(5.0)) / 2;

std::int64_t times(std::int64_t n, double factor) {
  return static_cast<std::int64_t>(static_cast<double>(n) * factor);
}

std::int64_t partner(std::int64_t x) {
  const std::int64_t n = times(x + 1, phi - 1);
  return times(n, phi) == x ? x + n : n;
}

void write_hdu2177(ContestIo& io, std::int64_t a, std::int64_t b) {
  const std::int64_t lower = times(b - a, phi);
  io.write(lower != a);
  if (lower == a) return;
  if (lower < a) io.print(lower, ' ', lower + b - a, '\n');
  if (const std::int64_t y = partner(a); y < b) io.print(std::min(a, y), ' ', std::max(a, y), '\n');
  if (const std::int64_t x = partner(b); x < a && a != b) io.print(x, ' ', b, '\n');
}

void write_moves(ContestIo& io, std::int64_t a, std::int64_t b) {
  io.print(a, ' ', b, ':');
  bool is_first = true;
  const auto write_move = [&](std::int64_t x, std::int64_t y) {
    if (!is_first) io.print(',');
    io.print(' ', x, ' ', y);
    is_first = false;
  };
  if (const std::int64_t lower = times(b - a, phi); lower != a) {
    if (lower < a) write_move(lower, lower + b - a);
    if (const std::int64_t x = partner(b); x < a) write_move(x, b);
    if (const std::int64_t y = partner(a); y < b) write_move(a, y);
  }
  io.print('\n');
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const bool is_judged = std::string_view(argv[1]) == "hdu2177";
  ContestIo io(argv[2]);
  for (std::int64_t a = 0, b = 0; io.read(a) && io.read(b);) {
    is_judged ? write_hdu2177(io, a, b) : write_moves(io, a, b);
  }
}
