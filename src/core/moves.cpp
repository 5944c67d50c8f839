#include <wythoff/moves.hpp>

#include <algorithm>

namespace wythoff {

Moves::Moves(std::vector<detail::Run> runs) : runs_(std::move(runs)) {
  std::erase_if(runs_, [](const detail::Run& run) { return run.length <= 0; });
}

Integer Moves::count() const {
  Integer total;
  for (const detail::Run& run : runs_) total += run.length;
  return total;
}

Moves::iterator Moves::begin() const {
  iterator first;
  for (detail::Run run : runs_) {
    Position head = run.next();
    first.cursors_.push_back({std::move(head), std::move(run)});
  }
  first.put_least_first();
  return first;
}

Moves::iterator& Moves::iterator::operator++() {
  Cursor& least = cursors_.front();
  if (--least.run.length > 0) {
    least.head = least.run.next();
  } else {
    cursors_.erase(cursors_.begin());
  }
  put_least_first();
  return *this;
}

Moves::iterator Moves::iterator::operator++(int) {
  iterator before = *this;
  ++*this;
  return before;
}

bool Moves::iterator::operator==(const iterator& other) const {
  if (cursors_.empty() || other.cursors_.empty()) return cursors_.size() == other.cursors_.size();
  return **this == *other;
}

void Moves::iterator::put_least_first() {
  const auto least =
      std::min_element(cursors_.begin(), cursors_.end(),
                       [](const Cursor& x, const Cursor& y) { return x.head < y.head; });
  if (least != cursors_.begin()) std::iter_swap(cursors_.begin(), least);
}

}  // namespace wythoff
