#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/heaps.hpp"

namespace wythoff {

/// A file could not be opened, read or written. The message names it and the cause.
class IoError : public std::runtime_error {
 public:
  /// "cannot `action` `file`: the text for `error_number`"
  IoError(std::string_view action, std::string_view file, int error_number);
};

/// The reader of our output has gone, as `head` does. Not a fault: the program ends quietly.
class OutputClosed : public std::exception {};

/// Writes all of `bytes`. Throws `OutputClosed` or `IoError`.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// Buffered text on its way to a sink. Nothing is flushed on destruction, where a failed write
/// could not be reported. Not thread-safe.
class Output {
 public:
  using Sink = std::function<void(std::string_view)>;

  explicit Output(Sink sink) : sink_(std::move(sink)) {}

  /// Takes whatever `concat` does.
  template <class... Parts>
  void print(const Parts&... parts) {
    (append(buffer_, parts), ...);
    if (buffer_.size() >= flush_size) flush();
  }

  template <class... Parts>
  void line(const Parts&... parts) {
    print(parts..., '\n');
  }

  /// Flushes, then passes `bytes` on without a copy.
  void write_through(std::string_view bytes);

  void flush();

 private:
  static constexpr std::size_t flush_size = std::size_t{64} * 1024;

  Sink sink_;
  std::string buffer_;
};

}  // namespace wythoff
