#include "cli/command.hpp"
#include "cli/flags.hpp"
#include "cli/input.hpp"
#include "cli/judge_flag.hpp"

namespace wythoff::cli {
namespace {

void print_verdict(const Game& game, const Case& found, Output& out) {
  out.line(game.is_losing(found.position.a, found.position.b) ? '0' : '1');
}

void print_verdict_as_json(const Game& game, const Case& found, Output& out) {
  const bool losing = game.is_losing(found.position.a, found.position.b);
  print_json_start(found, out);
  out.print(R"(,"losing":)", losing ? "true" : "false");
  print_json_end(game.method(), out);
}

void require_judge_alone(const Arguments& arguments) {
  for (const Flag& flag : rule_flags) {
    if (arguments.has(flag)) {
      throw UsageError(concat("--judge fixes the rules, so it cannot go with ", flag.name));
    }
  }
  if (arguments.has(json_flag)) {
    throw UsageError("--judge fixes the output, so it cannot go with --json");
  }
}

int run_solve(const Arguments& arguments, Output& out) {
  const std::optional<Judge> judge = judge_from(arguments);
  if (judge) require_judge_alone(arguments);
  const Game game = game_from(arguments);
  Job job{.game = game, .answer = print_verdict, .threads = game.options().threads};
  if (judge) {
    job.answer = [&](const Game& own, const Case& found, Output& to) {
      to.print(judged_answer(*judge, own, found.position));
    };
    if (!judge->lists_moves) job.words = {judge->winning, judge->losing};
  } else if (arguments.has(json_flag)) {
    job.answer = print_verdict_as_json;
  } else {
    job.words.emplace();
  }
  answer_input(arguments, job, out, judge);
  return success;
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .audience = Audience::everyone,
          .operands = "INPUT",
          .summary = "whether each position is winning (1) or losing (0)",
          .details =
              "Prints a line for each position: `1` if the player to move wins, `0` if that player "
              "loses. With `--judge` it reads and writes the format of an online judge: poj1067, "
              "hdu1527, p2252, hdu5973, hdu2177, hdu6869, 51nod1072, 51nod1185 or cowcheck.",
          .flags = with_game_flags({judge_flag, json_flag, threads_flag}),
          .examples = {{"wythoff solve 8 4", "1\n"},
                       {R"(printf '3 5\n10^100 2^64\n' | wythoff solve)", "0\n1\n"},
                       {"echo 2 3 5 3 4 | wythoff solve --judge 51nod1185", "B\nA\n"},
                       {"wythoff solve --json 3 5",
                        R"({"a":"3","b":"5","losing":true,"method":"formula"})"
                        "\n"}},
          .run = run_solve};
}

}  // namespace wythoff::cli
