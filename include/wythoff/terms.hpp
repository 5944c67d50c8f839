#pragma once

#include <wythoff/explanation.hpp>

#include <utility>

namespace wythoff {

/// Term `n` of a sequence, and how it is known.
struct Term {
  Integer n;
  Integer value;
  Method method = Method::formula;
};

namespace detail {

/// Fills in a term from its `n`, which rises by 1 from each call to the next.
using TermStream = std::function<void(Term&)>;

}  // namespace detail

/// Consecutive terms, computed as they are read. It owns its state, so it may outlive its source.
class Terms {
 public:
  class iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Term;
    using difference_type = std::ptrdiff_t;
    using pointer = const Term*;
    using reference = const Term&;

    iterator() = default;

    reference operator*() const { return term_; }
    pointer operator->() const { return &term_; }
    iterator& operator++() {
      if (++term_.n < end_) fill_(term_);
      return *this;
    }
    iterator operator++(int) { return std::exchange(*this, std::next(*this)); }
    bool operator==(const iterator& other) const { return term_.n == other.term_.n; }

   private:
    friend class Terms;
    iterator(const Integer& n, Integer end, detail::TermStream fill)
        : term_{n, 0}, end_(std::move(end)), fill_(std::move(fill)) {
      if (n < end_) fill_(term_);
    }

    Term term_;
    Integer end_;
    detail::TermStream fill_;
  };

  /// For the engine's own use.
  Terms(const Integer& from, const Integer& count, detail::TermStream fill)
      : from_(from), end_(from + count), fill_(std::move(fill)) {}

  [[nodiscard]] iterator begin() const { return {from_, end_, fill_}; }
  [[nodiscard]] iterator end() const { return {end_, end_, {}}; }

 private:
  Integer from_;
  Integer end_;
  detail::TermStream fill_;
};

}  // namespace wythoff
