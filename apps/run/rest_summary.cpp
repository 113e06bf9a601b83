// The rest report for people.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <variant>

#include "io/wording.hpp"
#include "run/rest_report.hpp"

namespace cairn::app {
namespace {

using inspect::Fault;
using inspect::Finding;

constexpr std::size_t most_named = 3;  ///< For each fault.
/// A cycle of at most this many steps is a jitter, and is also given in steps.
constexpr float jitter_steps = 8.5F;
/// A steady motion of fewer radii a second than this is a creep.
constexpr float creeping_speed = 0.1F;

/// In the order of `Fault`.
constexpr std::array<std::string_view, 9> headings{
    "Left the world",  "Driven by an obstacle", "Velocity that goes nowhere",
    "Periodic motion", "Steady creep or roll",  "Irregular motion",
    "Still settling",  "Still, but kept awake", "Too few steps to tell"};

std::string cycle_of(const Finding& finding, const Circle& circle, float step_duration) {
  const float steps = finding.period / step_duration;
  const std::string period = steps <= jitter_steps
                                 ? fmt::format("{} s ({:.2g} steps)", figure(finding.period), steps)
                                 : figure(finding.period) + " s";
  const float radii = finding.amplitude / circle.radius;
  const std::string amplitude =
      finding.in_place ? figure(radii) + " rad"
                       : fmt::format("{} ({} radii)", figure(finding.amplitude), figure(radii));
  const std::string fading =
      finding.half_life > 0 ? fmt::format(", halving every {} s", figure(finding.half_life)) : "";
  return fmt::format("period {}, amplitude {}{}", period, amplitude, fading);
}

std::string creep_of(const Finding& finding, const Circle& circle) {
  if (finding.in_place) return fmt::format("spins in place at {} rad/s", figure(finding.spin));
  const float speed = length(finding.velocity);
  const bool rolls = std::abs(std::abs(finding.spin) * circle.radius - speed) < speed / 4;
  const std::string_view verb = rolls                                    ? "rolls"
                                : speed < creeping_speed * circle.radius ? "creeps"
                                                                         : "glides";
  return fmt::format("{} at {} a second", verb, figure(finding.velocity, speed));
}

/// What follows a circle's name.
std::string account_of(const Finding& finding, const World& world, const Roster& roster) {
  const Circle circle = world.circle(finding.circle).value();
  const std::string place = figure(finding.position, circle.radius);
  const std::string speed =
      fmt::format("{} {}", finding.in_place ? "rim speed" : "speed", figure(finding.speed));
  const std::string cycle = cycle_of(finding, circle, world.step_duration());
  switch (finding.fault) {
    case Fault::left:
      return fmt::format("was gone by {} s, at {}", figure(finding.time), place);
    case Fault::driven:
      return fmt::format("at {}: last touched by {} at {} s; {}", place,
                         roster.describe(finding.driver.value_or(ObstacleId{})),
                         figure(finding.time), finding.period > 0 ? cycle : speed);
    case Fault::stuck:
      return fmt::format("at {}: {}, but it stays put", place, speed);
    case Fault::periodic:
      return fmt::format("at {}: {}{}", place, finding.in_place ? "rocks with " : "", cycle);
    case Fault::creeping:
      return fmt::format("at {}: {}", place, creep_of(finding, circle));
    case Fault::settling:
      return fmt::format("at {}: {}, halving about every {:.2g} s", place, speed,
                         finding.half_life);
    case Fault::kept_awake:
      return fmt::format("at {}", place);
    default:
      return fmt::format("at {}: {}", place, speed);
  }
}

/// A heading, and a line for each of the first few items.
template <class Item>
void write_section(Output& out, std::string_view heading, std::span<const Item> items,
                   auto line_of) {
  if (items.empty()) return;
  const std::size_t named = items.size() <= most_named + 1 ? items.size() : most_named;
  fmt::format_to(out.appender(), "\n{}\n", heading);
  for (const Item& item : items.first(named)) {
    fmt::format_to(out.appender(), "  {}\n", line_of(item));
  }
  if (named < items.size()) fmt::format_to(out.appender(), "  and {} more\n", items.size() - named);
}

void write_findings(Output& out, const World& world, const Roster& roster,
                    std::span<const Finding> findings) {
  while (!findings.empty()) {
    const Fault fault = findings.front().fault;
    const auto count =
        static_cast<std::size_t>(std::ranges::count(findings, fault, &Finding::fault));
    write_section(out, headings[static_cast<std::size_t>(fault)], findings.first(count),
                  [&](const Finding& finding) {
                    return fmt::format("{} {}", roster.describe(finding.circle),
                                       account_of(finding, world, roster));
                  });
    findings = findings.subspan(count);
  }
}

/// Its name, its place and what it joins.
std::string account_of(Coupling coupling, const World& world, const Roster& roster) {
  const auto words = [&](Vec2 place, BodyId a, const BodyId* b) {
    return fmt::format("{} at {}, between {} and {}", roster.describe(coupling),
                       figure(place, world.circle(a).value().radius), roster.describe(a),
                       b != nullptr ? roster.describe(*b) : "the world");
  };
  if (const auto* id = std::get_if<JointId>(&coupling)) {
    const Joint joint = world.joint(*id).value();
    return words(joint.point, joint.a, joint.b ? &*joint.b : nullptr);
  }
  const Link link = world.link(std::get<LinkId>(coupling)).value();
  return words(link.a_point, link.a, std::get_if<BodyId>(&link.b));
}

void write_couplings(Output& out, const World& world, const Roster& roster,
                     const RestReport& report) {
  write_section(out, "Jammed by another joint or link, or by something in the way",
                std::span(report.jams),
                [&](Coupling jam) { return account_of(jam, world, roster); });
  write_section(out, "Running motors, which keep all that they move awake",
                std::span(report.motors), [&](JointId id) {
                  const float speed = world.joint(id).value().motor.value_or(Motor{}).speed;
                  return fmt::format("{}: speed {}", account_of(id, world, roster), figure(speed));
                });
}

/// Such as `"lid" is jammed`, or `"lid" and 2 more are jammed`.
std::string first_of(const auto& couplings, const Roster& roster, std::string_view state) {
  const std::size_t more = couplings.size() - 1;
  return fmt::format("{} {} {}", roster.describe(couplings.front()),
                     more == 0 ? "is" : fmt::format("and {} more are", more), state);
}

}  // namespace

std::string reason_for_unrest(const scene::Playback& playback, const RestReport& report) {
  Headcount gone;
  for (const Finding& finding : report.findings) {
    if (finding.fault == Fault::left) gone.add(playback.world(), finding.circle);
  }
  if (gone.total() > 0) {
    return fmt::format("{}{} left the world", report.sampled ? "at least " : "", gone.in_words());
  }
  if (const auto& overlap = report.overlap; overlap && report.jammed) {
    const Roster roster(playback);
    return fmt::format("all is asleep, but {} and {} overlap by {}% of a radius",
                       roster.describe(overlap->circle), roster.describe(overlap->other),
                       figure(100 * overlap->share));
  }
  const Headcount awake = count_awake(playback.world());
  std::string state = awake.total() == 0 ? "all is asleep"
                                         : fmt::format("{} {} awake", awake.in_words(),
                                                       awake.total() == 1 ? "is" : "are");
  if (!report.jams.empty()) {
    return fmt::format("{}, {} {}", state, awake.total() == 0 ? "but" : "and",
                       first_of(report.jams, Roster(playback), "jammed"));
  }
  if (!report.motors.empty()) {
    return fmt::format("{}, and {}", state,
                       first_of(report.motors, Roster(playback), "driven by a motor"));
  }
  if (awake.total() > 0) return state;
  return report.pending && report.pending->obstacle ? "an obstacle is still on its way"
                                                    : "an action is still to come";
}

void write_rest_summary(Output& out, const scene::Playback& playback, const RestReport& report) {
  const World& world = playback.world();
  const Roster roster(playback);
  if (report.rest_step) {
    fmt::format_to(out.appender(), "rest     from step {} ({:.2f} s)\n", *report.rest_step,
                   playback.seconds_at(*report.rest_step));
  } else {
    out.write("rest     not reached\n");
  }
  if (const auto& overlap = report.overlap) {
    fmt::format_to(out.appender(), "overlap  {}% of a radius ({}), between {} and {}\n",
                   figure(100 * overlap->share), figure(overlap->depth),
                   roster.describe(overlap->circle), roster.describe(overlap->other));
  } else {
    out.write("overlap  none\n");
  }

  write_couplings(out, world, roster, report);
  write_findings(out, world, roster, report.findings);
  if (report.unexamined > 0) {
    fmt::format_to(out.appender(),
                   "\nOnly the {} that move the most were examined. {} more are awake.\n",
                   what_moves_in(world), report.unexamined);
  }
  if (report.jammed) {
    fmt::format_to(
        out.appender(),
        "\nAll is asleep, but an overlap of more than {}% is a jam. Look for {} with no "
        "room, one that starts\ninside an obstacle, or a load too heavy for what is under it.\n",
        figure(100 * deepest_resting_share), what_moves_in(world));
  }
  if (!report.sleep && !world.at_rest()) {
    fmt::format_to(out.appender(), "\nThe scene has \"sleep\": false, so no {} can fall asleep.\n",
                   world.body_count() > 0 ? "body" : "circle");
  }
  if (report.pending) {
    fmt::format_to(out.appender(), "\n{} ({:.2f} s). Raise --steps to get there.\n",
                   report.pending->sentence, playback.seconds_at(report.pending->step));
  }
}

}  // namespace cairn::app
