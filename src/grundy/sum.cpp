// A move wins exactly when it turns a part's value g into g ^ (the Nim-sum).
#include "grundy/sum.hpp"

#include <algorithm>
#include <set>

#include "core/heaps.hpp"
#include "core/place_error.hpp"

namespace wythoff {
namespace {

/// A Nim heap plays like a position with one heap empty.
Position as_sorted_position(const Part& part) {
  const auto* position = std::get_if<Position>(&part);
  Position heaps = position != nullptr ? sorted(*position) : Position{0, std::get<Integer>(part)};
  require_heaps(heaps.a, heaps.b);
  return heaps;
}

/// Lists `moves` from `as_sorted_position(part)` in the form and order of `part`.
void list_moves(Sum& sum, std::size_t index, const Part& part, std::vector<Position> moves) {
  const auto* position = std::get_if<Position>(&part);
  if (position != nullptr && position->a > position->b) {
    for (Position& to : moves) to = mirrored(to);
  }
  std::sort(moves.begin(), moves.end());
  for (const Position& to : moves) {
    sum.moves.push_back({index, position != nullptr ? Part(to) : Part(to.b)});
  }
}

class SumSolver {
 public:
  SumSolver(const GrundyValues& values, const std::vector<Part>& parts, const Options& options)
      : values_(values), parts_(parts), progress_(options, "sum", 4 * parts.size()) {
    for (const Part& part : parts) positions_.push_back(as_sorted_position(part));
  }

  Sum solve() {
    Sum sum;
    ask_each([&](std::size_t i) { return &values_.for_value(positions_[i]); },
             [&](std::size_t i, const GrundySource& source) {
               sum.values.push_back(source.value(positions_[i]));
               sum.value ^= sum.values.back();
             });
    sum.losing = sum.value == 0;
    if (!sum.losing) add_winning_moves(sum);
    for (const auto& source : values_.sources()) {  // the costliest names the method
      if (used_.contains(source.get())) sum.method = source->method();
    }
    return sum;
  }

 private:
  void add_winning_moves(Sum& sum) {
    const auto target = [&](std::size_t i) {
      progress_.add_work(sum.value.bit_length());
      return sum.values[i] ^ sum.value;
    };
    const auto choose = [&](std::size_t i) {
      // A value is at most the number of stones, and a move takes one at least.
      const Position& from = positions_[i];
      const Integer value = target(i);
      return value < from.a + from.b ? &values_.for_moves(from, value) : nullptr;
    };
    ask_each(choose, [&](std::size_t i, const GrundySource& source) {
      list_moves(sum, i, parts_[i], source.moves_to(positions_[i], target(i), progress_));
    });
  }

  /// Calls `ask` on each part that `choose` gives a source. Any refusal comes before the searches.
  template <class Choose, class Ask>
  void ask_each(const Choose& choose, const Ask& ask) {
    std::vector<GrundyValues::Question> questions;
    for (std::size_t i = 0; i < positions_.size(); ++i) {
      const auto place = [&] { return concat("part ", i + 1); };
      with_place(place, [&] {
        const GrundySource* source = choose(i);
        if (source != nullptr) source->require_in_reach(positions_[i]);
        questions.push_back({&positions_[i], source});
        used_.insert(source);
      });
      progress_.end_step(positions_[i]);
    }
    values_.prepare(questions);
    for (std::size_t i = 0; i < positions_.size(); ++i) {
      if (questions[i].source != nullptr) ask(i, *questions[i].source);
      progress_.end_step(positions_[i]);
    }
  }

  const GrundyValues& values_;
  const std::vector<Part>& parts_;
  PacedProgress progress_;  // two steps a part for the values, and two for the moves
  std::vector<Position> positions_;
  std::set<const GrundySource*> used_;
};

}  // namespace

Sum solve_sum(const GrundyValues& values, const std::vector<Part>& parts, const Options& options) {
  return SumSolver(values, parts, options).solve();
}

}  // namespace wythoff
