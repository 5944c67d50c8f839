#pragma once

#include <wythoff/position.hpp>

#include <exception>
#include <optional>

/// Any lazy range, as the one kind of iterator that C sees. It computes no position before that is
/// asked for, so a search's refusal comes with the position that needs the search.
struct wythoff_iterator {
 public:
  /// `to_position` makes each item of `range` a position.
  template <class Range, class ToPosition>
  wythoff_iterator(Range range, ToPosition to_position)
      : step_([range = std::move(range), to_position,
               place = std::optional<typename Range::iterator>()]() mutable -> Next {
          if (!place) {
            place = range.begin();
          } else if (*place != range.end()) {
            ++*place;
          }
          return *place == range.end() ? Next() : Next(to_position(**place));
        }) {}

  using Next = std::optional<wythoff::Position>;

  /// The next position, which stays the next until `pop`. Unset at the end.
  const Next& peek() {
    if (failure_) std::rethrow_exception(failure_);
    try {
      if (!next_) next_ = step_();
    } catch (...) {
      failure_ = std::current_exception();  // going on could skip a position
      throw;
    }
    return next_;
  }

  void pop() { next_.reset(); }

 private:
  std::function<Next()> step_;
  Next next_;
  std::exception_ptr failure_;
};
