#include "reflection.hpp"

#include <algorithm>

#include "scene/problem.hpp"
#include "scene/spelling.hpp"

namespace cairn::python {
namespace {

/// A name that Python keeps for itself takes an underscore.
std::string key_of(const std::string& name) { return name == "from" ? "from_" : name; }

PyTypeObject* as_type(py::handle type) { return reinterpret_cast<PyTypeObject*>(type.ptr()); }

}  // namespace

py::object class_name(std::string_view type) { return encode(type.substr(0, type.find('<'))); }

Layout::Layout(std::string_view name, std::span<const Member> members)
    : members_(members),
      class_(classes()[class_name(name)]),
      is_tuple_(PyType_IsSubtype(as_type(class_), &PyTuple_Type) != 0),
      is_material_(name == "Material") {
  for (const Member& member : members) {
    const std::string key = key_of(member.name);
    keys_.push_back(py::reinterpret_steal<py::object>(PyUnicode_InternFromString(key.c_str())));
    fields_.append(fields_.empty() ? "" : ", ").append(key);
  }
  const std::string title = as_type(class_)->tp_name;
  const bool takes_an = std::string_view("AEIOU").find(title.front()) != std::string_view::npos;
  noun_ = is_tuple_ ? "a pair (" + fields_ + ")" : (takes_an ? "an " : "a ") + title;
}

// It fills the object directly, which is several times as quick as a dataclass's own __init__.
py::object Layout::encode(const void* record) const {
  const auto count = static_cast<Py_ssize_t>(members_.size());
  PyTypeObject* const type = as_type(class_);
  auto made = py::reinterpret_steal<py::object>(type->tp_alloc(type, is_tuple_ ? count : 0));
  if (!made) throw py::error_already_set();
  for (std::size_t i = 0; i < members_.size(); ++i) {
    py::object value = members_[i].encode(record);
    const int status =
        is_tuple_ ? PyTuple_SetItem(made.ptr(), static_cast<Py_ssize_t>(i), value.release().ptr())
                  : PyObject_GenericSetAttr(made.ptr(), keys_[i].ptr(), value.ptr());
    if (status != 0) throw py::error_already_set();
  }
  return made;
}

bool Layout::fits(py::handle given) const {
  if (is_tuple_) return PySequence_Check(given.ptr()) != 0 && !PyUnicode_Check(given.ptr());
  return PyType_IsSubtype(Py_TYPE(given.ptr()), as_type(class_)) != 0;
}

py::object Layout::field(py::handle given, py::handle key) {
  if (!PyDict_Check(given.ptr())) return py::getattr(given, key, py::handle());
  return py::reinterpret_borrow<py::object>(PyDict_GetItem(given.ptr(), key.ptr()));
}

void Layout::decode(py::handle given, void* record, const Place& place) const {
  const bool is_dict = PyDict_Check(given.ptr());
  if (is_tuple_ && !is_dict) {
    const Member* member = members_.data();
    for (const py::handle item : decode_items(given, members_.size(), noun_, place)) {
      member->decode(item, record, place.member(member->name));
      ++member;
    }
    return;
  }
  if (!is_dict && !fits(given)) place.expected(noun_, given);

  std::size_t found = 0;
  for (std::size_t i = 0; i < members_.size(); ++i) {
    const py::object value = field(given, keys_[i]);
    if (!value) continue;
    ++found;
    if (is_material_ && value.is_none()) continue;
    members_[i].decode(value, record, place.member(members_[i].name));
  }
  if (is_dict && found != py::len(given)) refuse_unknown_key(given, place);
}

void Layout::refuse_unknown_key(py::handle given, const Place& place) const {
  for (const py::handle key : given) {
    if (std::ranges::any_of(keys_, [key](py::handle known) { return known.equal(key); })) continue;
    throw py::type_error(
        scene::member_path(place.path(), scene::excerpt(py::str(key).cast<std::string>())) +
        " is not a field of " + as_type(class_)->tp_name + ", which has " + fields_);
  }
}

std::size_t decode_choice(py::handle given, std::span<const std::string_view> names,
                          const Place& place) {
  if (!PyUnicode_Check(given.ptr())) place.expected(scene::alternatives(names), given);
  std::string word;
  decode(given, word, place);
  const auto found = std::ranges::find(names, word);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  raise({ErrorCode::out_of_range, place.path(),
         place.path() + " must be " + scene::alternatives(names) + ", not " +
             scene::in_quotes(word)});
}

}  // namespace cairn::python
