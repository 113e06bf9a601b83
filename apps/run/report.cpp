#include "run/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "io/json.hpp"
#include "io/wording.hpp"

namespace cairn::app {
namespace {

void write_circle(Output& out, const Circle& circle, std::string_view name) {
  write_member(out, R"({"name": )", name);
  write_member(out, R"(, "kind": )", circle.kind);
  write_member(out, R"(, "radius": )", circle.radius);
  write_member(out, R"(, "position": )", circle.position);
  write_member(out, R"(, "velocity": )", circle.velocity);
  write_member(out, R"(, "angle": )", circle.angle);
  write_member(out, R"(, "spin": )", circle.spin);
  write_member(out, R"(, "asleep": )", circle.asleep);
  out.write("}");
}

std::array<std::pair<std::string_view, std::uint64_t>, 4> counters_of(const Profile& profile) {
  return {{{"substeps", profile.substeps},
           {"searches", profile.searches},
           {"contacts", profile.contacts},
           {"impacts", profile.impacts}}};
}

void write_json_profile(Output& out, const Profile& profile) {
  out.write(R"({"stages": [)");
  std::string_view separator;
  for (const StageTime& stage : profile.stages) {
    fmt::format_to(out.appender(), R"({}{{"name": "{}", "seconds": {}}})", separator, stage.name,
                   stage.seconds);
    separator = ", ";
  }
  out.write("]");
  for (const auto& [name, count] : counters_of(profile)) {
    fmt::format_to(out.appender(), R"(, "{}": {})", name, count);
  }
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

void begin_json_report(Output& out, const World& world, Seconds stepping) {
  begin_state(out, world);
  fmt::format_to(out.appender(), R"("hash": "{:016x}", "step_seconds": {}, "simd": "{}", )",
                 world.hash(), stepping.count(), world.instruction_set());
  if (const Profile profile = world.profile(); !profile.stages.empty()) {
    out.write(R"("profile": )");
    write_json_profile(out, profile);
    out.write(", ");
  }
}

void end_json_report(Output& out, const scene::Playback& playback) { end_state(out, playback); }

void write_summary(Output& out, const World& world, std::uint64_t steps, Seconds stepping) {
  fmt::format_to(out.appender(), "steps    {} ({:.2f} s of scene time)\n", world.step_count(),
                 seconds_at(world, world.step_count()));
  fmt::format_to(out.appender(), "circles  {} ({} awake)\n", world.circle_count(),
                 world.awake_count());
  if (steps > 0) {
    fmt::format_to(out.appender(), "speed    {:.4f} ms a step with {}\n",
                   1000 * stepping.count() / static_cast<double>(steps), world.instruction_set());
  }
  fmt::format_to(out.appender(), "hash     {:016x}\n", world.hash());
}

void write_profile(Output& out, const Profile& profile) {
  const auto steps = static_cast<double>(std::max<std::uint64_t>(profile.steps, 1));
  double total = 0;
  for (const StageTime& stage : profile.stages) total += stage.seconds;

  const auto write_time = [&](std::string_view name, double seconds) {
    fmt::format_to(out.appender(), "{:<14}{:>12.4f}{:>7.1f}%\n", name, 1000 * seconds / steps,
                   total > 0 ? 100 * seconds / total : 0);
  };
  fmt::format_to(out.appender(), "\n{:<14}{:>12}{:>8}\n", "stage", "ms a step", "share");
  for (const StageTime& stage : profile.stages) write_time(stage.name, stage.seconds);
  write_time("all", total);

  fmt::format_to(out.appender(), "\n{:<14}{:>12}\n", "work", "in a step");
  for (const auto& [name, count] : counters_of(profile)) {
    fmt::format_to(out.appender(), "{:<14}{:>12.2f}\n", name, static_cast<double>(count) / steps);
  }
}

}  // namespace cairn::app
