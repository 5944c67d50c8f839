#include "long_calls.hpp"

#include <chrono>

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

void delete_with_gil(const py::object* object) {
  const PyGILState_STATE state = PyGILState_Ensure();
  delete object;
  PyGILState_Release(state);
}

}  // namespace

std::function<bool(const Progress&)> interruptible(py::object callback) {
  std::shared_ptr<const py::object> shared;
  if (!callback.is_none()) {
    if (PyCallable_Check(callback.ptr()) == 0) throw py::type_error("progress must be callable");
    shared.reset(new py::object(std::move(callback)), delete_with_gil);
  }
  return [shared](const Progress& progress) {
    if (!shared && !is_time_for_signals()) return true;
    const py::gil_scoped_acquire acquired;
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
