#pragma once

#include <map>

#include "batch/job.hpp"
#include "batch/rows.hpp"

namespace wythoff {

/// One thread's means to answer text: the kernels read lines of a known shape, and the parser
/// every other line.
class Answerer {
 public:
  explicit Answerer(Job job);

  /// `text` is a piece as `Parser` takes it. An error about a case has its place in front.
  void answer(Parser& parser, std::string_view text, Output& out);

 private:
  void answer_case(const Case& found, std::string_view file, Output& out);
  const Game& game_with(const Integer& k);

  void try_kernels(Parser& parser, std::string_view& text, Output& out);
  /// Returns how many rows it took off the front of `text`.
  std::uint64_t answer_rows(Parser& parser, std::string_view& text, Output& out);
  void print_verdicts(Output& out);
  void answer_each_row(std::string_view file, std::uint64_t first_line, Output& out);

  Job job_;
  bool decides_in_bulk_;
  std::map<Integer, Game> games_;  // by k
  std::optional<RowShape> shape_;
  std::unique_ptr<Rows> rows_;
  /// Where the kernels gain nothing, they sit out ever more cases.
  unsigned pause_ = 0;
  unsigned pause_left_ = 0;
};

}  // namespace wythoff
