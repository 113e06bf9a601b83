#include "run/rest_watch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace cairn::app {
namespace {

/// How far past its limit a run that is asleep is tried out. Such steps cost next to nothing.
constexpr std::uint64_t most_steps_ahead = 200'000;

Pending last_action_of(const Plan& plan) {
  const std::uint64_t step = plan.end - 1;
  return {.step = step, .sentence = fmt::format("The scene's actions go on until step {}", step)};
}

/// Blames the obstacle that has woken a circle, or failing that any that is heading for one.
std::optional<Pending> obstacle_in(const scene::Playback& playback) {
  const World& world = playback.world();
  std::vector<inspect::Threat> threats = inspect::threats(world);
  if (threats.empty()) return std::nullopt;
  const auto is_asleep = [&](const inspect::Threat& threat) {
    return world.circle(threat.circle).value().asleep;
  };
  const inspect::Threat threat = std::ranges::min(threats, {}, is_asleep);
  const Roster roster(playback);
  return Pending{.step = world.step_count(),
                 .obstacle = std::string(playback.name_of(threat.obstacle)),
                 .sentence = fmt::format(
                     "All is asleep, but {} {} {} {} step {}", roster.describe(threat.obstacle),
                     is_asleep(threat) ? "may hit" : "will wake", roster.describe(threat.circle),
                     is_asleep(threat) ? "after" : "at", world.step_count())};
}

void examine_couplings(const World& world, RestReport& report) {
  for (const Joint& joint : world.joints()) {
    if (joint.jammed) report.jams.emplace_back(joint.id);
    if (inspect::is_running(joint) && !world.circle(joint.a).value().asleep) {
      report.motors.push_back(joint.id);
    }
  }
  for (const Link& link : world.links()) {
    if (link.jammed) report.jams.emplace_back(link.id);
  }
}

}  // namespace

Plan::Plan(const scene::Scene& scene) : sleep(scene.world.sleep) {
  for (const scene::Action& action : scene.actions) {
    actions.push_back({action.step, action.step + action.steps});
    end = std::max(end, actions.back().end);
  }
}

bool Plan::acts_at(std::uint64_t step) const {
  return std::ranges::any_of(actions,
                             [&](Span span) { return span.first <= step && step < span.end; });
}

bool Calm::update(const World& world, const Plan& plan) {
  const std::uint64_t step = world.step_count();
  if (!world.at_rest() || count_all(world).total() != count_) *this = {};
  count_ = count_all(world).total();
  if (!world.at_rest()) return false;

  since_ = since_.value_or(step);
  // An obstacle that an action has moved keeps that velocity until the step after.
  if (plan.end > 0 && step <= plan.end) return false;
  if (!safe_from_) {
    double seconds = 0;
    for (const inspect::Threat& threat : inspect::threats(world)) {
      seconds = std::max(seconds, threat.seconds);
    }
    safe_from_ = static_cast<double>(step) + std::ceil(seconds / world.step_duration());
  }
  return static_cast<double>(step) >= *safe_from_;
}

void RestWatch::observe(const World& world) {
  recorder_.record(world);
  over_ = calm_.update(world, plan_);
}

/// Runs a copy of a scene that is asleep, to see whether it stays so.
std::optional<Pending> RestWatch::look_ahead(scene::Playback future) const {
  World& world = future.world();
  Calm calm = calm_;
  for (std::uint64_t ahead = 0; ahead < most_steps_ahead; ++ahead) {
    const std::uint64_t step = world.step_count();
    const bool acted = future.apply_due_actions().ok();
    world.step();
    const bool lasting = calm.update(world, plan_);
    if (acted && calm.since() == calm_.since()) {
      if (lasting) return std::nullopt;
      continue;
    }
    std::optional<Pending> obstacle = obstacle_in(future);
    if (obstacle && !plan_.acts_at(step)) return obstacle;
    return Pending{
        .step = step,
        .sentence = fmt::format("All is asleep, but an action will disturb it at step {}", step)};
  }
  return world.step_count() <= plan_.end ? last_action_of(plan_) : obstacle_in(future);
}

RestReport RestWatch::report(const scene::Playback& playback) const {
  const World& world = playback.world();
  RestReport report{.overlap = inspect::worst_overlap(world),
                    .findings = inspect::diagnose(recorder_.frames()),
                    .sleep = plan_.sleep};
  const auto examined =
      std::ranges::count(recorder_.frames().back().circles, false, &inspect::Sample::asleep);
  report.sampled = recorder_.frames().back().circles.size() < count_all(world).total();
  report.unexamined = world.awake_count() - static_cast<std::size_t>(examined);
  report.jammed =
      world.at_rest() && report.overlap && report.overlap->share > deepest_resting_share;
  examine_couplings(world, report);

  if (world.at_rest() && report.findings.empty()) {
    if (!over_) report.pending = look_ahead(playback);
    if (!report.pending && !report.jammed && report.jams.empty()) report.rest_step = calm_.since();
  } else if (world.step_count() < plan_.end) {
    report.pending = last_action_of(plan_);
  }
  return report;
}

}  // namespace cairn::app
