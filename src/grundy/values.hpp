#pragma once

#include "grundy/source.hpp"

namespace wythoff {

/// The sources of Grundy values that know one game, and the choice among them. Positions have
/// `0 <= a <= b`. All calls are thread-safe.
class GrundyValues {
 public:
  /// A position, and the source that is to answer about it.
  struct Question {
    const Position* position;
    const GrundySource* source;
  };

  explicit GrundyValues(const GrundyGame& game);

  /// The cheapest first. Empty if the game has no values.
  [[nodiscard]] const auto& sources() const { return sources_; }

  /// The source of this type, or null if it does not know the game.
  template <class Source>
  [[nodiscard]] const Source* find() const {
    for (const auto& source : sources_) {
      if (const auto* found = dynamic_cast<const Source*>(source.get())) return found;
    }
    return nullptr;
  }

  /// The first source that covers `position`. Does no search.
  [[nodiscard]] const GrundySource& covering(const Position& position) const;
  /// The source to ask for the value, which may take a search to find out.
  [[nodiscard]] const GrundySource& for_value(const Position& position) const;
  [[nodiscard]] const GrundySource& for_moves(const Position& from, const Integer& target) const;

  /// Lets each source prepare for all of its questions at once.
  void prepare(std::span<const Question> questions) const;

 private:
  template <class Test>
  const GrundySource& first_source(const Test& test) const;

  std::vector<std::unique_ptr<const GrundySource>> sources_;
};

}  // namespace wythoff
