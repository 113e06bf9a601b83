#include "run/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "io/wording.hpp"

namespace cairn::app {
namespace {

void write_circle(JsonWriter& json, const Circle& circle, std::string_view name) {
  json.object([&] {
    json.member("name", name);
    json.member("kind", circle.kind);
    json.member("radius", circle.radius);
    json.member("position", circle.position);
    json.member("velocity", circle.velocity);
    json.member("angle", circle.angle);
    json.member("spin", circle.spin);
    json.member("asleep", circle.asleep);
  });
}

void write_body(JsonWriter& json, const Body& body, std::string_view name) {
  json.object([&] {
    json.member("name", name);
    json.member("kind", body.kind);
    json.member("position", body.position);
    json.member("center", body.center);
    json.member("angle", body.angle);
    json.member("velocity", body.velocity);
    json.member("spin", body.spin);
    json.member("asleep", body.asleep);
    json.member("mass", body.mass);
    json.member("inertia", body.inertia);
  });
}

void write_joint(JsonWriter& json, const Joint& joint, std::string_view name) {
  json.object([&] {
    json.member("name", name);
    json.member("point", joint.point);
    json.member("angle", joint.angle);
    json.member("travel", joint.travel);
    json.member("force", joint.force);
    json.member("torque", joint.torque);
    json.member("jammed", joint.jammed);
  });
}

std::array<std::pair<std::string_view, std::uint64_t>, 4> counters_of(const Profile& profile) {
  return {{{"substeps", profile.substeps},
           {"searches", profile.searches},
           {"contacts", profile.contacts},
           {"impacts", profile.impacts}}};
}

void write_profile_members(JsonWriter& json, const Profile& profile) {
  json.array("stages", [&] {
    for (const StageTime& stage : profile.stages) {
      json.object([&] {
        json.member("name", stage.name);
        json.member("seconds", stage.seconds);
      });
    }
  });
  for (const auto& [name, count] : counters_of(profile)) json.member(name, count);
}

}  // namespace

void write_state(Output& out, const scene::Playback& playback,
                 const std::function<void(JsonWriter&)>& more_members) {
  const World& world = playback.world();
  JsonWriter json(out);
  json.line([&] {
    json.member("step", world.step_count());
    json.member("awake", world.awake_count());
    if (more_members) more_members(json);
    json.array("circles", [&] {
      for (const Circle& circle : world.circles()) {
        write_circle(json, circle, playback.name_of(circle.id));
      }
    });
    if (world.body_count() > 0) {
      json.array("bodies", [&] {
        for (const Body& body : world.bodies()) write_body(json, body, playback.name_of(body.id));
      });
    }
    if (playback.has_joints()) {
      json.array("joints", [&] {
        for (const Joint& joint : world.joints()) {
          write_joint(json, joint, playback.name_of(joint.id));
        }
      });
    }
  });
}

void write_run_members(JsonWriter& json, const World& world, Seconds stepping) {
  json.member("hash", fmt::format("{:016x}", world.hash()));
  json.member("step_seconds", stepping.count());
  json.member("simd", world.instruction_set());
  if (const Profile profile = world.profile(); !profile.stages.empty()) {
    json.object("profile", [&] { write_profile_members(json, profile); });
  }
}

void write_summary(Output& out, const scene::Playback& playback, std::uint64_t steps,
                   Seconds stepping) {
  const World& world = playback.world();
  fmt::format_to(out.appender(), "steps    {} ({:.2f} s of scene time)\n", world.step_count(),
                 playback.seconds_at(world.step_count()));
  const Headcount awake = count_awake(world);
  fmt::format_to(out.appender(), "circles  {} ({} awake)\n", world.circle_count(), awake.circles);
  if (world.body_count() > 0) {
    fmt::format_to(out.appender(), "bodies   {} ({} awake)\n", world.body_count(), awake.bodies);
  }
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
