// GMP has no way to report that memory has run out: its allocator must succeed or end the process.
// Its own aborts. A library may not choose another for its host, but the command may.
#pragma once

#include <functional>

namespace wythoff::cli {

/// While this exists, an allocation that fails inside GMP calls `last_words` and exits with the
/// status that it returns. That happens on the thread that failed, and no destructor runs.
class ExitWhenGmpLacksMemory {
 public:
  explicit ExitWhenGmpLacksMemory(std::function<int()> last_words);
  ExitWhenGmpLacksMemory(const ExitWhenGmpLacksMemory&) = delete;
  ExitWhenGmpLacksMemory& operator=(const ExitWhenGmpLacksMemory&) = delete;
  ~ExitWhenGmpLacksMemory();
};

}  // namespace wythoff::cli
