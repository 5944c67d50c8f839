#pragma once

#include <wythoff/rules.hpp>

#include <vector>

namespace wythoff {

/// `Rules` as the sieve reads them. An added move takes `p > 0` from the first heap and `q > 0`
/// from the second, so each is listed both ways round. None is listed twice, or adds nothing.
struct SieveRules {
  explicit SieveRules(const Rules& rules);

  /// Whether the usual move on both heaps can take these amounts.
  [[nodiscard]] bool is_in_cone(const Integer& x, const Integer& y) const;

  Integer k;
  Integer s;
  bool misere;
  std::vector<Step> steps;
  std::vector<Step> rays;
};

}  // namespace wythoff
