// The general reader, the portable kernels and the vector kernels print the same.
#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "samples.hpp"
#include "transcript.hpp"

namespace wythoff::testing {
namespace {

using namespace std::string_view_literals;

struct Format {
  std::string_view judge;
  std::string_view heading;
  std::string_view row;
};

/// The counts are for 600 rows.
constexpr Format formats[] = {{"", "", "A B\n"},
                              {"", "\ufeffTitle\r\n", "A,B\r\n"},
                              {"", "", "A\tB\r"},
                              {"", "", "A;B;\r\r\n"},
                              {"", "", "(A, B)\n"},
                              {"", "", "\"A\",\"B\"\n"},
                              {"", "b n k a\n", "B N K A\n"},
                              {"", "name,a,b\n", "xN,A,B\n"},
                              {"poj1067", "", "A B \r\n"},
                              {"poj1067", "", "A\nB\n"},
                              {"hdu5973", "", "A B "},
                              {"hdu2177", "", "A B\n"},
                              {"hdu6869", "600\n", "A B K\n"},
                              {"cowcheck", "9 9\n600\n", "A B\n"}};

constexpr std::string_view odd_lines[] = {
    "# note\n", "\n",      "7\n",  "1,000\n", "0 0\n",
    "3 x\n",    "1 2 3\n", "\"\n", "\0\n"sv,  "18446744073709551617 2\n"};

void expect_agreement(const std::string& input, std::string_view judge,
                      std::initializer_list<Way> ways, const Game& game = Game()) {
  const std::string wanted = transcript(input, judge, {}, game);
  for (const Way& way : ways) {
    const std::string given = transcript(input, judge, way, game);
    const auto differs = std::mismatch(given.begin(), given.end(), wanted.begin(), wanted.end());
    ASSERT_TRUE(given == wanted) << "in blocks of " << way.block_bytes << " with " << way.threads
                                 << " threads, " << quote({differs.first, given.end()})
                                 << " should be " << quote({differs.second, wanted.end()});
  }
}

TEST(Readers, AgreeOnEveryFormatAndLength) {
  for (const Format& format : formats) {
    for (const auto& [fewest, most] : {std::pair{1, 2}, {9, 9}, {1, 14}, {17, 19}, {1, 21}}) {
      SCOPED_TRACE(concat(format.row, " up to ", most, " digits"));
      const std::string input = concat(format.heading, sample_rows(format.row, 600, fewest, most));
      ASSERT_EQ(transcript(input, format.judge, {}).find("f:"), std::string::npos);
      expect_agreement(input, format.judge, {{&portable_kernel}, {&best_kernel()}});
    }
  }
}

TEST(Readers, AgreeForAnyK) {
  const std::string rows = sample_rows("A B # K\n", 300, 1, 18);
  for (const Integer& k : {Integer(1), Integer(2), Integer(UINT64_MAX), pow(10, 30)}) {
    expect_agreement(concat(rows, "0 0 # 0\n", rows), "", {{&portable_kernel}, {&best_kernel()}},
                     Game({.k = k}));
  }
}

TEST(Readers, GiveEachCaseTheSameNumbersAndPlace) {
  for (const Format& format : formats) {
    const std::string input = concat(format.heading, sample_rows(format.row, 600, 1, 19));
    const auto cases_by = [&](const Kernel* kernel) {
      std::string cases;
      const auto list = [&](const Game& game, const Case& found, Output&) {
        cases += placed(concat(found.position), found.place, concat(game.rules().k, '\n'));
      };
      Source source(input, "f");
      Output out([](std::string_view) {});
      answer_all(source, *parser_for(format.judge, "f"),
                 {.game = Game(), .answer = list, .kernel = kernel}, out);
      return cases;
    };
    EXPECT_EQ(cases_by(&portable_kernel), cases_by(nullptr)) << format.row;
    EXPECT_EQ(cases_by(&best_kernel()), cases_by(nullptr)) << format.row;
  }
}

TEST(Readers, AgreeOnAWrongByteAtEveryOffsetOfAVector) {
  for (const auto& [row, digits] : {std::pair{"A B\n", 9}, {"A,B\r\n", 3}, {"(A, B)\n", 18}}) {
    const std::string rows = sample_rows(row, 60, digits - 1, digits);
    for (std::size_t at = 0; at < 128; ++at) {
      for (const char wrong : "/:0 ,\n\r\xb5"sv) {
        std::string input = rows;
        input[rows.size() / 3 + at] = wrong;
        SCOPED_TRACE(concat(row, " at ", at));
        ASSERT_NO_FATAL_FAILURE(
            expect_agreement(input, "", {{&portable_kernel}, {&best_kernel()}}));
      }
    }
  }
}

TEST(Readers, AgreeOnAFaultAtEveryOffsetOfAStripsEdge) {
  const std::string rows = sample_rows("A B\n", 500, 8, 9);
  for (std::size_t at = 8192 + 100; at < 8192 + 260; ++at) {
    std::string input = rows;
    input.at(at) = 'x';
    ASSERT_NO_FATAL_FAILURE(expect_agreement(input, "", {{&best_kernel()}})) << at;
  }
}

TEST(Readers, HoldAJudgeToItsCount) {
  const std::string rows = sample_rows("A B\n", 100, 1, 9);
  for (int count = 0; count <= 102; ++count) {
    expect_agreement(concat(count, '\n', rows), "51nod1185",
                     {{&portable_kernel}, {&best_kernel()}});
  }
}

TEST(ReaderThreads, AgreeOnAnOddLineAtEveryOffsetOfABlocksEdge) {
  constexpr std::size_t block = 192;
  for (const Format& format : formats) {
    const std::string above = sample_rows(format.row, 110, 7, 9);
    const std::string below = sample_rows(format.row, 20, 7, 9);
    // The first format has every odd line at each offset, and the others have them in turn.
    const std::size_t at_each = &format == formats ? std::size(odd_lines) : 1;
    for (std::size_t i = 0; i < block * at_each; ++i) {
      const std::string_view odd = odd_lines[i % std::size(odd_lines)];
      const std::string shift(i / at_each, '\n');
      SCOPED_TRACE(concat(format.row, " with ", odd, " shifted by ", shift.size()));
      const std::string input = concat(format.heading, shift, above, odd, below, "end");
      ASSERT_NO_FATAL_FAILURE(expect_agreement(input, format.judge, {{&best_kernel(), block, 3}}));
    }
  }
}

TEST(ReaderThreads, AgreeOnEveryOddLineInTinyBlocks) {
  for (const Format& format : formats) {
    const std::string rows = sample_rows(format.row, 12, 1, 4);
    for (const std::string_view odd : odd_lines) {
      SCOPED_TRACE(concat(format.row, " with ", odd));
      expect_agreement(concat(format.heading, rows, odd, rows, "end"), format.judge,
                       {{{}, 1}, {{}, 1, 2}, {{}, 7, 2}});
    }
  }
}

TEST(ReaderThreads, AgreeOnQuotedCellsAcrossBlocks) {
  const std::string input =
      "name,a,b\n" + sample_rows("\"x\ny\n\",A,B\nz,A,B\n", 100, 1, 9) + "end";
  for (std::size_t block = 20; block < 80; ++block) expect_agreement(input, "", {{{}, block, 2}});
}

TEST(ReaderThreads, HoldAJudgeToItsCount) {
  const std::string rows = sample_rows("A B\n", 300, 8, 9);
  for (int count = 240; count <= 302; ++count) {
    expect_agreement(concat(count, '\n', rows), "51nod1185", {{&best_kernel(), 400, 4}});
  }
}

TEST(ReaderThreads, ReadAFileSideBySide) {
  const std::string path = concat(::testing::TempDir(), "wythoff-rows-", ::getpid());
  std::string rows = sample_rows("A B\r\n", 4000, 1, 18);
  rows.insert(0, 20 - rows.size() % 20, ' ');
  for (const std::string& input : {rows, rows + "3 5", concat(rows, "3 x\n", rows)}) {
    std::ofstream(path, std::ios::binary) << input;
    Source text(input, path);
    const std::string wanted = transcript(text, "", {});
    for (const unsigned threads : {2U, 16U}) {
      // With the first size, the plain rows end exactly where a block does.
      for (const std::size_t block : {rows.size() / 20, std::size_t{333}, std::size_t{4096}}) {
        Source file(path);
        EXPECT_EQ(transcript(file, "", {&best_kernel(), block, threads}), wanted);
      }
    }
  }
  std::filesystem::remove(path);
}

TEST(ReaderThreads, LongAnswersStreamOutInOrder) {
  const std::string input = sample_rows("A B\n", 400, 1, 1);
  const auto printed_with = [&](unsigned threads) {
    std::size_t hash = 0;
    std::size_t size = 0;
    Output out([&](std::string_view bytes) {
      for (std::size_t at = bytes.find('('); at != std::string_view::npos;
           at = bytes.find('(', at + 1)) {
        hash = hash * 1'000'003 + size + at;
      }
      size += bytes.size();
    });
    const auto answer = [](const Game&, const Case& found, Output& to) {
      to.print(found.position, std::string(found.position.a > 2 ? 80'000 : 10, ' '));
    };
    Source source(input, "f");
    PositionParser parser("f");
    answer_all(source, parser,
               {.game = Game(), .answer = answer, .threads = threads, .block_bytes = 64}, out);
    out.flush();
    return std::pair(hash, size);
  };
  EXPECT_EQ(printed_with(3), printed_with(1));
}

}  // namespace
}  // namespace wythoff::testing
