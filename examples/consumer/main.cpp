#include <wythoff/wythoff.hpp>

#include <iostream>

int main() {
  const wythoff::Game classic;
  for (const wythoff::Position& move : classic.winning_moves(5, 8)) std::cout << move << '\n';
  std::cout << classic.pair(wythoff::parse_integer("10^20")).a << '\n';
}
