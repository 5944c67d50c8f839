#include "cli/flags.hpp"

#include "cli/terminal.hpp"

namespace wythoff::cli {
namespace {

std::vector<Step> steps_from(const Arguments& arguments, const Flag& flag) {
  std::vector<Step> steps;
  for (const std::string& text : arguments.texts(flag)) {
    const auto [p, q] = read_number_pair(text, flag.name);
    steps.push_back({p, q});
  }
  return steps;
}

}  // namespace

std::vector<Flag> with_game_flags(std::initializer_list<Flag> own) {
  std::vector<Flag> flags(own);
  flags.insert(flags.end(), std::begin(rule_flags), std::end(rule_flags));
  flags.push_back(search_limit_flag);
  return flags;
}

Rules rules_from(const Arguments& arguments) {
  Rules rules;
  rules.k = arguments.number(k_flag).value_or(rules.k);
  rules.s = arguments.number(s_flag).value_or(rules.s);
  rules.misere = arguments.has(misere_flag);
  rules.steps = steps_from(arguments, step_flag);
  rules.rays = steps_from(arguments, ray_flag);
  return rules;
}

Options options_from(const Arguments& arguments) {
  return {.search_limit = arguments.word(search_limit_flag),
          .threads = static_cast<unsigned>(arguments.word(threads_flag, 1, 1024).value_or(0)),
          .progress = terminal_progress()};
}

}  // namespace wythoff::cli
