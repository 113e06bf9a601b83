// Writing JSON, one object to a line.
#pragma once

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>

#include "cairn/math.hpp"
#include "io/output.hpp"

namespace cairn::app {

/// Streams to an output, so that an object of any size takes little memory. The contents of an
/// object or an array are written by a function that takes no arguments.
class JsonWriter {
 public:
  explicit JsonWriter(Output& out) : out_(out) {}

  /// A whole object, and the end of its line.
  void line(std::invocable auto members) {
    object(members);
    out_.write("\n");
    writer_.Reset(text_);
  }

  void object(std::invocable auto members) {
    writer_.StartObject();
    members();
    writer_.EndObject();
    pass_on();
  }

  void object(std::string_view name, std::invocable auto members) {
    key(name);
    object(members);
  }

  void array(std::string_view name, std::invocable auto items) {
    key(name);
    writer_.StartArray();
    items();
    writer_.EndArray();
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
  void value(std::nullptr_t) { writer_.Null(); }

  template <std::integral Integer>
  void value(Integer number) {
    if constexpr (std::is_same_v<Integer, bool>) {
      writer_.Bool(number);
    } else if constexpr (std::is_signed_v<Integer>) {
      writer_.Int64(number);
    } else {
      writer_.Uint64(number);
    }
  }

 private:
  void key(std::string_view name) {
    writer_.Key(name.data(), static_cast<rapidjson::SizeType>(name.size()));
  }

  void pass_on();

  Output& out_;
  rapidjson::StringBuffer text_;
  /// JSON lets some characters stand that a terminal obeys. In ASCII they are escapes.
  rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::ASCII<>> writer_{text_};
};

}  // namespace cairn::app
