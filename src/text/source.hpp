#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "text/utf16.hpp"

namespace wythoff {

/// The text of a file, a pipe or a string, as UTF-8 with no byte order mark.
class Source {
 public:
  /// `-` is standard input. Throws `IoError`.
  explicit Source(const std::string& path);
  /// Reads `bytes`, which must outlive it, and is called `name` in messages.
  Source(std::string_view bytes, std::string name);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source();

  [[nodiscard]] const std::string& name() const { return name_; }

  /// What has arrived, as far as `buffer` holds it; nothing only at the end. `before_wait` is
  /// called whenever nothing has arrived yet.
  std::string_view read(std::span<char> buffer, const std::function<void()>& before_wait = {});

  /// If the rest is the plain bytes of a regular file, leaves it to `read_at` and gives its offset.
  std::optional<std::uint64_t> skip_rest_of_file();
  /// Fills `buffer`, except at the end of the file. Thread-safe.
  [[nodiscard]] std::string_view read_at(std::uint64_t offset, std::span<char> buffer) const;

 private:
  std::string_view read_bytes(std::span<char> buffer, const std::function<void()>& before_wait);
  void detect_encoding(std::span<char> buffer, const std::function<void()>& before_wait);

  std::string name_;
  int descriptor_ = -1;
  bool owns_descriptor_ = false;
  std::string_view memory_;
  bool started_ = false;
  bool ended_ = false;  // a terminal would wait for a second Ctrl-D
  std::optional<Utf16Decoder> utf16_;
  std::string decoded_;  // read, but not yet given out
};

}  // namespace wythoff
