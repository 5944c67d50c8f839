#pragma once

#include "setter/techniques.hpp"

namespace wythoff::setter {

struct Finding {
  const Technique* technique;
  /// The smallest case known to make the technique fail.
  TestCase witness;
  /// `FILE:LINE` of the first test that it fails, or empty.
  std::string caught_at = {};
};

/// Measures a setter's tests. There is a `Finding` for each technique that gives a wrong verdict
/// within the judge's limits, and it says whether any of the added tests catches that technique.
class Audit {
 public:
  explicit Audit(const Problem& problem);

  void add_test(const TestCase& x, std::string_view file, std::uint64_t line);

  [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

 private:
  std::vector<Finding> findings_;
};

}  // namespace wythoff::setter
