// `Game.is_losing`, on numbers and on arrays.
#include <algorithm>
#include <numeric>
#include <span>

#include "bindings.hpp"
#include "long_calls.hpp"

namespace wythoff::python {
namespace {

using Words = std::span<const std::uint64_t>;

bool is_array(py::handle value) {
  if (PyLong_Check(value.ptr())) return false;
  return py::getattr(value, "ndim", py::int_(0)).cast<int>() > 0 || py::hasattr(value, "mask");
}

bool is_losing_position(const Game& game, const Integer& a, const Integer& b) {
  return without_gil_unless(is_quick(game, std::max(a, b)), [&] { return game.is_losing(a, b); });
}

py::object is_losing(const py::object& self, const py::object& a, const py::object& b) {
  if (is_array(a) || is_array(b)) {
    return py::module_::import("wythoff._arrays").attr("are_losing")(self, a, b);
  }
  return py::bool_(is_losing_position(self.cast<const Game&>(), to_integer(a), to_integer(b)));
}

/// pybind11's dispatch costs more than a verdict does, so a quick question about two ints below
/// 2^63 skips it. Every other call goes to `is_losing` above, which also reports all errors.
PyObject* is_losing_directly(PyObject* self, PyObject* const* arguments, Py_ssize_t count,
                             PyObject* keywords) {
  if (count == 2 && keywords == nullptr && PyLong_CheckExact(arguments[0]) &&
      PyLong_CheckExact(arguments[1])) {
    int overflow = 0;  // no need to read it: an int that does not fit gives -1
    const long long a = PyLong_AsLongLongAndOverflow(arguments[0], &overflow);
    const long long b = PyLong_AsLongLongAndOverflow(arguments[1], &overflow);
    const Game* game = held_by<Game>(self);
    if (a >= 0 && b >= 0 && game != nullptr && is_quick(*game, std::max(a, b))) {
      try {
        return PyBool_FromLong(game->is_losing(a, b) ? 1 : 0);
      } catch (const std::exception&) {  // asking again, below, raises it as a Python error
      }
    }
  }
  const auto general =
      py::reinterpret_steal<py::object>(PyObject_GetAttrString(self, "_is_losing"));
  return general ? PyObject_Vectorcall(general.ptr(), arguments, count, keywords) : nullptr;
}

PyMethodDef is_losing_method{
    "is_losing", reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(is_losing_directly)),
    METH_FASTCALL | METH_KEYWORDS, R"(is_losing($self, /, a, b)
--

Whether the player to move loses under best play: a P-position, or cold position.

Takes ints of any size, or NumPy arrays of integers, which broadcast and give an array of booleans.

>>> Game().is_losing(165580140, 267914295)
True
>>> import numpy as np
>>> Game().is_losing(np.array([3, 4, 5]), 5).tolist()
[True, False, False]
)"};

template <class Item>
std::span<Item> items_of(const py::buffer_info& buffer, py::ssize_t size) {
  if (buffer.ndim != 1 || buffer.size != size || buffer.itemsize != sizeof(Item) ||
      (size > 1 && buffer.strides[0] != sizeof(Item))) {
    throw py::value_error("expected flat buffers of one length");
  }
  return {static_cast<Item*>(buffer.ptr), static_cast<std::size_t>(size)};
}

/// `heaps` are signed integers read as unsigned, so a negative one has its top bit set.
void require_non_negative(Words heaps) {
  if (std::reduce(heaps.begin(), heaps.end(), std::uint64_t{0}, std::bit_or<>()) <= INT64_MAX)
    return;
  const auto negative = static_cast<std::int64_t>(*std::max_element(heaps.begin(), heaps.end()));
  throw InvalidArgument("a heap cannot be negative, but is " + std::to_string(negative));
}

void decide_words(const Game& game, const py::buffer& a, bool a_is_signed, const py::buffer& b,
                  bool b_is_signed, const py::buffer& out) {
  const py::buffer_info buffers[] = {a.request(), b.request(), out.request(true)};
  const auto xs = items_of<const std::uint64_t>(buffers[0], buffers[2].size);
  const auto ys = items_of<const std::uint64_t>(buffers[1], buffers[2].size);
  const auto losing = items_of<std::uint8_t>(buffers[2], buffers[2].size);
  const auto allow_ctrl_c = interruptible(py::none());

  // Small enough that the verdicts find the heaps still in the L1 cache, after the check of signs.
  constexpr std::size_t block = 1024;
  const ReleasedGil released;
  for (std::size_t i = 0; i < losing.size(); i += block) {
    const std::size_t size = std::min(block, losing.size() - i);
    if (a_is_signed) require_non_negative(xs.subspan(i, size));
    if (b_is_signed) require_non_negative(ys.subspan(i, size));
    game.are_losing(xs.subspan(i, size), ys.subspan(i, size), losing.subspan(i, size));
    allow_ctrl_c({});
  }
}

}  // namespace

void bind_verdicts(py::module_& module, py::class_<Game>& game) {
  module.def("_decide_words", decide_words);
  game.def("_is_losing", is_losing, py::arg("a"), py::arg("b"));
  game.attr("is_losing") = py::reinterpret_steal<py::object>(
      PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(game.ptr()), &is_losing_method));
}

}  // namespace wythoff::python
