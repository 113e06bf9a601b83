// Writing JSON, one object to a line.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <type_traits>

#include "cairn/math.hpp"
#include "io/output.hpp"

namespace cairn::app {

/// Streams to an output, so that an object of any size takes little memory. The contents of an
/// object or an array are written by a function that takes no arguments. A member's name is a few
/// of the program's own letters, and is not escaped.
class JsonWriter {
 public:
  explicit JsonWriter(Output& out);
  JsonWriter(const JsonWriter&) = delete;
  JsonWriter& operator=(const JsonWriter&) = delete;
  ~JsonWriter();

  /// A whole object, and the end of its line.
  void line(std::invocable auto members) {
    object(members);
    end_line();
  }

  void object(std::invocable auto members) {
    begin_object();
    members();
    end_object();
  }

  void object(std::string_view name, std::invocable auto members) {
    key(name);
    object(members);
  }

  void array(std::string_view name, std::invocable auto items) {
    key(name);
    begin_array();
    items();
    end_array();
  }

  void member(std::string_view name, const auto& content) {
    key(name);
    value(content);
  }

  /// Takes any bytes. Those that are not UTF-8 become U+FFFD.
  void value(std::string_view text);
  /// The shortest text that reads back as the same number, or null if it is not finite.
  void value(float number);
  void value(double number);
  void value(Vec2 vector);
  void value(std::nullptr_t);

  template <std::integral Integer>
  void value(Integer number) {
    if constexpr (std::is_same_v<Integer, bool>) {
      flag(number);
    } else {
      whole(std::conditional_t<std::is_signed_v<Integer>, std::int64_t, std::uint64_t>{number});
    }
  }

 private:
  struct State;

  void begin_object();
  void end_object();
  void begin_array();
  void end_array();
  void end_line();
  void key(std::string_view name);
  void flag(bool truth);
  void whole(std::int64_t number);
  void whole(std::uint64_t number);

  std::unique_ptr<State> state_;
};

}  // namespace cairn::app
