#pragma once

#include <wythoff/moves.hpp>

#include <utility>

namespace wythoff {

/// The endless range of losing pairs from some number on. A step costs far less than
/// `Game::pair`. It owns its state, so it may outlive its `Game`.
class Pairs {
 public:
  class iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Position;
    using difference_type = std::ptrdiff_t;
    using pointer = const Position*;
    using reference = const Position&;

    iterator() = default;

    reference operator*() const { return pair_; }
    pointer operator->() const { return &pair_; }
    iterator& operator++() {
      pair_ = next_();
      return *this;
    }
    iterator operator++(int) {
      iterator before = *this;
      ++*this;
      return before;
    }

   private:
    friend class Pairs;
    explicit iterator(detail::PositionStream next) : next_(std::move(next)), pair_(next_()) {}

    detail::PositionStream next_;
    Position pair_;
  };

  /// Never reached.
  struct sentinel {
    friend bool operator==(const iterator& /*pair*/, sentinel /*end*/) { return false; }
  };

  /// For the engine's own use.
  explicit Pairs(detail::PositionStream stream) : stream_(std::move(stream)) {}

  [[nodiscard]] iterator begin() const { return iterator(stream_); }
  [[nodiscard]] sentinel end() const { return {}; }

 private:
  detail::PositionStream stream_;
};

}  // namespace wythoff
