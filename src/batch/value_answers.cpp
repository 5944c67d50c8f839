// The questions whose answer is one number.
#include "batch/answers.hpp"

namespace wythoff {
namespace {

class ValueAnswers final : public Answers {
 public:
  ValueAnswers(Question question, bool as_json) : question_(question), as_json_(as_json) {}

  void print(const Game& game, const Case& found, Output& out) const override {
    const auto& [a, b, c, d] = found.numbers;
    const Integer value = question_ == Question::grundy    ? game.grundy(a, b)
                          : question_ == Question::partner ? game.partner(a)
                                                           : game.count(a, b, c, d);
    if (!as_json_) return out.line(value);

    const Method method = question_ == Question::grundy ? game.grundy_method(a, b) : game.method();
    Json json(out);
    if (question_ == Question::count) {
      json.position("from", Position{a, b}).position("to", Position{c, d});
    } else {
      json.heaps(Position{a, question_ == Question::partner ? value : b});
    }
    if (found.k) json.number("k", *found.k);
    json.number("value", value).method(method).end_line();
  }

 private:
  Question question_;
  bool as_json_;
};

}  // namespace

SharedAnswers value_answers(Question question, bool as_json) {
  return std::make_shared<ValueAnswers>(question, as_json);
}

}  // namespace wythoff
