// Codecs for structs and enums, from lists of their members. A list that leaves out a member, or
// names one that is gone, does not compile. Use these macros in `cairn::python`.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/for_each.hpp"
#include "codec.hpp"

namespace cairn::python {

/// One member of a struct. With these, all structs share the code that walks over them.
struct Member {
  const char* name;
  py::object (*encode)(const void* record);
  void (*decode)(py::handle given, void* record, const Place& place);
};

/// The name of a struct's class. All instances of a template share one.
py::object class_name(std::string_view type);

/// A struct, and the dataclass or the named tuple that stands for it.
class Layout {
 public:
  Layout(std::string_view name, std::span<const Member> members);

  [[nodiscard]] py::object encode(const void* record) const;
  /// Takes the class, a dict of some of its fields, and for a named tuple any sequence.
  void decode(py::handle given, void* record, const Place& place) const;
  [[nodiscard]] bool fits(py::handle given) const;
  [[nodiscard]] const std::string& noun() const { return noun_; }

  /// A field of what `decode` takes. Null if that does not give it.
  [[nodiscard]] static py::object field(py::handle given, py::handle key);

 private:
  void refuse_unknown_key(py::handle given, const Place& place) const;

  std::span<const Member> members_;
  std::vector<py::object> keys_;
  py::object class_;
  bool is_tuple_;
  bool is_material_;    ///< Whose fields are None where they are left out.
  std::string fields_;  ///< For messages, as is the next.
  std::string noun_;
};

template <class T>
struct RecordCodec {
  static const Layout& layout() {
    // The GIL guards this. The lock around a static's initialiser could deadlock with it.
    static const Layout* made = nullptr;
    if (made == nullptr) made = new Layout(Codec<T>::name, Codec<T>::members());
    return *made;
  }

  static py::object encode(const T& record) { return layout().encode(&record); }
  static void decode(py::handle given, T& record, Place place) {
    // Parts take what their materials leave out from that of their body.
    if constexpr (requires { record.parts.front().material = record.material; }) {
      if (const py::object own = Layout::field(given, py::str("material"))) {
        python::decode(own, record.material, place.member("material"));
      }
      if constexpr (requires { record.material.has_value(); }) {
        place.usual = record.material.value_or(place.usual);
      }
    }
    layout().decode(given, &record, place);
  }
  static bool fits(py::handle given) { return layout().fits(given); }
  static std::string noun() { return layout().noun(); }
};

template <class T, auto field>
constexpr Member member_of(const char* name) {
  return {name, [](const void* record) { return encode(static_cast<const T*>(record)->*field); },
          [](py::handle given, void* record, const Place& place) {
            auto& value = static_cast<T*>(record)->*field;
            if constexpr (requires { Codec<std::decay_t<decltype(value)>>::decode; }) {
              decode(given, value, place);
            }
          }};
}

/// The place of a str among some names.
std::size_t decode_choice(py::handle given, std::span<const std::string_view> names,
                          const Place& place);

template <class T>
struct EnumCodec {
  static py::object encode(T value) {
    return python::encode(Codec<T>::names[static_cast<std::size_t>(value)]);
  }
  static void decode(py::handle given, T& value, const Place& place) {
    value = static_cast<T>(decode_choice(given, Codec<T>::names, place));
  }
  static bool fits(py::handle given) { return PyUnicode_Check(given.ptr()); }
  static std::string noun() { return "a str"; }
};

/// Whether the enumerators are 0, 1, 2 and so on.
template <class... Enum>
constexpr bool count_from_zero(Enum... values) {
  int expected = 0;
  return ((static_cast<int>(values) == expected++) && ...);
}

}  // namespace cairn::python

#define CAIRN_MEMBER(name) member_of<Self, &Self::name>(#name),
#define CAIRN_CASE(name) case name:
#define CAIRN_QUOTED(name) std::string_view(#name),

/// The codec of a struct with these fields.
#define CAIRN_RECORD_CODEC(Type, ...)                                             \
  template <>                                                                     \
  struct Codec<Type> : RecordCodec<Type> {                                        \
    static constexpr std::string_view name = #Type;                               \
    template <class Self = Type>                                                  \
    static std::span<const Member> members() {                                    \
      [[maybe_unused]] const auto [__VA_ARGS__] = Self{};                         \
      static constexpr std::array all{CAIRN_FOR_EACH(CAIRN_MEMBER, __VA_ARGS__)}; \
      return all;                                                                 \
    }                                                                             \
  }

/// The codec of an enum with these enumerators, in this order.
#define CAIRN_ENUM_CODEC(Type, ...)                                               \
  template <>                                                                     \
  struct Codec<Type> : EnumCodec<Type> {                                          \
    static constexpr std::array names{CAIRN_FOR_EACH(CAIRN_QUOTED, __VA_ARGS__)}; \
    static void check_names() {                                                   \
      using enum Type;                                                            \
      static_assert(count_from_zero(__VA_ARGS__));                                \
      switch (Type{}) { CAIRN_FOR_EACH(CAIRN_CASE, __VA_ARGS__) break; }          \
    }                                                                             \
  }
