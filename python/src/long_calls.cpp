#include "long_calls.hpp"

#include <chrono>
#include <thread>

namespace wythoff::python {
namespace {

/// True at most 20 times a second: soon enough for Ctrl-C, and little waiting for the GIL.
bool is_time_for_signals() {
  using Clock = std::chrono::steady_clock;
  thread_local Clock::time_point next;
  if (Clock::now() < next) return false;
  next = Clock::now() + std::chrono::milliseconds(50);
  return true;
}

/// Once the interpreter has ended, taking the GIL unwinds the thread, which no destructor survives.
/// So the thread waits for the process to exit instead.
template <class Take>
void take_gil_or_sleep(Take take) {
  try {
    take();
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

class HeldGil {
 public:
  HeldGil() {
    take_gil_or_sleep([&] { state_ = PyGILState_Ensure(); });
  }
  HeldGil(const HeldGil&) = delete;
  HeldGil& operator=(const HeldGil&) = delete;
  ~HeldGil() { PyGILState_Release(state_); }

 private:
  PyGILState_STATE state_{};
};

void delete_with_gil(const py::object* object) {
  const HeldGil held;
  delete object;
}

}  // namespace

ReleasedGil::~ReleasedGil() {
  take_gil_or_sleep([&] { PyEval_RestoreThread(state_); });
}

std::function<bool(const Progress&)> interruptible(py::object callback) {
  std::shared_ptr<const py::object> shared;
  if (!callback.is_none()) {
    if (PyCallable_Check(callback.ptr()) == 0) throw py::type_error("progress must be callable");
    shared.reset(new py::object(std::move(callback)), delete_with_gil);
  }
  return [shared](const Progress& progress) {
    if (!shared && !is_time_for_signals()) return true;
    const HeldGil held;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (!shared) return true;
    const py::object reply =
        (*shared)(record("Progress", progress.task, progress.done, progress.total));
    return reply.is_none() || static_cast<bool>(py::bool_(reply));
  };
}

bool is_quick(const Game& game, const Integer& size) {
  const std::uint64_t bits =
      size.bit_length() + game.rules().k.bit_length() + game.rules().s.bit_length();
  return game.method() == Method::formula && bits <= 1024;
}

}  // namespace wythoff::python
