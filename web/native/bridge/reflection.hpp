// Codecs for structs and enums, from lists of their members. A list that leaves out a member, or
// names one that is gone, does not compile. Use these macros in `cairn::web`.
#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <type_traits>

#include "bindings/for_each.hpp"
#include "wire.hpp"

namespace cairn::web {

/// In a request a flag comes before each field. One that the caller left out keeps its default, so
/// the defaults exist in the headers alone.
template <class Self, class T>
struct RecordCodec {
  static std::string signature() {
    std::string list;
    const T example{};
    Self::visit(example, [&]<class Field>(const char* name, const Field& /*field*/) {
      list.append(list.empty() ? "" : ", ").append(name).append(": ").append(signatures<Field>());
    });
    return "{" + list + "}";
  }
  static void read(Reader& in, T& record) {
    Self::visit(record, [&]<class Field>(const char* /*name*/, Field& field) {
      if (web::read<bool>(in)) Codec<Field>::read(in, field);
    });
  }
  static void write(Writer& out, const T& record) {
    Self::visit(record, [&](const char* /*name*/, const auto& field) { web::write(out, field); });
  }
};

/// Whether the enumerators are 0, 1, 2 and so on.
template <class... Enum>
constexpr bool count_from_zero(Enum... values) {
  int expected = 0;
  return ((static_cast<int>(values) == expected++) && ...);
}

}  // namespace cairn::web

#define CAIRN_VISIT_FIELD(name) visitor(#name, record.name);

/// The codec of a struct with these fields.
#define CAIRN_RECORD(Type, ...)                                              \
  template <>                                                                \
  struct Codec<Type> : RecordCodec<Codec<Type>, Type> {                      \
    [[clang::always_inline]] static void visit(auto& record, auto visitor) { \
      [[maybe_unused]] const auto& [__VA_ARGS__] = record;                   \
      CAIRN_FOR_EACH(CAIRN_VISIT_FIELD, __VA_ARGS__)                         \
    }                                                                        \
  }

#define CAIRN_CASE(name) case name:

/// The codec of a one-byte enum with these enumerators, in this order.
#define CAIRN_ENUM(Type, ...)                                            \
  template <>                                                            \
  struct Codec<Type> : PlainCodec<Type> {                                \
    static std::string signature() {                                     \
      using enum Type;                                                   \
      static_assert(sizeof(Type) == 1 && count_from_zero(__VA_ARGS__));  \
      switch (Type{}) { CAIRN_FOR_EACH(CAIRN_CASE, __VA_ARGS__) break; } \
      return "enum(" #__VA_ARGS__ ")";                                   \
    }                                                                    \
  }

/// The codec of a type that crosses as its own bytes, and has its name as its signature.
#define CAIRN_PLAIN(Type)                            \
  template <>                                        \
  struct Codec<Type> : PlainCodec<Type> {            \
    static std::string signature() { return #Type; } \
  }
