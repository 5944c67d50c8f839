#include "cli/match.hpp"

#include <wythoff/errors.hpp>

#include "cli/match_board.hpp"
#include "cli/match_input.hpp"
#include "cli/match_words.hpp"
#include "cli/terminal.hpp"
#include "platform/console.hpp"

namespace wythoff::cli {
namespace {

class Match {
 public:
  Match(const Game& game, Position start, Output& out)
      : game_(game), out_(out), queen_(std::move(start)) {}

  void play(bool computer_starts) {
    game_.prepare(queen_.a, queen_.b);  // any refusal comes before the game
    out_.print(how_to_play(game_.rules()));
    if (computer_starts) out_.line("\nThe game starts at ", queen_, '.');
    bool computer_moves = computer_starts;
    for (; queen_ != Position{0, 0}; computer_moves = !computer_moves) {
      if (computer_moves) {
        move_to(best_move(), "I");
      } else if (const std::optional<Position> move = ask_for_move()) {
        earlier_turns_.push_back(queen_);
        move_to(*move, "You");
      } else {
        out_.line("The game stops at ", queen_, '.');
        return;
      }
    }
    const bool player_took_last = computer_moves;
    out_.line(player_took_last ? "You" : "I", " took the last stone, so ",
              player_took_last == game_.is_losing(0, 0) ? "you" : "I", " win.");
  }

 private:
  [[nodiscard]] Position best_move() const { return game_.best_move(queen_.a, queen_.b).value(); }

  void move_to(const Position& to, std::string_view who) {
    out_.line(who, " take ", stones_taken(queen_, to), ", leaving ", to, '.');
    queen_ = to;
  }

  /// Nothing if the player leaves.
  std::optional<Position> ask_for_move() {
    draw();
    while (true) {
      const std::optional<std::string> line = prompt();
      if (!line || line == "quit" || line == "q" || line == "exit") return std::nullopt;
      if (line == "hint") {
        give_hint();
      } else if (line == "undo") {
        undo();
      } else if (line == "help" || line == "?") {
        out_.print(how_to_play(game_.rules()));
      } else if (std::optional<Position> move = legal_move(*line)) {
        return move;
      }
    }
  }

  /// Skips empty lines. A program at the other end of a pipe gets the prompt as a whole line.
  std::optional<std::string> prompt() {
    std::optional<std::string> line;
    do {
      if (!line || at_terminal_) out_.print("Your move from ", queen_, at_terminal_ ? ": " : ":\n");
      out_.flush();
      line = keyboard_.read_line();
    } while (line && line->empty());
    if (!line && at_terminal_) out_.line();
    return line;
  }

  /// Says why, if `line` is none.
  std::optional<Position> legal_move(std::string_view line) {
    try {
      const Position to = typed_position(line);
      if (game_.allows(queen_, to)) return to;
      out_.line(why_illegal(game_, queen_, to));
    } catch (const InvalidArgument& error) {
      out_.line(error.what(), ". Type a position, hint, undo, help or quit.");
    }
    return std::nullopt;
  }

  void give_hint() {
    if (game_.is_losing(queen_.a, queen_.b)) {
      out_.line(queen_, " is a losing position: no move wins against best play.");
    } else {
      const Position to = best_move();
      out_.line("Take ", stones_taken(queen_, to), ", and leave me the losing position ", to, '.');
    }
  }

  void undo() {
    if (earlier_turns_.empty()) return out_.line("You have no move to take back.");
    queen_ = earlier_turns_.back();
    earlier_turns_.pop_back();
    draw();
  }

  void draw() { out_.line('\n', drawn_position(game_, queen_, in_colour_)); }

  const Game& game_;
  Output& out_;
  Keyboard keyboard_;
  Position queen_;
  std::vector<Position> earlier_turns_;
  bool at_terminal_ = is_terminal(platform::Stream::input) && is_terminal(platform::Stream::output);
  bool in_colour_ = wants_colour();
};

}  // namespace

void play_match(const Game& game, const Position& start, bool computer_starts, Output& out) {
  Match(game, start, out).play(computer_starts);
}

}  // namespace wythoff::cli
