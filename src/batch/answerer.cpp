#include "batch/answerer.hpp"

#include "kernels/word_verdict.hpp"

namespace wythoff {
namespace {

constexpr std::size_t shortest_kernel_text = 128;
constexpr std::size_t longest_pause = 255;
/// Too few rows to pay for a strip or for learning a shape, and enough to pass `look_behind`.
constexpr std::size_t few_rows = look_behind / 4;

}  // namespace

Answerer::Answerer(Job job)
    : job_(std::move(job)),
      decides_in_bulk_(job_.words && job_.game.lines() && job_.game.lines()->is_beatty) {}

void Answerer::answer(Parser& parser, std::string_view text, Output& out) {
  while (!text.empty()) {
    if (job_.kernel && text.size() >= shortest_kernel_text) try_kernels(parser, text, out);
    if (const std::optional<Case> found = parser.next(text))
      answer_case(*found, parser.file(), out);
  }
}

void Answerer::answer_case(const Case& found, std::string_view file, Output& out) {
  try {
    job_.answer(found.k ? game_with(*found.k) : job_.game, found, out);
  } catch (const SearchLimitExceeded& error) {
    throw SearchLimitExceeded(placed(file, found.place, error.what()));
  } catch (const LimitExceeded& error) {
    throw LimitExceeded(placed(file, found.place, error.what()));
  } catch (const InvalidArgument& error) {
    throw InputError(file, found.place, error.what());
  }
}

const Game& Answerer::game_with(const Integer& k) {
  if (const auto known = games_.find(k); known != games_.end()) return known->second;
  constexpr std::size_t most_games = 16;  // each keeps what its searches have found
  if (games_.size() == most_games) games_.erase(std::prev(games_.end()));
  Rules rules = job_.game.rules();
  rules.k = k;
  return games_.try_emplace(k, std::move(rules), job_.game.options()).first->second;
}

void Answerer::try_kernels(Parser& parser, std::string_view& text, Output& out) {
  if (!parser.is_between_rows()) return;
  if (pause_left_ > 0) {
    --pause_left_;
    return;
  }
  std::uint64_t rows = shape_ ? answer_rows(parser, text, out) : 0;
  if (rows == 0) {
    std::optional<RowShape> shape = learn_shape(parser, text);
    if (shape && (decides_in_bulk_ || shape->place_column)) {
      shape_ = std::move(shape);
      rows = answer_rows(parser, text, out);
    }
  }
  pause_left_ = rows >= few_rows ? 0 : pause_;
  pause_ = rows >= few_rows ? 0 : std::min<unsigned>(2 * pause_ + 1, longest_pause);
}

std::uint64_t Answerer::answer_rows(Parser& parser, std::string_view& text, Output& out) {
  if (!rows_) rows_ = std::make_unique<Rows>();
  Rows& rows = *rows_;
  std::size_t start = 0;
  std::uint64_t total = 0;
  for (bool more = true; more;) {
    const std::uint64_t batch = total == 0 ? few_rows : Rows::capacity;
    const auto most = static_cast<std::size_t>(std::min(batch, parser.cases_left() - total));
    const bool tries_vectors = job_.kernel != &portable_kernel && start >= look_behind;
    if (tries_vectors) read_rows_with_avx2(*shape_, text, start, most, rows);
    if (!tries_vectors || rows.count == 0) {
      read_rows_portably(*shape_, text, start, most, rows);
      more = rows.count == batch;
    }
    if (decides_in_bulk_) {
      print_verdicts(out);
    } else {
      answer_each_row(parser.file(), parser.place().line + total, out);
    }
    start += rows.bytes;
    total += rows.count;
  }
  parser.skip(text.substr(0, start), total, total);
  text.remove_prefix(start);
  return total;
}

void Answerer::answer_each_row(std::string_view file, std::uint64_t first_line, Output& out) {
  const auto& [a, b, k] = rows_->columns;
  const bool has_k = shape_->columns.size() == 3;
  for (std::size_t i = 0; i < rows_->count; ++i) {
    const Case found{{a[i], b[i]},
                     has_k ? std::optional<Integer>(k[i]) : std::nullopt,
                     {first_line + i, *shape_->place_column}};
    answer_case(found, file, out);
  }
}

void Answerer::print_verdicts(Output& out) {
  const std::size_t count = rows_->count;
  const auto column = [&](std::size_t i) { return std::span(rows_->columns[i]).first(count); };
  std::array<std::uint8_t, Rows::capacity> verdicts;
  const Verdicts losing(verdicts.data(), count);
  if (shape_->columns.size() == 3) {
    job_.kernel->decide_each_k(column(0), column(1), column(2), losing);
  } else {
    job_.game.are_losing(column(0), column(1), losing);
  }

  const VerdictWords words = *job_.words;
  if (words.winning.size() != 1 || words.losing.size() != 1) {
    for (const bool loses : losing) out.line(loses ? words.losing : words.winning);
    return;
  }
  // In this form the compiler makes vector code of it.
  const auto* const bits = reinterpret_cast<const unsigned char*>(losing.data());
  const char letter = words.winning[0];
  const int change = words.winning[0] ^ words.losing[0];
  std::array<char, 2 * Rows::capacity> lines;
  for (std::size_t i = 0; i < count; ++i) {
    lines[2 * i] = static_cast<char>(letter ^ (-bits[i] & change));
    lines[2 * i + 1] = '\n';
  }
  out.print(std::string_view(lines.data(), 2 * count));
}

}  // namespace wythoff
