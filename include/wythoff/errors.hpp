#pragma once

#include <wythoff/export.h>

#include <stdexcept>
#include <string>

namespace wythoff {

/// A negative heap, text that is no number, a rule that makes no sense.
class WYTHOFF_API InvalidArgument : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// A sound question past a stated limit. It comes before the work wherever the cost can be
/// foreseen.
class WYTHOFF_API LimitExceeded : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The one limit that the caller can raise, with `Options::search_limit`.
class WYTHOFF_API SearchLimitExceeded : public LimitExceeded {
 public:
  using LimitExceeded::LimitExceeded;
  SearchLimitExceeded(const std::string& message, bool raising_helps)
      : LimitExceeded(message), raising_helps_(raising_helps) {}

  /// False if the question is also past what any search limit would allow.
  [[nodiscard]] bool raising_helps() const noexcept { return raising_helps_; }

 private:
  bool raising_helps_ = true;
};

/// `Options::progress` returned false. The `Game` stays usable.
class WYTHOFF_API Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

}  // namespace wythoff
