#include "core/solver.hpp"

#include <wythoff/errors.hpp>

#include "core/message.hpp"

namespace wythoff {

Integer Solver::partner(const Integer& x) const {
  const Partners all = partners(x);
  Partners::iterator next = all.begin();
  if (next == all.end()) throw InvalidArgument(concat("a heap of ", brief(x), " has no partner"));
  Integer first = *next;
  if (++next == all.end()) return first;
  throw InvalidArgument(concat("a heap of ", brief(x), " has more than one partner"));
}

Partners OnePartnerSolver::partners(const Integer& x) const {
  return Partners([only = partner(x), is_read = false](Integer& heap) mutable {
    heap = only;
    return !std::exchange(is_read, true);
  });
}

}  // namespace wythoff
