#include "setter/check.hpp"

#include <algorithm>

#include "core/heaps.hpp"

namespace wythoff::setter {
namespace {

std::string pair_text(const Position& pair) { return concat(brief(pair.a), ' ', brief(pair.b)); }

bool lists_pair(const std::vector<Position>& pairs, const Position& pair) {
  return std::find(pairs.begin(), pairs.end(), pair) != pairs.end();
}

/// Why `to`, which the solution printed, is not in the right list of moves.
std::string_view why_not_listed(const Game& game, const Position& from, const Position& to) {
  const bool legal = !to.a.is_negative() && !to.b.is_negative() &&
                     (game.rules().allows(from, to) || game.rules().allows(from, mirrored(to)));
  if (!legal) return "is illegal";
  if (!game.is_losing(to.a, to.b)) return "does not win: it leaves a winning position";
  return "must have the smaller heap first";
}

/// Empty if the moves are right.
std::string fault_in_moves(const Game& game, const Position& from,
                           const std::vector<Position>& moves) {
  const std::vector<Position> wanted = judged_moves(game, from);
  for (const Position& to : moves) {
    if (!lists_pair(wanted, to)) {
      return concat("the move to ", pair_text(to), ' ', why_not_listed(game, from, to));
    }
  }
  const auto on_both_heaps = [&](const Position& to) {
    return to.b - to.a == abs(from.a - from.b);
  };
  for (const Position& to : wanted) {
    const std::string move =
        concat("the move ", on_both_heaps(to) ? "on both heaps " : "", "to ", pair_text(to));
    if (!lists_pair(moves, to)) return move + " is missing";
    if (on_both_heaps(to) && to.a < std::min(from.a, from.b) && moves.front() != to) {
      return move + " must come first";
    }
  }
  return "";
}

/// Empty if the answer is right.
std::string fault_in_answer(const Problem& problem, const TestCase& x, const Answer& answer) {
  const Game game = game_of(x.k);
  if (answer.losing != game.is_losing(x.a, x.b)) {
    return answer.losing
               ? concat("expected ", problem.winning, " (winning), but got ", problem.losing)
               : concat("expected ", problem.losing, " (losing), but got ", problem.winning);
  }
  return problem.prints_moves() ? fault_in_moves(game, {x.a, x.b}, answer.moves) : "";
}

}  // namespace

std::string to_string(const Ruling& ruling) {
  constexpr std::string_view kinds[] = {"accepted", "wrong answer", "bad format"};
  return concat(kinds[static_cast<int>(ruling.kind)], ": ", ruling.reason);
}

Ruling check_answers(const Problem& problem, std::span<const TestCase> cases,
                     const Answers& answers) {
  using enum Ruling::Kind;
  const auto name_of = [&](std::size_t i) {
    return concat("case ", i + 1, " (", case_text(problem, cases[i]), ')');
  };
  const std::size_t answered = std::min(cases.size(), answers.list.size());
  for (std::size_t i = 0; i < answered; ++i) {
    const std::string fault = fault_in_answer(problem, cases[i], answers.list[i]);
    if (!fault.empty()) return {wrong_answer, i, concat(name_of(i), ": ", fault)};
  }
  if (answers.list.size() > answered) {
    return {
        bad_format, answered,
        concat("line ", answers.list[answered].line, ": the output goes on after the last case")};
  }
  if (!answers.fault.empty()) return {bad_format, answered, answers.fault};
  if (answered < cases.size()) {
    return {bad_format, answered, concat("the output ends with no answer to ", name_of(answered))};
  }
  return {accepted, answered, concat(answered, answered == 1 ? " case" : " cases")};
}

}  // namespace wythoff::setter
