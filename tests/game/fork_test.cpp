// A forked child has one thread, and a copy of whatever the others were doing.
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <wythoff/wythoff.hpp>

#include <atomic>
#include <future>

namespace wythoff::testing {
namespace {

enum ChildEnding { answered = 10, was_wrong, named_the_fork, hung_or_crashed };

struct SearchingQuestion {
  Rules rules;
  bool (*is_answered_rightly)(const Game&);
};

/// One for the sieve, one for the tables and one for the periods.
std::vector<SearchingQuestion> searching_questions() {
  return {{{.steps = {{1, 2}}}, [](const Game& game) { return game.partner(11) == 19; }},
          {{}, [](const Game& game) { return game.grundy(68, 68) == 102; }},
          {{}, [](const Game& game) { return game.period(6).preperiod == 37; }}};
}

template <class Ask>
ChildEnding ending_of(const Ask& ask) {
  try {
    return ask() ? answered : was_wrong;
  } catch (const std::runtime_error& error) {
    return std::string_view(error.what()).find("forked") != std::string_view::npos ? named_the_fork
                                                                                   : was_wrong;
  }
}

pid_t fork_with_deadline() {
  const pid_t child = ::fork();
  if (child == 0) ::alarm(60);
  return child;
}

int wait_for_ending(pid_t child) {
  int status = 0;
  ::waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : hung_or_crashed;
}

template <class Ask>
int ending_in_a_child(const Ask& ask) {
  const pid_t child = fork_with_deadline();
  if (child == 0) ::_exit(ending_of(ask));
  return wait_for_ending(child);
}

TEST(Fork, BetweenSearchesTheChildSearchesOn) {
  for (const SearchingQuestion& question : searching_questions()) {
    const Game game(question.rules, {.threads = 1});
    ASSERT_EQ(game.grundy(1, 1), 2);
    ASSERT_EQ(game.partner(0), 0);
    EXPECT_EQ(ending_in_a_child([&] { return question.is_answered_rightly(game); }), answered);
  }
}

TEST(Fork, DuringAnotherThreadsSearchTheChildThrows) {
  for (const SearchingQuestion& question : searching_questions()) {
    std::atomic<bool> held = false;
    std::promise<void> started;
    std::promise<void> released;
    const auto hold_once = [&](const Progress& /*progress*/) {
      if (!held.exchange(true)) {
        started.set_value();
        released.get_future().wait();
      }
      return true;
    };
    const Game game(question.rules, {.threads = 1, .progress = hold_once});
    auto search = std::async(std::launch::async, question.is_answered_rightly, game);
    started.get_future().wait();
    EXPECT_EQ(ending_in_a_child([&] { return question.is_answered_rightly(game); }),
              named_the_fork);
    EXPECT_EQ(ending_in_a_child([&] { return question.is_answered_rightly(Game(question.rules)); }),
              answered);
    released.set_value();
    EXPECT_TRUE(search.get());
  }
}

TEST(Fork, FromTheProgressOfATableTheChildThrowsAndWaitsForNoHelper) {
  pid_t child = -1;
  const auto fork_once = [&](const Progress& /*progress*/) {
    if (child < 0) child = fork_with_deadline();
    return true;
  };
  const Game game({}, {.threads = 3, .progress = fork_once});
  const ChildEnding ending = ending_of([&] { return game.grundy_table(1500).at(68, 68) == 102; });
  if (child == 0) ::_exit(ending);
  EXPECT_EQ(ending, answered);
  EXPECT_EQ(wait_for_ending(child), named_the_fork);
}

}  // namespace
}  // namespace wythoff::testing
