#pragma once

#include <wythoff/errors.hpp>

#include "core/message.hpp"

namespace wythoff {

/// Returns `work()`. If that throws one of the library's refusals, throws the same type with
/// `place()` and a colon in front of the message.
template <class Place, class Work>
auto with_place(const Place& place, const Work& work) {
  const auto placed = [&](const std::exception& error) {
    return concat(place(), ": ", error.what());
  };
  try {
    return work();
  } catch (const SearchLimitExceeded& error) {
    throw SearchLimitExceeded(placed(error), error.raising_helps());
  } catch (const LimitExceeded& error) {
    throw LimitExceeded(placed(error));
  } catch (const InvalidArgument& error) {
    throw InvalidArgument(placed(error));
  }
}

}  // namespace wythoff
