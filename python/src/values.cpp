#include "values.hpp"

#include "core/message.hpp"

namespace wythoff::python {
namespace {

py::object owned(PyObject* result) {
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

[[noreturn]] void refuse_type(std::string_view wanted, py::handle value) {
  throw py::type_error(concat("expected ", wanted, ", not ", Py_TYPE(value.ptr())->tp_name));
}

}  // namespace

// Large values cross in hexadecimal: that is linear, and Python refuses long decimals.
Integer to_integer(py::handle value) {
  if (PyBool_Check(value.ptr()) || PyIndex_Check(value.ptr()) == 0)
    refuse_type("an integer", value);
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
  throw py::type_error(
      concat("cannot pickle ", Py_TYPE(self.ptr())->tp_name, "; make a list of its items"));
}

py::object from_position(const Position& position) {
  return record("Position", position.a, position.b);
}

}  // namespace wythoff::python
