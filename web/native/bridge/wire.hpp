// How values cross between C++ and TypeScript: as packed little-endian bytes, laid out by type.
//
// `Codec<T>` here and a codec in web/src/engine describe the same layout. Each also spells it out
// as a signature, and a test compares the two for every call.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "cairn/result.hpp"

namespace cairn::web {

/// Takes bytes from a request. TypeScript has checked the types, so none is ever missing.
class Reader {
 public:
  explicit Reader(const std::byte* bytes) : next_(bytes) {}

  std::span<const std::byte> take(std::size_t size) {
    return {std::exchange(next_, next_ + size), size};
  }

 private:
  const std::byte* next_;
};

/// Appends bytes to a reply.
class Writer {
 public:
  void clear() { size_ = 0; }
  void put(const void* bytes, std::size_t size);
  [[nodiscard]] const std::byte* data() const { return bytes_.data(); }

 private:
  std::vector<std::byte> bytes_;
  std::size_t size_ = 0;
};

/// Has `signature()`, and `read(in, value)` or `write(out, value)` or both.
template <class T>
struct Codec;

template <class T>
T read(Reader& in) {
  T value{};
  Codec<T>::read(in, value);
  return value;
}

template <class T>
void write(Writer& out, const T& value) {
  Codec<T>::write(out, value);
}

/// The signatures of some types, with commas between them.
template <class... Types>
std::string signatures() {
  std::string list;
  ((list.append(list.empty() ? "" : ", ").append(Codec<Types>::signature())), ...);
  return list;
}

/// For a type that crosses as its own bytes.
template <class T>
struct PlainCodec {
  static void read(Reader& in, T& value) {
    std::memcpy(&value, in.take(sizeof(T)).data(), sizeof(T));
  }
  static void write(Writer& out, T value) { out.put(&value, sizeof(T)); }
};

template <class T>
  requires std::is_arithmetic_v<T>
struct Codec<T> : PlainCodec<T> {
  static std::string signature() {
    if (std::is_same_v<T, bool>) return "bool";
    const char* family = std::is_floating_point_v<T> ? "f" : std::is_signed_v<T> ? "i" : "u";
    return family + std::to_string(8 * sizeof(T));
  }
};

/// As an argument this points into the request, which lasts until the next call.
template <>
struct Codec<std::span<const std::byte>> {
  static std::string signature() { return "bytes"; }
  static void read(Reader& in, std::span<const std::byte>& bytes) {
    bytes = in.take(web::read<std::uint32_t>(in));
  }
  static void write(Writer& out, std::span<const std::byte> bytes) {
    web::write(out, static_cast<std::uint32_t>(bytes.size()));
    out.put(bytes.data(), bytes.size());
  }
};

template <>
struct Codec<std::vector<std::byte>> : Codec<std::span<const std::byte>> {};

template <class Text>
  requires std::is_same_v<Text, std::string> || std::is_same_v<Text, std::string_view>
struct Codec<Text> {
  static std::string signature() { return "text"; }
  static void read(Reader& in, Text& text) {
    const auto bytes = web::read<std::span<const std::byte>>(in);
    text = std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  }
  static void write(Writer& out, std::string_view text) {
    web::write(out, std::as_bytes(std::span(text)));
  }
};

template <class T>
struct Codec<std::span<const T>> {
  static std::string signature() { return "list(" + signatures<T>() + ")"; }
  static void write(Writer& out, std::span<const T> items) {
    web::write(out, static_cast<std::uint32_t>(items.size()));
    for (const T& item : items) web::write(out, item);
  }
};

template <class T>
struct Codec<std::vector<T>> : Codec<std::span<const T>> {
  static void read(Reader& in, std::vector<T>& items) {
    items = std::vector<T>(web::read<std::uint32_t>(in));
    for (T& item : items) Codec<T>::read(in, item);
  }
};

template <class T, std::size_t size>
struct Codec<std::array<T, size>> {
  static std::string signature() {
    return "array(" + signatures<T>() + ", " + std::to_string(size) + ")";
  }
  static void read(Reader& in, std::array<T, size>& items) {
    for (T& item : items) Codec<T>::read(in, item);
  }
  static void write(Writer& out, const std::array<T, size>& items) {
    for (const T& item : items) web::write(out, item);
  }
};

template <class T>
struct Codec<std::optional<T>> {
  static std::string signature() { return "optional(" + signatures<T>() + ")"; }
  static void read(Reader& in, std::optional<T>& value) {
    value = web::read<bool>(in) ? std::optional(web::read<T>(in)) : std::nullopt;
  }
  static void write(Writer& out, const std::optional<T>& value) {
    web::write(out, value.has_value());
    if (value) web::write(out, *value);
  }
};

template <class... Types>
struct Codec<std::variant<Types...>> {
  static std::string signature() { return "variant(" + signatures<Types...>() + ")"; }
  static void read(Reader& in, std::variant<Types...>& value) {
    int remaining = web::read<std::uint8_t>(in);
    ((remaining-- == 0 ? Codec<Types>::read(in, value.template emplace<Types>()) : void()), ...);
  }
  static void write(Writer& out, const std::variant<Types...>& value) {
    web::write(out, static_cast<std::uint8_t>(value.index()));
    const auto write_if = [&](const auto* held) { held ? web::write(out, *held) : void(); };
    (write_if(std::get_if<Types>(&value)), ...);
  }
};

template <class T>
struct Codec<std::pair<T, T>> {
  static std::string signature() { return "pair(" + signatures<T>() + ")"; }
  static void write(Writer& out, const std::pair<T, T>& pair) {
    web::write(out, pair.first);
    web::write(out, pair.second);
  }
};

template <>
struct Codec<void> {
  static std::string signature() { return "void"; }
};

void write_error(Writer& out, const Error& error);

/// TypeScript throws the error.
template <class T>
struct Codec<Result<T>> {
  static std::string signature() { return "result(" + signatures<T>() + ")"; }
  static void write(Writer& out, const Result<T>& result) {
    web::write(out, result.ok());
    if (!result) return write_error(out, result.error());
    if constexpr (!std::is_void_v<T>) web::write(out, result.value());
  }
};

/// An object that stays in C++. TypeScript holds its address, and has a call that deletes it.
template <class T>
struct Codec<T*> : PlainCodec<T*> {
  static std::string signature() { return "address"; }
};

}  // namespace cairn::web
