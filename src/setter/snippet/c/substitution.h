#pragma once

#include "rules.h"

// Spell the heaps from 1 as a word, with A for each smaller heap of a pair and B for each larger.
// With c = s + k, putting c As and a B for each A, and s As for each B, gives the same word again.
// With an offset the word starts at heap 0, and the new word has c - 1 more As in front.
typedef struct {
  number a, b;
} letters;

// The letters of the longest prefix whose weight is within the budget. Such a prefix is the image
// of a shorter one, and then at most c As.
letters longest_prefix(number a_weight, number b_weight, number budget) {
  const number c = add(rules.s, rules.k);
  const number in_front = multiply(rules.offset, subtract(c, ONE));
  letters shorter, prefix;
  number more;
  prefix.a = prefix.b = ZERO;
  if (less(budget, a_weight)) return prefix;
  budget = add(budget, multiply(a_weight, in_front));
  shorter =
      longest_prefix(add(multiply(a_weight, c), b_weight), multiply(a_weight, rules.s), budget);
  prefix.a = add(multiply(shorter.a, c), multiply(shorter.b, rules.s));
  prefix.b = shorter.a;
  budget = subtract(budget, add(multiply(prefix.a, a_weight), multiply(prefix.b, b_weight)));
  more = divide(budget, a_weight);
  prefix.a = subtract(add(prefix.a, less(more, c) ? more : c), in_front);
  return prefix;
}

number smaller_heap(number n) {
  const number first = subtract(ONE, rules.offset);  // the heap at which the word starts
  return less(n, first) ? ZERO : add(n, longest_prefix(ONE, ZERO, subtract(n, first)).b);
}

// The last n with A(n) <= x.
number last_pair_by(number x) {
  return subtract(longest_prefix(ONE, ONE, add(x, rules.offset)).a, rules.offset);
}
