#pragma once

#include <wythoff/position.hpp>

#include <cstddef>
#include <functional>
#include <iterator>
#include <vector>

namespace wythoff {

namespace detail {

/// Each call gives the next position. A copy goes on by itself from the same place.
using PositionStream = std::function<Position()>;

/// The first `length` positions of an ascending stream.
struct Run {
  Integer length;
  PositionStream next;
};

}  // namespace detail

/// The positions that winning moves reach: ascending, each once, and computed as they are read,
/// since there can be astronomically many. It owns its state, so it may outlive its `Game`.
class Moves {
 public:
  class iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Position;
    using difference_type = std::ptrdiff_t;
    using pointer = const Position*;
    using reference = const Position&;

    iterator() = default;

    reference operator*() const { return cursors_.front().head; }
    pointer operator->() const { return &**this; }
    iterator& operator++();
    iterator operator++(int);
    bool operator==(const iterator& other) const;

   private:
    friend class Moves;
    struct Cursor {
      Position head;
      detail::Run run;
    };

    void put_least_first();

    std::vector<Cursor> cursors_;
  };

  Moves() = default;
  /// For the engine's own use. No position may be in two of the runs.
  explicit Moves(std::vector<detail::Run> runs);

  [[nodiscard]] iterator begin() const;
  [[nodiscard]] iterator end() const { return {}; }
  [[nodiscard]] bool empty() const noexcept { return runs_.empty(); }
  /// Does not visit the moves.
  [[nodiscard]] Integer count() const;

 private:
  std::vector<detail::Run> runs_;
};

}  // namespace wythoff
