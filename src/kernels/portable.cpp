#include "kernels/kernel.hpp"
#include "kernels/word_verdict.hpp"

namespace wythoff {
namespace {
namespace portable {

template <class TAt>
void decide_all(Words a, Words b, TAt t_at, Verdicts losing) {
  for (std::size_t i = 0; i < losing.size(); ++i) losing[i] = is_losing_word(a[i], b[i], t_at(i));
}

void decide(Words a, Words b, std::uint64_t t, Verdicts losing) {
  const auto one = [](std::size_t) { return 1; };  // as a constant, it saves the division
  const auto shared = [t](std::size_t) { return t; };
  t == 1 ? decide_all(a, b, one, losing) : decide_all(a, b, shared, losing);
}

void decide_each_k(Words a, Words b, Words k, Verdicts losing) {
  const auto own = [k](std::size_t i) { return word_t(k[i]); };
  decide_all(a, b, own, losing);
}

}  // namespace portable
}  // namespace

const Kernel portable_kernel{"portable", [] { return true; }, portable::decide,
                             portable::decide_each_k};

}  // namespace wythoff
