#include <wythoff/position.hpp>

#include <ostream>

#include "core/heaps.hpp"

namespace wythoff {

std::ostream& operator<<(std::ostream& out, const Position& position) {
  return out << concat(position);
}

}  // namespace wythoff
