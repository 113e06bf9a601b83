// Writing JSON, one object to a line.
#pragma once

#include <fmt/compile.h>
#include <rapidjson/prettywriter.h>

#include <array>
#include <cmath>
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
  explicit JsonWriter(Output& out);

  /// A whole object, and the end of its line.
  void line(std::invocable auto members) {
    writer_.Reset(stream_);
    object(members);
    stream_.out.write("\n");
  }

  void object(std::invocable auto members) {
    writer_.StartObject();
    members();
    writer_.EndObject();
    stream_.out.drain();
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

  /// The shortest text that reads back as the same number, or null if it is not finite. RapidJSON
  /// itself would give a float the digits of a double.
  void value(std::floating_point auto number) {
    if (!std::isfinite(number)) return value(nullptr);
    // Most readers take "-0" for the integer 0.
    if (number == 0) return digits(std::signbit(number) ? "-0.0" : "0");
    std::array<char, 32> text{};
    digits({text.data(), fmt::format_to(text.data(), FMT_COMPILE("{}"), number)});
  }

 private:
  /// Joins the lines of RapidJSON's layout for people, which leaves a space after each comma and
  /// colon. Its members have the names that RapidJSON asks of a stream.
  struct OneLine {
    using Ch = char;

    void Put(char byte) {  // NOLINT(readability-identifier-naming)
      if (byte != '\n') {
        *out.appender() = byte;
      } else if (latest == ',') {
        *out.appender() = ' ';
      }
      latest = byte;
    }
    static void Flush() {}  // NOLINT(readability-identifier-naming)

    Output& out;
    char latest = 0;
  };

  void key(std::string_view name);
  void digits(std::string_view text);

  OneLine stream_;
  rapidjson::PrettyWriter<OneLine> writer_;
};

}  // namespace cairn::app
