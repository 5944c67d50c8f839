#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <utility>

namespace wythoff::detail {

/// A range whose items are computed as they are read. A call `stream(item)` sets the next item, or
/// returns false at the end. Each iterator has its own copy of the stream, so the range can be read
/// many times.
template <class Item, class Stream = std::function<bool(Item&)>>
class LazyRange {
 public:
  class iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Item;
    using difference_type = std::ptrdiff_t;
    using pointer = const Item*;
    using reference = const Item&;

    iterator() = default;

    reference operator*() const { return item_; }
    pointer operator->() const { return &item_; }
    iterator& operator++() {
      items_read_ = stream_(item_) ? items_read_ + 1 : 0;
      return *this;
    }
    iterator operator++(int) {
      iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const iterator& other) const { return items_read_ == other.items_read_; }

   private:
    friend class LazyRange;
    explicit iterator(Stream stream) : stream_(std::move(stream)) { ++*this; }

    Stream stream_;
    Item item_;
    std::uint64_t items_read_ = 0;  // 0 at the end
  };

  LazyRange() = default;
  /// For the engine's own use.
  explicit LazyRange(Stream stream) : stream_(std::move(stream)) {}

  [[nodiscard]] iterator begin() const { return iterator(stream_); }
  [[nodiscard]] iterator end() const { return {}; }

 protected:
  Stream stream_;
};

}  // namespace wythoff::detail
