#include "io/json.hpp"

#include <fmt/compile.h>

#include <cmath>

namespace cairn::app {

void write_json(Output& out, float number) {
  if (!std::isfinite(number)) {
    out.write("null");
  } else if (number == 0) {
    out.write(std::signbit(number) ? "-0.0" : "0");  // Most readers take "-0" for the integer 0.
  } else {
    fmt::format_to(out.appender(), FMT_COMPILE("{}"), number);
  }
}

void write_json(Output& out, int number) {
  fmt::format_to(out.appender(), FMT_COMPILE("{}"), number);
}

void write_json(Output& out, bool flag) { out.write(flag ? "true" : "false"); }

void write_json(Output& out, Vec2 vector) {
  out.write("[");
  write_json(out, vector.x);
  out.write(", ");
  write_json(out, vector.y);
  out.write("]");
}

void write_json(Output& out, std::string_view text) {
  out.write("\"");
  for (const char byte : text) {
    if (static_cast<unsigned char>(byte) < 0x20U) {
      fmt::format_to(out.appender(), "\\u{:04x}", static_cast<int>(byte));
    } else {
      if (byte == '"' || byte == '\\') out.write("\\");
      *out.appender() = byte;
    }
  }
  out.write("\"");
}

}  // namespace cairn::app
