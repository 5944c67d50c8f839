#include "values.hpp"

namespace wythoff::python {
namespace {

py::object owned(PyObject* result) {
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

[[noreturn]] void refuse_type(const std::string& wanted, py::handle value) {
  throw py::type_error("expected " + wanted + ", not " + Py_TYPE(value.ptr())->tp_name);
}

}  // namespace

void check_signals() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

// Large values cross as hexadecimal text. That takes linear time, and Python by default refuses
// to convert decimals of more than 4,300 digits.
Integer to_integer(py::handle value) {
  check_signals();
  if (PyBool_Check(value.ptr()) || PyIndex_Check(value.ptr()) == 0)
    refuse_type("an integer", value);
  if (!PyLong_Check(value.ptr()) && py::hasattr(value, "mask")) {
    // Its `__index__` would give the number that the mask hides.
    py::module_::import("wythoff._arrays").attr("require_unmasked")(value);
  }
  const py::object number = owned(PyNumber_Index(value.ptr()));
  int overflow = 0;
  const long long word = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
  if (overflow == 0) return word;
  const auto hex = owned(PyNumber_ToBase(number.ptr(), 16)).cast<std::string>();
  const Integer magnitude =
      Integer::from_digits(std::string_view(hex).substr(hex.find('x') + 1), 16);
  return overflow < 0 ? -magnitude : magnitude;
}

py::int_ from_integer(const Integer& x) {
  check_signals();
  if (x.fits<std::uint64_t>()) return x.to<std::uint64_t>();
  return owned(PyLong_FromString(x.to_string(16).c_str(), nullptr, 16));
}

Position to_position(py::handle value) {
  if (!py::isinstance<py::sequence>(value) || PyBytes_Check(value.ptr()) || py::len(value) != 2) {
    refuse_type("two integers, such as (3, 5)", value);
  }
  const auto heaps = py::reinterpret_borrow<py::sequence>(value);
  return {to_integer(py::object(heaps[0])), to_integer(py::object(heaps[1]))};
}

void refuse_pickling(py::handle self) {
  throw py::type_error(std::string("cannot pickle ") + Py_TYPE(self.ptr())->tp_name +
                       "; make a list of its items");
}

py::object from_position(const Position& position) {
  return record("Position", position.a, position.b);
}

}  // namespace wythoff::python
