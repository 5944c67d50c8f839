#include "grundy/values.hpp"

#include "grundy/nim_source.hpp"
#include "grundy/period_source.hpp"
#include "grundy/table_source.hpp"
#include "grundy/zero_source.hpp"

namespace wythoff {
namespace {

/// Every source of Grundy values, the cheapest first.
constexpr GrundySourceFactory source_factories[] = {
    NimSource::make,
    ZeroSource::make,
    PeriodSource::make,
    TableSource::make,
};

}  // namespace

GrundyValues::GrundyValues(const GrundyGame& game) {
  sources_.reserve(std::size(source_factories));
  for (const GrundySourceFactory make : source_factories) {
    if (auto source = make(game)) sources_.push_back(std::move(source));
  }
}

template <class Test>
const GrundySource& GrundyValues::first_source(const Test& test) const {
  for (const auto& source : sources_) {
    if (test(*source)) return *source;
  }
  throw std::logic_error("no source of Grundy values covers this position");
}

const GrundySource& GrundyValues::covering(const Position& position) const {
  return first_source([&](const GrundySource& source) { return source.covers(position); });
}

const GrundySource& GrundyValues::for_value(const Position& position) const {
  return first_source([&](const GrundySource& source) {
    return source.covers(position) || source.covers_after_search(position);
  });
}

const GrundySource& GrundyValues::for_moves(const Position& from, const Integer& target) const {
  return first_source(
      [&](const GrundySource& source) { return source.covers_moves(from, target); });
}

void GrundyValues::prepare(std::span<const Question> questions) const {
  for (const auto& source : sources_) {
    std::vector<const Position*> positions;
    for (const Question& question : questions) {
      if (question.source == source.get()) positions.push_back(question.position);
    }
    if (!positions.empty()) source->prepare(positions);
  }
}

}  // namespace wythoff
