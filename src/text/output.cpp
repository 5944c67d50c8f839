#include "text/output.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace wythoff {

IoError::IoError(std::string_view action, std::string_view file, int error_number)
    : std::runtime_error(concat("cannot ", action, ' ', file, ": ",
                                std::generic_category().message(error_number))) {}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {  // whoever shares the descriptor made it non-blocking
      pollfd writable{descriptor, POLLOUT, 0};
      ::poll(&writable, 1, -1);
    } else if (errno == EPIPE) {
      throw OutputClosed();
    } else if (errno != EINTR) {
      throw IoError("write to", name, errno);
    }
  }
}

void Output::write_through(std::string_view bytes) {
  flush();
  if (!bytes.empty()) sink_(bytes);
}

void Output::flush() {
  if (buffer_.empty()) return;
  try {
    sink_(buffer_);
  } catch (...) {
    buffer_.clear();  // some of it may be out already, and must not go twice
    throw;
  }
  buffer_.clear();
}

}  // namespace wythoff
