#pragma once

#include <wythoff/export.h>

#include <cstddef>
#include <cstdint>
#include <span>

namespace wythoff {

/// Where `Reader::read` gets its bytes: a file, a pipe or a socket that the caller has opened.
class WYTHOFF_API ByteSource {
 public:
  virtual ~ByteSource() = default;

  /// Copies bytes from `offset` on into `buffer`, and returns how many: 0 only at the end. In a
  /// stream each call goes on where the last one ended, so `offset` can be ignored. Whatever it
  /// throws comes out of `Reader::read`.
  virtual std::size_t read(std::uint64_t offset, std::span<char> buffer) = 0;

  /// Whether `read` takes any offset, from several threads at once, and fills the buffer except at
  /// the end. The copying is then shared between the cores.
  [[nodiscard]] virtual bool is_random_access() const { return false; }

  /// Whether `read` would now wait for bytes. If so, the answers so far go to the sink first.
  [[nodiscard]] virtual bool would_wait() const { return false; }
};

}  // namespace wythoff
