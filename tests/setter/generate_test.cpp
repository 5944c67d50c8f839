#include "setter/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "setter/audit.hpp"
#include "setter/validate.hpp"

namespace wythoff::setter {
namespace {

void expect_exposes_all(const Judge& judge, const TestCases& cases) {
  Audit audit(judge);
  for (const TestCase& x : cases) audit.add_test(x, "file", 1);
  EXPECT_GE(audit.findings().size(), 5U);
  for (const Finding& finding : audit.findings()) {
    EXPECT_NE(finding.caught_at, "") << finding.technique->name;
  }
}

double losing_share(const TestCases& cases) {
  return static_cast<double>(std::count_if(cases.begin(), cases.end(), is_losing)) /
         static_cast<double>(cases.size());
}

TEST(Generate, GivesValidEvenFilesThatExposeEveryTechnique) {
  for (const Judge& judge : all_judges()) {
    if (judge.layout == Layout::one_case) continue;
    for (const std::uint64_t count : {20, 1000}) {
      SCOPED_TRACE(std::string(judge.name) + ' ' + std::to_string(count));
      const TestCases cases = generate(judge, count, count);
      EXPECT_EQ(validate(judge, input_file(judge, cases), "file"), count);
      EXPECT_NEAR(losing_share(cases), 0.5, 0.05);
      expect_exposes_all(judge, cases);
    }
  }
}

TEST(Generate, DealsOneCaseFilesFromAHundredSeeds) {
  const Judge judge = find_judge("p2252");
  TestCases cases;
  for (std::uint64_t seed = 0; seed < 100; ++seed) cases.push_back(generate(judge, 1, seed).at(0));
  expect_exposes_all(judge, cases);
  EXPECT_EQ(losing_share(cases), 0.5);
}

TEST(Generate, ReachesTheLimits) {
  for (const Judge& judge : all_judges()) {
    const TestCases cases = generate(judge, 1000, 3);
    const Integer most = largest_heap(judge);
    for (const TestCase& corner :
         {TestCase{most, most, judge.max_k.value_or(0)}, TestCase{judge.min_heap, most, 0}}) {
      EXPECT_NE(std::find(cases.begin(), cases.end(), corner), cases.end()) << judge.name;
    }
  }
}

TEST(Generate, KeepsToAnyLimits) {
  for (Judge judge : all_judges()) {
    if (judge.layout == Layout::one_case) continue;
    for (const Integer& limit : {Integer(1), Integer(2), Integer(3), Integer(50), pow(2, 64)}) {
      judge.max_heap = limit;
      if (judge.has_k()) judge.max_k = limit / 2;
      EXPECT_EQ(validate(judge, input_file(judge, generate(judge, 31, 4)), judge.name), 31U);
    }
  }
}

TEST(Generate, GivesEachSeedItsOwnFile) {
  const Judge judge = find_judge("poj1067");
  std::set<std::string> files;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(generate(judge, 10, seed), generate(judge, 10, seed));
    files.insert(input_file(judge, generate(judge, 10, seed)));
  }
  EXPECT_EQ(files.size(), 20U);
}

}  // namespace
}  // namespace wythoff::setter
