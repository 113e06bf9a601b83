// Values to and from Python. A struct crosses as the class of its name in the package, and an
// enumerator as its name.
#pragma once

#include <pybind11/pybind11.h>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "cairn/circle.hpp"
#include "cairn/result.hpp"

namespace cairn::python {

namespace py = pybind11;

/// The package's classes, by their names. It fills this in as it is imported.
py::dict& classes();

/// Throws the error as a `CairnError`.
[[noreturn]] void raise(const Error& error);

inline void require(const Status& status) {
  if (!status) raise(status.error());
}

template <class T>
T required(Result<T> result) {
  if (!result) raise(result.error());
  return std::move(result).value();
}

/// Where a value is among a call's arguments, such as `parts[2].shape`.
struct Place {
  const Place* outer = nullptr;
  const char* name = nullptr;  ///< If null, it is the item of a list that has this index.
  std::size_t index = 0;
  Material usual{};  ///< From which a material there takes what it leaves out.

  [[nodiscard]] Place member(const char* key) const { return {this, key, 0, usual}; }
  [[nodiscard]] Place item(std::size_t number) const { return {this, nullptr, number, usual}; }
  [[nodiscard]] std::string path() const;
  /// Throws a `TypeError`.
  [[noreturn]] void expected(std::string_view wanted, py::handle found) const;
};

/// A specialisation has `encode`, and `decode` if calls take the type. That changes a value in
/// place, so what a dict leaves out stays as it was. Those in variants have `fits` and `noun`.
template <class T>
struct Codec;

template <class T>
py::object encode(const T& value) {
  return Codec<T>::encode(value);
}

template <class T>
void decode(py::handle given, T& value, const Place& place) {
  Codec<T>::decode(given, value, place);
}

// ---- Plain values

double decode_number(py::handle given, double largest, const Place& place);
/// A negative one comes as its two's complement.
std::uint64_t decode_integer(py::handle given, std::int64_t least, std::uint64_t most,
                             const Place& place);
/// The items of any iterable but text, a set or a dict.
py::tuple decode_items(py::handle given, std::string_view wanted, const Place& place);
py::tuple decode_items(py::handle given, std::size_t count, std::string_view wanted,
                       const Place& place);

template <>
struct Codec<bool> {
  static py::object encode(bool value) { return py::bool_(value); }
  static void decode(py::handle given, bool& value, const Place& place);
  static bool fits(py::handle given) { return PyBool_Check(given.ptr()); }
  static std::string noun() { return "True or False"; }
};

template <std::floating_point T>
struct Codec<T> {
  static py::object encode(T value) { return py::float_(static_cast<double>(value)); }
  static void decode(py::handle given, T& value, const Place& place) {
    value = static_cast<T>(decode_number(given, std::numeric_limits<T>::max(), place));
  }
  static bool fits(py::handle given) { return PyNumber_Check(given.ptr()) != 0; }
  static std::string noun() { return "a number"; }
};

template <std::integral T>
struct Codec<T> {
  static py::object encode(T value) { return py::int_(value); }
  static void decode(py::handle given, T& value, const Place& place) {
    using Limits = std::numeric_limits<T>;
    value = static_cast<T>(decode_integer(given, Limits::min(), Limits::max(), place));
  }
};

/// One that is decoded lasts as long as what was given.
template <>
struct Codec<std::string_view> {
  static py::object encode(std::string_view value);
  static void decode(py::handle given, std::string_view& value, const Place& place);
  static bool fits(py::handle given) { return PyUnicode_Check(given.ptr()); }
  static std::string noun() { return "a str"; }
};

/// This takes bytes too, as for a path or a file's contents.
template <>
struct Codec<std::string> : Codec<std::string_view> {
  static void decode(py::handle given, std::string& value, const Place& place);
};

template <>
struct Codec<std::vector<std::byte>> {
  static py::object encode(const std::vector<std::byte>& value) {
    return py::bytes(reinterpret_cast<const char*>(value.data()), value.size());
  }
  /// Takes bytes, or anything else that holds some.
  static void decode(py::handle given, std::vector<std::byte>& value, const Place& place);
};

template <std::derived_from<py::object> T>
struct Codec<T> {
  static py::object encode(const T& value) { return value; }
  static void decode(py::handle given, T& value, const Place& /*place*/) {
    value = given.cast<T>();
  }
};

/// A copy of some memory, for NumPy to read as an array.
py::object copy_of(std::span<const std::byte> memory);

// ---- Values that hold others

template <class T>
struct Codec<Result<T>> {
  static py::object encode(const Result<T>& result) {
    if (!result) raise(result.error());
    if constexpr (std::is_void_v<T>) {
      return py::none();
    } else {
      return python::encode(result.value());
    }
  }
};

template <class T>
struct Codec<std::optional<T>> {
  static py::object encode(const std::optional<T>& value) {
    return value ? python::encode(*value) : py::none();
  }
  static void decode(py::handle given, std::optional<T>& value, const Place& place) {
    if (given.is_none()) return value.reset();
    if constexpr (std::is_same_v<T, Material>) value = value.value_or(place.usual);
    python::decode(given, value ? *value : value.emplace(), place);
  }
};

template <class T>
struct Codec<std::span<const T>> {
  static py::object encode(std::span<const T> values) {
    py::list list(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      PyList_SetItem(list.ptr(), static_cast<Py_ssize_t>(i),
                     python::encode(values[i]).release().ptr());
    }
    return list;
  }
};

template <class T>
void decode_each(const py::tuple& items, std::span<T> values, const Place& place) {
  std::size_t i = 0;
  for (const py::handle item : items) {
    decode(item, values[i], place.item(i));
    ++i;
  }
}

template <class T>
struct Codec<std::vector<T>> : Codec<std::span<const T>> {
  static void decode(py::handle given, std::vector<T>& values, const Place& place) {
    const py::tuple items = decode_items(given, "a list", place);
    values = std::vector<T>(items.size());
    decode_each<T>(items, values, place);
  }
};

template <class T, std::size_t count>
struct Codec<std::array<T, count>> {
  static py::object encode(const std::array<T, count>& values) {
    return py::tuple(Codec<std::span<const T>>::encode(values));
  }
  static void decode(py::handle given, std::array<T, count>& values, const Place& place) {
    const std::string wanted = "a tuple of " + std::to_string(count);
    decode_each<T>(decode_items(given, count, wanted, place), values, place);
  }
};

template <class Key, class Value, class Order>
struct Codec<std::map<Key, Value, Order>> {
  static py::object encode(const std::map<Key, Value, Order>& map) {
    py::dict dict;
    for (const auto& [key, value] : map) dict[python::encode(key)] = python::encode(value);
    return dict;
  }
  static void decode(py::handle given, std::map<Key, Value, Order>& map, const Place& place) {
    if (!PyDict_Check(given.ptr())) place.expected("a dict", given);
    for (const auto [name, value] : py::reinterpret_borrow<py::dict>(given)) {
      Key key{};
      python::decode(name, key, place);
      python::decode(value, map[key], place);
    }
  }
};

template <class... T>
struct Codec<std::variant<T...>> {
  static py::object encode(const std::variant<T...>& value) {
    return std::visit([](const auto& held) { return python::encode(held); }, value);
  }
  static void decode(py::handle given, std::variant<T...>& value, const Place& place) {
    const bool found = ((Codec<T>::fits(given) &&
                         (python::decode(given, value.template emplace<T>(), place), true)) ||
                        ...);
    if (found) return;
    std::string wanted;
    for (const std::string& noun : {Codec<T>::noun()...}) {
      wanted += (wanted.empty() ? "" : " or ") + noun;
    }
    place.expected(wanted, given);
  }
};

}  // namespace cairn::python
