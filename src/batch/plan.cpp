#include "batch/plan.hpp"

#include "text/judge_parser.hpp"
#include "text/position_parser.hpp"

namespace wythoff {
namespace {

ColumnNames names_for(const Game& game, const ReaderOptions& options) {
  std::vector<std::string> usual{"a", "b"};
  if (options.question == Question::partner) usual = {"a"};
  if (options.question == Question::count) usual = {"x1", "y1", "x2", "y2"};
  return ColumnNames(usual, options.columns, options.allows_k && game.rules().k == 0);
}

std::optional<Judge> judge_for(const Game& game, const ReaderOptions& options) {
  if (options.judge.empty()) return std::nullopt;
  const std::string_view other = options.question != Question::solve ? "a question but solve"
                                 : game.rules() != Rules()           ? "other rules"
                                 : options.json                      ? "--json"
                                 : !options.columns.empty()          ? "--columns"
                                                                     : "";
  if (other.empty()) return find_judge(options.judge);
  throw InvalidArgument(
      concat("a judge fixes the game and the format, so it cannot go with ", other));
}

SharedAnswers answers_for(const ReaderOptions& options, const std::optional<Judge>& judge) {
  if (judge && judge->lists_moves) return judged_move_lines(*judge);
  if (judge) return verdict_lines(std::string(judge->winning), std::string(judge->losing));
  if (options.question == Question::solve)
    return options.json ? verdict_objects() : verdict_lines("1", "0");
  if (options.question == Question::moves)
    return (options.json ? move_objects : move_lines)(options.max_moves);
  return value_answers(options.question, options.json);
}

Job job_for(const Game& game, const ReaderOptions& options, const std::optional<Judge>& judge,
            const ColumnNames& names) {
  Job job{.game = game, .answers = answers_for(options, judge), .numbers = names.count()};
  // A search has its own threads, and must not be started for a line that is never reached.
  const bool may_search = options.question == Question::grundy || game.method() != Method::formula;
  job.threads = may_search ? 1 : game.options().threads;
  const bool has_long_answers =
      options.question != Question::solve || options.json || (judge && judge->lists_moves);
  if (has_long_answers) job.block_bytes /= 4;  // so that a thread can hold those of a block
  return job;
}

std::unique_ptr<Parser> parser_for(const ReaderOptions& options, const std::optional<Judge>& judge,
                                   const ColumnNames& names) {
  if (judge) return std::make_unique<JudgeParser>(options.name, *judge);
  return std::make_unique<PositionParser>(options.name, names, options.note);
}

}  // namespace

Plan::Plan(const Game& game, const ReaderOptions& options)
    : judge(judge_for(game, options)),
      names(names_for(game, options)),
      job(job_for(game, options, judge, names)),
      parser(parser_for(options, judge, names)) {}

}  // namespace wythoff
