#include "report.hpp"

#include <fmt/compile.h>

#include <cmath>
#include <string_view>

namespace cairn::app {
namespace {

/// The shortest text that reads back as the same float.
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

void write_circle(Output& out, const Circle& circle, std::string_view name) {
  const auto member = [&out](std::string_view lead, auto value) {
    out.write(lead);
    write_json(out, value);
  };
  member(R"({"name": )", name);
  member(R"(, "kind": )", circle.kind);
  member(R"(, "radius": )", circle.radius);
  member(R"(, "position": )", circle.position);
  member(R"(, "velocity": )", circle.velocity);
  member(R"(, "angle": )", circle.angle);
  member(R"(, "spin": )", circle.spin);
  member(R"(, "asleep": )", circle.asleep);
  out.write("}");
}

void begin_state(Output& out, const World& world) {
  fmt::format_to(out.appender(), R"({{"step": {}, "awake": {}, )", world.step_count(),
                 world.awake_count());
}

void end_state(Output& out, const scene::Playback& playback) {
  out.write(R"("circles": [)");
  std::string_view separator;
  for (const Circle& circle : playback.world().circles()) {
    out.write(separator);
    write_circle(out, circle, playback.name_of(circle.id));
    out.drain();
    separator = ", ";
  }
  out.write("]}\n");
  out.drain();
}

}  // namespace

void write_frame(Output& out, const scene::Playback& playback) {
  begin_state(out, playback.world());
  end_state(out, playback);
}

void write_json_report(Output& out, const scene::Playback& playback, Seconds stepping) {
  const World& world = playback.world();
  begin_state(out, world);
  fmt::format_to(out.appender(), R"("hash": "{:016x}", "step_seconds": {}, "simd": "{}", )",
                 world.hash(), stepping.count(), world.instruction_set());
  end_state(out, playback);
}

void write_summary(Output& out, const World& world, float hz, Seconds stepping) {
  const auto steps = static_cast<double>(world.step_count());
  fmt::format_to(out.appender(), "steps    {} ({:.2f} s of scene time)\n", world.step_count(),
                 steps / static_cast<double>(hz));
  fmt::format_to(out.appender(), "circles  {} ({} awake)\n", world.circle_count(),
                 world.awake_count());
  if (steps > 0) {
    fmt::format_to(out.appender(), "speed    {:.4f} ms a step with {}\n",
                   1000 * stepping.count() / steps, world.instruction_set());
  }
  fmt::format_to(out.appender(), "hash     {:016x}\n", world.hash());
}

}  // namespace cairn::app
