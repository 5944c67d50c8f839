#include "batch/rows.hpp"

#include <gtest/gtest.h>

#include "samples.hpp"
#include "transcript.hpp"

namespace wythoff::testing {
namespace {

std::optional<RowShape> shape_after(std::string_view above, std::string_view line) {
  PositionParser parser("f");
  while (parser.next(above)) {
  }
  return learn_shape(parser, line);
}

using Runs = std::vector<std::size_t>;

TEST(RowShape, ComesFromTheParser) {
  EXPECT_EQ(shape_after("1 2\n", "3 5\n").value().columns, (Runs{0, 1}));
  EXPECT_EQ(shape_after("k,n,b,a\n0,0,0,0\n", "1,2,3,4\r\n").value().columns, (Runs{3, 2, 0}));
  EXPECT_EQ(shape_after("id a b\nx 1 2\n", "r7 3 5\n").value().columns, (Runs{1, 2}));
  EXPECT_EQ(shape_after("x,a,b\n0,1,2\n", "0.5,3,5\n").value().columns, (Runs{2, 3}));
  EXPECT_TRUE(shape_after("1 2\n", "3,5\n").value().shuns_padding);
  EXPECT_FALSE(shape_after("1 2\n", "3, 5\n").value().shuns_padding);
  for (const char* line :
       {"3 5", "3\n", "3 5 7\n", "# 3 5\n", "1,000 2,000\n", "3.0 5\n", "2^3 5\n", "1e1 5\n",
        "1_0 5\n", "3.０ 5\n", "-3 5\n", "3 5 # longer than a gap\n"}) {
    EXPECT_FALSE(shape_after("1 2\n", line)) << line;
  }
}

/// How many rows each kernel takes of the first 64 of many like lines, in memory of exactly that
/// size.
std::pair<std::size_t, std::size_t> rows_taken(const std::string& a, std::string_view gap,
                                               const std::string& b, std::string_view end) {
  const std::string line = concat(a, gap, b, end);
  std::vector<char> memory(look_behind, '7');
  for (int i = 0; i < 128; ++i) memory.insert(memory.end(), line.begin(), line.end());
  const RowShape shape = shape_after("1 2\n", line).value();
  const auto rows = std::make_unique<Rows>();
  const auto taken_by = [&](auto kernel) {
    kernel(shape, {memory.data(), memory.size()}, look_behind, 64, *rows);
    for (std::size_t i = 0; i < rows->count; ++i) {
      EXPECT_EQ(rows->columns[0][i], Integer::from_digits(a));
      EXPECT_EQ(rows->columns[1][i], Integer::from_digits(b));
    }
    return rows->count;
  };
  const std::size_t portable = taken_by(read_rows_portably);
  return {portable, &best_kernel() != &portable_kernel ? taken_by(read_rows_with_avx2) : 0};
}

TEST(RowKernels, TakeEveryLengthUpToTheirLimits) {
  const std::string digits = "9876543210987654321";
  const std::pair<std::size_t, std::size_t> all{64, &best_kernel() != &portable_kernel ? 64 : 0};
  for (std::size_t a = 1; a <= 19; ++a) {
    for (std::size_t b = 1; b <= 19; ++b) {
      for (const auto& [gap, end] : {std::pair{" ", "\n"}, {",", "\r\n"}, {"\u3000", " \r\r\n"}}) {
        EXPECT_EQ(rows_taken(digits.substr(0, a), gap, std::string(b, '9'), end), all)
            << a << ' ' << b;
      }
    }
  }
}

TEST(RowKernels, LeaveWhatIsPastTheirLimits) {
  using Taken = std::pair<std::size_t, std::size_t>;
  EXPECT_EQ(rows_taken("10000000000000000000", " ", "1", "\n"), Taken(64, 0));
  EXPECT_EQ(rows_taken("1", " ", "18446744073709551615", "\n"), Taken(64, 0));
  EXPECT_EQ(rows_taken("1", " ", "18446744073709551616", "\n"), Taken(0, 0));
  EXPECT_EQ(rows_taken("99999999999999999999", " ", "1", "\n"), Taken(0, 0));
  for (std::size_t zeros = 20; zeros < 70; ++zeros) {
    EXPECT_EQ(rows_taken("1" + std::string(zeros, '0'), " ", "1", "\n"), Taken(0, 0)) << zeros;
  }
}

/// How many cases of `input` the kernels leave to the general reader.
int cases_left_to_parser(const std::string& input, const Kernel* kernel) {
  int calls = 0;
  Source source(input, "f");
  PositionParser parser("f");
  Output out([](std::string_view) {});
  const auto count = [&](const Game&, const Case&, Output&) { ++calls; };
  answer_all(source, parser,
             {.game = Game(), .answer = count, .words = VerdictWords(), .kernel = kernel}, out);
  return calls;
}

TEST(RowKernels, ResumeAfterAnOddLine) {
  const std::string plain = sample_rows("A B\n", 1000, 1, 18);
  const std::string columns = sample_rows("N,B,K,A\r\n", 1000, 1, 9);
  for (const Kernel* kernel : {&portable_kernel, &best_kernel()}) {
    for (const std::string odd : {"# note\n", "10^30 5\n", "\n", "(3, 5)\r\n"}) {
      EXPECT_LT(cases_left_to_parser(concat(odd, plain, odd, plain, odd, plain), kernel), 20)
          << odd;
    }
    EXPECT_LT(cases_left_to_parser(concat("n,b,k,a\r\n", columns, "x,1,2,3\n", columns), kernel),
              20);
    EXPECT_LT(cases_left_to_parser(plain + sample_rows("[A, B],\r", 1000, 1, 9), kernel), 20);
  }
}

}  // namespace
}  // namespace wythoff::testing
