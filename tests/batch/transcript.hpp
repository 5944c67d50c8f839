// What each way of reading prints for one input, for the tests and the fuzzer to compare.
#pragma once

#include "batch/answer_all.hpp"
#include "text/judge_parser.hpp"
#include "text/position_parser.hpp"

namespace wythoff::testing {

struct Way {
  /// None for the general reader alone.
  const Kernel* kernel = {};
  std::size_t block_bytes = std::size_t{1} << 17;
  unsigned threads = 1;
};

/// An empty `judge` stands for a file of positions.
inline std::unique_ptr<Parser> parser_for(std::string_view judge, const std::string& file) {
  if (judge.empty()) return std::make_unique<PositionParser>(file);
  return std::make_unique<JudgeParser>(file, find_judge(judge));
}

/// The verdicts, then any error.
inline std::string transcript(Source& source, std::string_view judge, const Way& way,
                              const Game& game = Game()) {
  const Judge format = judge.empty() ? Judge() : find_judge(judge);
  Job job{.game = game,
          .answer = [&](const Game& own, const Case& found,
                        Output& out) { out.print(judged_answer(format, own, found.position)); },
          .threads = way.threads,
          .kernel = way.kernel,
          .block_bytes = way.block_bytes};
  if (!format.lists_moves) job.words = {format.winning, format.losing};

  std::string text;
  Output out([&](std::string_view bytes) { text += bytes; });
  try {
    answer_all(source, *parser_for(judge, source.name()), job, out);
  } catch (const InputError& error) {
    out.print(error.what());
  }
  out.flush();
  return text;
}

inline std::string transcript(std::string_view input, std::string_view judge, const Way& way,
                              const Game& game = Game()) {
  Source source(input, "f");
  return transcript(source, judge, way, game);
}

}  // namespace wythoff::testing
