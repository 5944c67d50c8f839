#include "batch/answers.hpp"

namespace wythoff {
namespace {

class AnyProblemAnswers final : public Answers {
 public:
  explicit AnyProblemAnswers(Problem problem) : problem_(std::move(problem)) {}

  void print(const Game& game, const Case& found, Output& out) const override {
    out.print(judged_answer(problem_, game, found.position(), found.number));
  }

 private:
  Problem problem_;
};

}  // namespace

SharedAnswers problem_answers(const Problem& problem) {
  if (!numbers_cases(problem)) {
    if (!problem.prints_moves()) return verdict_lines(problem.winning, problem.losing);
    const bool has_short_words =
        std::max(problem.winning.size(), problem.losing.size()) <= ShortText::capacity;
    const bool is_classic = problem.game.rules() == Rules() && !problem.has_k();
    if (problem.print == Print::moves && has_short_words && is_classic) {
      return judged_move_lines(problem);
    }
  }
  return std::make_shared<AnyProblemAnswers>(problem);
}

}  // namespace wythoff
