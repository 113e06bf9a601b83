#include "codec.hpp"

#include <cmath>

#include "scene/problem.hpp"

namespace cairn::python {
namespace {

/// Replaces Python's own complaint about a type with one that names the place.
[[noreturn]] void reword(std::string_view wanted, py::handle given, const Place& place) {
  if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw py::error_already_set();
  PyErr_Clear();
  place.expected(wanted, given);
}

[[noreturn]] void out_of_range(const std::string& range, const Place& place) {
  PyErr_Clear();
  raise({ErrorCode::out_of_range, place.path(), place.path() + " must be " + range});
}

py::object checked(PyObject* made) {
  if (made == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(made);
}

}  // namespace

py::dict& classes() {
  // It is never destroyed, since the interpreter may have gone by then.
  static auto* const all = new py::dict;
  return *all;
}

void raise(const Error& error) {
  const py::object type = classes()["CairnError"];
  const py::object exception =
      type(encode(error.message), encode(name(error.code)), encode(error.field));
  PyErr_SetObject(type.ptr(), exception.ptr());
  throw py::error_already_set();
}

std::string Place::path() const {
  const std::string start = outer != nullptr ? outer->path() : "";
  return name != nullptr ? scene::member_path(start, name) : scene::item_path(start, index);
}

void Place::expected(std::string_view wanted, py::handle found) const {
  const py::object shortener = py::module_::import("reprlib").attr("Repr")();
  shortener.attr("maxother") = 60;  // Enough for any handle.
  const std::string shown = py::str(shortener.attr("repr")(found));
  throw py::type_error(path() + " must be " + std::string(wanted) + ", not " + shown);
}

double decode_number(py::handle given, double largest, const Place& place) {
  const double number = PyFloat_AsDouble(given.ptr());
  const bool failed = number == -1 && PyErr_Occurred() != nullptr;
  if (failed && PyErr_ExceptionMatches(PyExc_OverflowError) == 0) reword("a number", given, place);
  if (failed || (std::isfinite(number) && std::abs(number) > largest)) {
    out_of_range("small enough for a 32-bit float", place);
  }
  return number;
}

std::uint64_t decode_integer(py::handle given, std::int64_t least, std::uint64_t most,
                             const Place& place) {
  const auto whole = py::reinterpret_steal<py::object>(PyNumber_Index(given.ptr()));
  if (!whole) reword("an int", given, place);
  if (whole < py::int_(least) || whole > py::int_(most)) {
    out_of_range("from " + std::to_string(least) + " to " + std::to_string(most), place);
  }
  return PyLong_AsUnsignedLongLongMask(whole.ptr());
}

py::tuple decode_items(py::handle given, std::string_view wanted, const Place& place) {
  PyObject* const object = given.ptr();
  if (PyTuple_Check(object)) return py::reinterpret_borrow<py::tuple>(given);
  if (PyUnicode_Check(object) || PyBytes_Check(object) || PyDict_Check(object) ||
      PyAnySet_Check(object)) {
    place.expected(wanted, given);
  }
  PyObject* const items = PySequence_Tuple(object);
  if (items == nullptr) reword(wanted, given, place);
  return py::reinterpret_steal<py::tuple>(items);
}

py::tuple decode_items(py::handle given, std::size_t count, std::string_view wanted,
                       const Place& place) {
  py::tuple items = decode_items(given, wanted, place);
  if (items.size() != count) place.expected(wanted, given);
  return items;
}

void Codec<bool>::decode(py::handle given, bool& value, const Place& place) {
  py::detail::make_caster<bool> flag;
  if (!flag.load(given, false)) place.expected(noun(), given);
  value = static_cast<bool>(flag);
}

py::object Codec<std::string_view>::encode(std::string_view value) {
  return checked(
      PyUnicode_DecodeUTF8(value.data(), static_cast<Py_ssize_t>(value.size()), "surrogateescape"));
}

void Codec<std::string_view>::decode(py::handle given, std::string_view& value,
                                     const Place& place) {
  Py_ssize_t size = 0;
  const char* const text = PyUnicode_AsUTF8AndSize(given.ptr(), &size);
  if (text == nullptr) reword(noun(), given, place);
  value = {text, static_cast<std::size_t>(size)};
}

void Codec<std::string>::decode(py::handle given, std::string& value, const Place& place) {
  if (PyBytes_Check(given.ptr())) {
    value = py::reinterpret_borrow<py::bytes>(given);
  } else if (fits(given)) {
    value = py::bytes(checked(PyUnicode_AsEncodedString(given.ptr(), "utf-8", "surrogateescape")));
  } else {
    place.expected(noun(), given);
  }
}

void Codec<std::vector<std::byte>>::decode(py::handle given, std::vector<std::byte>& value,
                                           const Place& place) {
  if (PyObject_CheckBuffer(given.ptr()) == 0) place.expected("bytes", given);
  const py::bytes held = checked(PyBytes_FromObject(given.ptr()));
  const std::string_view characters = held;
  const auto bytes = std::as_bytes(std::span(characters));
  value.assign(bytes.begin(), bytes.end());
}

py::object copy_of(std::span<const std::byte> memory) {
  return checked(PyByteArray_FromStringAndSize(reinterpret_cast<const char*>(memory.data()),
                                               static_cast<Py_ssize_t>(memory.size())));
}

}  // namespace cairn::python
