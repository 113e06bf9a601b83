// Values as bytes, field by field: fixed-width, little-endian and with no padding.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "hasher.hpp"

namespace cairn {

/// Matches `T` and `const T`. For a type to be archived, give it one list that serves both ways:
/// `void fields(Of<T> auto& value, auto& archive) { archive(value.x, value.y); }`.
template <class Maybe, class T>
concept Of = std::is_same_v<std::remove_const_t<Maybe>, T>;

/// Keeps what it is given, as bytes or as a digest.
class Writer {
 public:
  enum class Keep : bool { digest, bytes };

  explicit Writer(Keep keep) : keeps_bytes_(keep == Keep::bytes) {}

  void operator()(const auto&... values) { (write(values), ...); }
  /// Whether the format has what was added in a version. It always writes the latest.
  static bool has_version(std::uint32_t /*version*/) { return true; }

  [[nodiscard]] std::uint64_t digest() const { return hasher_.digest(); }
  [[nodiscard]] std::span<const std::byte> bytes() const { return std::span(bytes_).first(size_); }
  /// False if a `Reader` would refuse one of the numbers.
  [[nodiscard]] bool all_finite() const { return all_finite_; }

 private:
  void put(std::uint64_t bits, std::size_t size);

  template <class T>
  void write(const T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      all_finite_ &= std::isfinite(value);
      put(std::bit_cast<std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>(value),
          sizeof(T));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      put(static_cast<std::uint64_t>(value), sizeof(T));
    } else if constexpr (requires { T::fields(value, *this); }) {
      T::fields(value, *this);
    } else {
      fields(value, *this);
    }
  }
  template <class T>
  void write(const std::optional<T>& value) {
    write(value.has_value());
    if (value) write(*value);
  }
  template <class T>
  void write(const std::vector<T>& values) {
    write(static_cast<std::uint32_t>(values.size()));
    for (const T& value : values) write(value);
  }
  template <class T, std::size_t size>
  void write(const std::array<T, size>& values) {
    for (const T& value : values) write(value);
  }

  template <class... Ts>
  void write(const std::variant<Ts...>& value) {
    write(static_cast<std::uint8_t>(value.index()));
    std::visit([this](const auto& held) { this->write(held); }, value);
  }

  bool keeps_bytes_;
  bool all_finite_ = true;
  std::vector<std::byte> bytes_;  ///< The first `size_` are in use.
  std::size_t size_ = 0;
  Hasher hasher_;
};

/// Takes values from bytes. From its first fault on it gives only zeros, so a caller need check
/// only before it acts on them. An enumeration needs `constexpr E last_of(E)`.
class Reader {
 public:
  explicit Reader(std::span<const std::byte> bytes, std::uint32_t version = 1)
      : bytes_(bytes), version_(version) {}

  [[nodiscard]] bool has_version(std::uint32_t version) const { return version_ >= version; }

  void operator()(auto&... values) { (read(values), ...); }

  template <class T>
  T next() {
    T value{};
    read(value);
    return value;
  }

  /// The length of a list, which cannot be more than there are bytes left.
  std::uint32_t count();

  /// Notes a fault unless `condition` holds. Returns whether there has been none.
  bool require(bool condition, std::string_view fault);

  [[nodiscard]] bool ok() const { return fault_.empty(); }
  [[nodiscard]] bool finished() const { return bytes_.empty(); }
  [[nodiscard]] std::string_view fault() const { return fault_; }

 private:
  std::uint64_t take(std::size_t size);
  std::uint8_t choice(std::size_t last);

  template <class T>
  void read(T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
      value = std::bit_cast<T>(next<Bits>());
      if (!require(std::isfinite(value), "a number is not finite")) value = 0;
    } else if constexpr (std::is_same_v<T, bool>) {
      value = choice(1) != 0;
    } else if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(choice(static_cast<std::size_t>(last_of(T{}))));
    } else if constexpr (std::is_integral_v<T>) {
      value = static_cast<T>(take(sizeof(T)));
    } else if constexpr (requires { T::fields(value, *this); }) {
      T::fields(value, *this);
    } else {
      fields(value, *this);
    }
  }
  template <class T>
  void read(std::optional<T>& value) {
    value = next<bool>() ? std::optional(next<T>()) : std::nullopt;
  }
  template <class T>
  void read(std::vector<T>& values) {
    values.clear();
    for (std::uint32_t left = count(); left > 0 && ok(); --left) values.push_back(next<T>());
  }
  template <class T, std::size_t size>
  void read(std::array<T, size>& values) {
    for (T& value : values) read(value);
  }

  template <class... Ts>
  void read(std::variant<Ts...>& value) {
    const std::uint8_t chosen = choice(sizeof...(Ts) - 1);
    std::uint8_t index = 0;
    ((index++ == chosen ? void(value = next<Ts>()) : void()), ...);
  }

  std::span<const std::byte> bytes_;
  std::uint32_t version_;
  std::string_view fault_;
};

}  // namespace cairn
