#include "bridge.hpp"

#ifdef __EMSCRIPTEN__

/// The reply stays valid until the next call.
extern "C" const char* answer(const char* request) {
  static wythoff::board::Bridge bridge;
  static std::string reply;
  reply = bridge.answer(request);
  return reply.c_str();
}

#else

#include <iostream>

/// A reply for each line of standard input, to compare with the page's.
int main() {
  wythoff::board::Bridge bridge;
  for (std::string line; std::getline(std::cin, line);) std::cout << bridge.answer(line) << '\n';
}

#endif
