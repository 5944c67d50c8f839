#include "long_calls.hpp"

#include <chrono>
#include <thread>

namespace wythoff::python {
namespace {

/// Soon enough for Ctrl-C, yet seldom enough that waiting for the GIL costs little.
constexpr std::chrono::milliseconds signal_interval{50};

/// True at most once in each `signal_interval`.
bool is_time_for_signals() {
  using Clock = std::chrono::steady_clock;
  thread_local Clock::time_point next;
  if (Clock::now() < next) return false;
  next = Clock::now() + signal_interval;
  return true;
}

/// Once the interpreter has ended, Python stops a thread that asks for the GIL by unwinding its
/// stack. Unwinding out of a destructor aborts the process, so the thread sleeps until exit
/// instead.
template <class Take>
void take_gil_or_sleep(Take take) {
  try {
    take();
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

void delete_with_gil(const py::object* object) {
  const HeldGil held;
  delete object;
}

struct Interrupter {
  std::shared_ptr<const py::object> callback;  // shared, so that a copy needs no GIL

  bool operator()(const Progress& progress) const {
    if (!callback && !is_time_for_signals()) return true;
    const HeldGil held;
    check_signals();
    if (!callback) return true;
    const py::object reply =
        (*callback)(record("Progress", progress.task, progress.done, progress.total));
    return reply.is_none() || static_cast<bool>(py::bool_(reply));
  }
};

}  // namespace

ReleasedGil::~ReleasedGil() {
  take_gil_or_sleep([&] { PyEval_RestoreThread(state_); });
}

HeldGil::HeldGil() {
  take_gil_or_sleep([&] { state_ = PyGILState_Ensure(); });
}

std::function<bool(const Progress&)> interruptible(py::object callback) {
  if (callback.is_none()) return Interrupter{};
  if (PyCallable_Check(callback.ptr()) == 0) throw py::type_error("progress must be callable");
  return Interrupter{{new py::object(std::move(callback)), delete_with_gil}};
}

PyObject* callback_of(const Options& options) {
  const auto* interrupter = options.progress.target<Interrupter>();
  return interrupter != nullptr && interrupter->callback ? interrupter->callback->ptr() : nullptr;
}

bool is_quick(const Game& game, const Integer& size) {
  const std::uint64_t bits =
      size.bit_length() + game.rules().k.bit_length() + game.rules().s.bit_length();
  return game.method() == Method::formula && bits <= 1024;
}

}  // namespace wythoff::python
