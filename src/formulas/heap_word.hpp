#pragma once

#include <wythoff/integer.hpp>
#include <wythoff/options.hpp>

#include <vector>

namespace wythoff {

/// A number for each of the two letters: how many there are, or what one weighs.
struct PerLetter {
  Integer a;
  Integer b;
};

/// A place in the endless word of the (s,t) game, whose letter `x` (from 1) is A if heap `x` is the
/// smaller of its pair, else B. With `c = s + t - 1`, the word is left as it is by the substitution
/// of `c` A's and a B for each A, and of `s` A's for each B. So its letters are the leaves of a
/// tree, and a place is a path in that tree. docs/variants.md has the argument.
class HeapWord {
 public:
  /// The place after the longest prefix that weighs at most `budget`; an A must weigh something.
  /// Costs O(log d) multiplications of d digits, and reports progress if d is in the thousands.
  HeapWord(Integer s, Integer c, const PerLetter& weights, const Integer& budget,
           const Options& options);

  /// The letters before this place.
  [[nodiscard]] const PerLetter& before() const { return before_; }
  [[nodiscard]] bool at_b() const { return is_b(0); }

  /// Passes one letter, in amortised constant time.
  void advance();

 private:
  class Descent;

  [[nodiscard]] bool is_b(std::size_t level) const {
    return level < path_.size() && path_[level] == c_;
  }
  void advance_at(std::size_t level);

  Integer s_;
  Integer c_;
  std::vector<Integer> path_;  // which child it is at each level, from the leaf up; then zeros
  PerLetter before_;
};

}  // namespace wythoff
