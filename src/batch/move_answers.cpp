// A format's `print` takes an `Output` with integers, or a `Cursor` with words. Its `print_all` is
// a quicker way for many words, where it has one.
#include "batch/answers.hpp"
#include "batch/move_text.hpp"
#include "core/solver.hpp"
#include "game/internals.hpp"
#include "text/list_moves.hpp"

namespace wythoff {
namespace {

/// What is known of one position.
template <class Heaps, class MoveRange>
struct Solved {
  const Heaps& from;
  const decltype(Heaps::a)* k;  ///< null unless the case has its own
  const MoveRange& moves;
  bool is_losing;
  ShortText method;
};

struct MoveLine {
  static constexpr bool sorts_heaps = false;
  std::uint64_t most;

  template <class Out, class Answer>
  void print(Out& out, const Answer& answer) const {
    out.print(answer.from.a, ' ', answer.from.b, ':');
    list_moves(answer.moves, most, [&](std::uint64_t index, const auto& to) {
      if (index > 0) out.print(',');
      out.print(' ', to.a, ' ', to.b);
    });
    if (const auto count = answer.moves.count(); count > most)
      out.print(" ... (", count, " in all)");
    out.print('\n');
  }

  bool print_all(Cursor& out, const SolvedWords& solved) const {
    if (most < solved.moves[0].to.size()) return false;
    out = print_move_lines(out, solved);
    return true;
  }
};

struct MoveObject {
  static constexpr bool sorts_heaps = false;
  std::uint64_t most;

  template <class Out, class Answer>
  void print(Out& out, const Answer& answer) const {
    Json json = json_of_case(out, answer.from, answer.k);
    json.boolean("losing", answer.is_losing).begin_array("moves");
    list_moves(answer.moves, most,
               [&](std::uint64_t /*index*/, const auto& to) { json.position({}, to); });
    json.end_array().number("count", answer.moves.count()).word("method", answer.method).end_line();
  }

  static bool print_all(Cursor& /*out*/, const SolvedWords& /*solved*/) { return false; }
};

struct JudgedMoves {
  static constexpr bool sorts_heaps = true;
  std::array<ShortText, 2> winning_and_losing;
  JudgedMoveText text{winning_and_losing[0], winning_and_losing[1]};

  template <class Out, class Answer>
  void print(Out& out, const Answer& answer) const {
    out.print(winning_and_losing[answer.is_losing ? 1 : 0], '\n');
    for_each_judged_move(answer.from, answer.moves,
                         [&](const auto& a, const auto& b) { out.print(a, ' ', b, '\n'); });
  }

  bool print_all(Cursor& out, const SolvedWords& solved) const {
    out = text.print(out, solved);
    return true;
  }
};

/// A quick test, in vector code, that may also fail on heaps past 2^63.
bool are_in_order(Words a, Words b) {
  std::uint64_t signs = 0;
  for (std::size_t i = 0; i < a.size(); ++i) signs |= a[i] | (b[i] - a[i]);
  return signs >> 63 == 0;
}

template <class Format>
class MoveAnswers final : public Answers {
 public:
  explicit MoveAnswers(Format format) : format_(format) {}

  void print(const Game& game, const Case& found, Output& out) const override {
    const Position from = Format::sorts_heaps ? sorted(found.position()) : found.position();
    const Moves moves = game.winning_moves(from.a, from.b);
    // In misère play `0 0` wins with no move.
    const bool is_losing = moves.empty() && game.is_losing(from.a, from.b);
    format_.print(out, Solved<Position, Moves>{from, found.k ? &*found.k : nullptr, moves,
                                               is_losing, ShortText(to_string(game.method()))});
  }

  [[gnu::flatten]] std::size_t print_rows(const Game& game, const Rows& rows,
                                          Output& out) const override {
    if (rows.has_k) return 0;
    const Solver& solver = detail::GameInternals::solver(game);
    const ShortText method(to_string(game.method()));
    constexpr std::size_t batch = WordMoves::batch;
    std::array<std::uint64_t, batch> smaller;
    std::array<std::uint64_t, batch> larger;
    std::array<WordMoves, batch> moves{};
    for (std::size_t done = 0; done < rows.count; done += batch) {
      const std::size_t count = std::min(batch, rows.count - done);
      SolvedWords solved{rows.column(0).subspan(done, count),
                         rows.column(1).subspan(done, count),
                         {moves.data(), count}};
      if (Format::sorts_heaps && !are_in_order(solved.a, solved.b)) {
        for (std::size_t i = 0; i < count; ++i) {
          smaller[i] = std::min(solved.a[i], solved.b[i]);
          larger[i] = solved.a[i] ^ solved.b[i] ^ smaller[i];
        }
        solved = {{smaller.data(), count}, {larger.data(), count}, solved.moves};
      }
      if (!solver.word_moves(solved.a, solved.b, solved.moves)) return done;
      Cursor cursor = out.reserve(count * row_answer_bytes);
      const bool is_printed = format_.print_all(cursor, solved);
      for (std::size_t i = 0; i < count && !is_printed; ++i) {
        format_.print(
            cursor, Solved<WordPosition, WordMoves>{
                        {solved.a[i], solved.b[i]}, nullptr, moves[i], moves[i].size == 0, method});
      }
      out.commit(cursor);
    }
    return rows.count;
  }

 private:
  Format format_;
};

}  // namespace

SharedAnswers move_lines(std::uint64_t most) {
  return std::make_shared<MoveAnswers<MoveLine>>(MoveLine{most});
}

SharedAnswers move_objects(std::uint64_t most) {
  return std::make_shared<MoveAnswers<MoveObject>>(MoveObject{most});
}

SharedAnswers judged_move_lines(const Problem& problem) {
  return std::make_shared<MoveAnswers<JudgedMoves>>(
      JudgedMoves{{ShortText(problem.winning), ShortText(problem.losing)}});
}

}  // namespace wythoff
