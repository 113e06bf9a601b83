#include "io/json.hpp"

#include <fmt/compile.h>

#include <cmath>
#include <variant>

#include "io/wording.hpp"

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

void write_party(Output& out, const scene::Playback& playback, const Party& party) {
  if (const auto* circle = std::get_if<CircleId>(&party)) {
    write_member(out, R"(, "other": )", playback.name_of(*circle));
  } else if (const auto* obstacle = std::get_if<ObstacleId>(&party)) {
    write_member(out, R"(, "obstacle": )", playback.name_of(*obstacle));
  } else {
    write_member(out, R"(, "wall": )", name_of(std::get<Side>(party)));
  }
}

}  // namespace cairn::app
