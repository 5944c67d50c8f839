#include "text/source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "text/input_error.hpp"
#include "text/output.hpp"

namespace wythoff {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";
constexpr std::string_view little_endian_mark = "\xff\xfe";
constexpr std::string_view big_endian_mark = "\xfe\xff";

bool may_become_mark(std::string_view start) {
  return start.size() < utf8_mark.size() &&
         (utf8_mark.starts_with(start) || start == "\xff" || start == "\xfe");
}

/// Names the files that people mistake for text. Other binary files fail on some line.
void require_text(std::string_view start, std::string_view name) {
  constexpr std::pair<std::string_view, std::string_view> kinds[] = {
      {"PK\x03\x04", "a workbook or a zip archive; save it as CSV, or unpack it"},
      {"\xd0\xcf\x11\xe0", "a workbook; save it as CSV"},
      {"\x1f\x8b\x08", "compressed; pipe it through zcat"},
      {"\177ELF", "a program"},
      {"\xff\xfe\0\0"sv, "UTF-32; save it as UTF-8"},
      {"\0\0\xfe\xff"sv, "UTF-32; save it as UTF-8"}};
  for (const auto& [signature, kind] : kinds) {
    if (start.starts_with(signature)) {
      throw InputError(name, {}, concat("this binary file is ", kind));
    }
  }
}

bool has_input(int descriptor, int timeout_milliseconds) {
  pollfd readable{descriptor, POLLIN, 0};
  return ::poll(&readable, 1, timeout_milliseconds) > 0;
}

}  // namespace

Source::Source(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      descriptor_(path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      owns_descriptor_(path != "-") {
  if (descriptor_ < 0) throw IoError("open", path, errno);
#ifdef F_SETPIPE_SZ
  ::fcntl(descriptor_, F_SETPIPE_SZ, 1 << 20);  // fewer hand-overs, if it is a pipe
#endif
}

Source::Source(std::string_view bytes, std::string name) : name_(std::move(name)), memory_(bytes) {}

Source::~Source() {
  if (owns_descriptor_) ::close(descriptor_);
}

std::string_view Source::read_bytes(std::span<char> buffer,
                                    const std::function<void()>& before_wait) {
  if (descriptor_ < 0) {
    const std::size_t size = memory_.copy(buffer.data(), buffer.size());
    memory_.remove_prefix(size);
    ended_ = size == 0;
    return {buffer.data(), size};
  }
  while (!ended_) {
    if (before_wait && !has_input(descriptor_, 0)) before_wait();
    const ssize_t size = ::read(descriptor_, buffer.data(), buffer.size());
    if (size > 0) return {buffer.data(), static_cast<std::size_t>(size)};
    if (size == 0) {
      ended_ = true;
    } else if (errno == EAGAIN) {  // whoever shares the descriptor made it non-blocking
      has_input(descriptor_, -1);
    } else if (errno != EINTR) {
      throw IoError("read", name_, errno);
    }
  }
  return {};
}

void Source::detect_encoding(std::span<char> buffer, const std::function<void()>& before_wait) {
  started_ = true;
  while (!ended_ && may_become_mark(decoded_)) decoded_ += read_bytes(buffer, before_wait);
  require_text(decoded_, name_);
  if (decoded_.starts_with(utf8_mark)) {
    decoded_.erase(0, utf8_mark.size());
  } else if (decoded_.starts_with(little_endian_mark) || decoded_.starts_with(big_endian_mark)) {
    utf16_.emplace(decoded_.starts_with(big_endian_mark));
    decoded_ = utf16_->decode(std::string_view(decoded_).substr(2));
  }
}

std::string_view Source::read(std::span<char> buffer, const std::function<void()>& before_wait) {
  if (!started_) detect_encoding(buffer, before_wait);
  if (!utf16_ && decoded_.empty()) return read_bytes(buffer, before_wait);
  while (decoded_.empty() && !ended_) decoded_ = utf16_->decode(read_bytes(buffer, before_wait));
  const std::size_t size = decoded_.copy(buffer.data(), buffer.size());
  decoded_.erase(0, size);
  return {buffer.data(), size};
}

std::optional<std::uint64_t> Source::skip_rest_of_file() {
  struct stat status {};
  const bool is_file = ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
  if (!is_file || !started_ || utf16_ || !decoded_.empty()) return std::nullopt;
  const off_t offset = ::lseek(descriptor_, 0, SEEK_CUR);
  if (offset < 0 || ::lseek(descriptor_, 0, SEEK_END) < 0) return std::nullopt;
  return offset;
}

std::string_view Source::read_at(std::uint64_t offset, std::span<char> buffer) const {
  std::size_t filled = 0;
  while (filled < buffer.size()) {
    const ssize_t size = ::pread(descriptor_, buffer.data() + filled, buffer.size() - filled,
                                 static_cast<off_t>(offset + filled));
    if (size == 0) break;
    if (size > 0) {
      filled += static_cast<std::size_t>(size);
    } else if (errno != EINTR) {
      throw IoError("read", name_, errno);
    }
  }
  return {buffer.data(), filled};
}

}  // namespace wythoff
