// Values between C++ and Python. Nothing here rounds or wraps.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <wythoff/wythoff.hpp>

namespace wythoff::python {

namespace py = pybind11;

/// Raises what a pending signal's handler raises, such as `KeyboardInterrupt`. Needs the GIL.
void check_signals();

/// From an int or anything with `__index__`, but not a bool. Raises `TypeError` on the rest, and
/// `ValueError` on a masked NumPy value. Both ways check for Ctrl-C, so a long list can be stopped.
Integer to_integer(py::handle value);
py::int_ from_integer(const Integer& x);

/// From a sequence of two integers.
Position to_position(py::handle value);
py::object from_position(const Position& position);

/// A `__reduce__` that raises `TypeError`. Without one, the old protocols abort in pybind11.
void refuse_pickling(py::handle self);

/// An instance of a class in _values.py.
template <class... Fields>
py::object record(const char* name, const Fields&... fields) {
  return py::module_::import("wythoff._values").attr(name)(fields...);
}

}  // namespace wythoff::python

namespace pybind11::detail {

template <>
struct type_caster<wythoff::Integer> {
  PYBIND11_TYPE_CASTER(wythoff::Integer, const_name("int"));

  bool load(handle source, bool /*convert*/) {
    value = wythoff::python::to_integer(source);
    return true;
  }
  static handle cast(const wythoff::Integer& x, return_value_policy /*policy*/, handle /*parent*/) {
    return wythoff::python::from_integer(x).release();
  }
};

template <>
struct type_caster<wythoff::Position> {
  PYBIND11_TYPE_CASTER(wythoff::Position, const_name("tuple[int, int]"));

  bool load(handle source, bool /*convert*/) {
    value = wythoff::python::to_position(source);
    return true;
  }
  static handle cast(const wythoff::Position& position, return_value_policy /*policy*/,
                     handle /*parent*/) {
    return wythoff::python::from_position(position).release();
  }
};

}  // namespace pybind11::detail
