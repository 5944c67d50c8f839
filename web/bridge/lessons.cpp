// The sieve and the number line.
#include "core/heaps.hpp"
#include "core/rules_check.hpp"
#include "questions.hpp"

namespace wythoff::board {
namespace {

/// A losing cell and all that can move to it, each numbered `b * side + a`.
Json strike_from(const Rules& rules, const Position& losing, int side) {
  const int left = losing.a.to<int>();
  const int bottom = losing.b.to<int>();
  std::vector<int> struck;
  for (int b = bottom; b < side; ++b) {
    for (int a = left; a < side; ++a) {
      if (rules.allows({a, b}, losing)) struck.push_back(b * side + a);
    }
  }
  return {{"cell", bottom * side + left}, {"struck", struck}};
}

/// `n * alpha` in thousandths, rounded down, where pair `n` starts with `floor(n * alpha)`.
Integer thousandths(const Game& game, const Integer& n) { return game.pair(1000 * n).a; }

}  // namespace

Json ask_sieve(const Game& game, const Json& request) {
  const int side = request.at("side");
  Json steps = Json::array();
  Integer n = 0;
  for (auto pair = game.pairs().begin(); pair->a < side; ++pair, ++n) {
    if (pair->b >= side) continue;
    Json strikes = Json::array({strike_from(game.rules(), *pair, side)});
    if (pair->a != pair->b) strikes.push_back(strike_from(game.rules(), mirrored(*pair), side));
    steps.push_back({{"n", n}, {"pair", *pair}, {"strikes", std::move(strikes)}});
  }
  return {{"cornerWins", !game.is_losing(0, 0)}, {"steps", std::move(steps)}};
}

Json ask_number_line(const Game& game, const Json& request) {
  const Integer from = request.at("from");
  const int count = request.at("count");
  const bool beatty = has_only_k(game.rules());
  Json landings = Json::array();
  for (Integer x = from; x < from + count; ++x) {
    const Integer partner = game.partner(x);
    const Integer n = game.explain(x, partner).n.value();
    // Alpha and beta differ by a whole number, so their multiples share this fraction.
    const Json fraction = beatty ? Json((thousandths(game, n) % 1000).to<int>()) : Json();
    landings.push_back({{"x", x},
                        {"n", n},
                        {"partner", partner},
                        {"lower", x <= partner},
                        {"upper", x >= partner},
                        {"thousandths", fraction}});
  }
  Json slopes;
  if (beatty) {
    const Position millionth = game.pair(1'000'000);
    slopes = {{"golden", is_classic(game.rules())}, {"alpha", millionth.a}, {"beta", millionth.b}};
  }
  return {{"millionths", slopes}, {"landings", std::move(landings)}};
}

}  // namespace wythoff::board
