#pragma once

#include "setter/techniques.hpp"

namespace wythoff::setter {

struct Finding {
  const Technique* technique;
  /// The least known case that it fails.
  TestCase witness;
  /// `FILE:LINE` of the first test that it fails, or empty.
  std::string caught_at = {};
};

/// Finds which of the techniques that are wrong within a judge's limits some tests catch.
class Audit {
 public:
  explicit Audit(const Judge& judge);

  void add_test(const TestCase& x, std::string_view file, std::uint64_t line);

  [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

 private:
  std::vector<Finding> findings_;
};

}  // namespace wythoff::setter
