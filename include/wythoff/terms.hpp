#pragma once

#include <wythoff/explanation.hpp>
#include <wythoff/lazy_range.hpp>

namespace wythoff {

/// Term `n` of a sequence, and how it is known.
struct Term {
  Integer n;
  Integer value;
  Method method = Method::formula;
};

namespace detail {

/// Fills in a term from its `n`, which rises by 1 from each call to the next.
using TermStream = std::function<void(Term&)>;

struct TermsLeft {
  Integer n;
  Integer end;
  TermStream fill;

  bool operator()(Term& term) {
    if (n >= end) return false;
    term.n = std::exchange(n, n + 1);
    fill(term);
    return true;
  }
};

}  // namespace detail

/// Consecutive terms, computed as they are read. It owns its state, so it may outlive its source.
class Terms : public detail::LazyRange<Term, detail::TermsLeft> {
 public:
  /// For the engine's own use.
  Terms(const Integer& from, const Integer& count, detail::TermStream fill)
      : LazyRange({from, from + count, std::move(fill)}) {}
};

}  // namespace wythoff
