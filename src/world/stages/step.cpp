// One step, stage by stage. docs/architecture.md explains why each is as it is.
#include <algorithm>
#include <optional>
#include <utility>

#include "float_mode.hpp"
#include "stages/arena_life.hpp"
#include "stages/easing.hpp"
#include "stages/ghosts.hpp"
#include "stages/passages.hpp"
#include "stages/publish.hpp"
#include "state.hpp"

namespace cairn {

void World::State::step() {
  const StandardFloatMode float_mode;
  begin_step();

  wake_in_the_way_of_obstacles();
  find_contacts();
  ask_pair_rule();
  choose_substeps(survey());
  for (std::uint32_t left = pace.substeps(); left-- > 0;) {
    take_substep();
    take_in_strays(left > 0);
  }
  pinches.restrain_all(substep());
  ease_overlaps();
  runaways.stop(machine);
  surfaces.end_step();
  influences.end_step();
  sensors.sense();
  publish_circles();
  touches.report();
  sleep_quiet_islands();
  replace_consumed();
  end_step();
}

void World::State::begin_step() {
  stepping = true;
  machine.profiler.start();
  events.clear();
  meetings.adjourn();
  impacts.begin_step();
  surfaces.begin_step();
}

void World::State::end_step() {
  arena_is_stale = arena_is_stale || arena.capped || !events.slept.empty();
  events.woke.swap(islands.woken);
  sensed.new_sensors.clear();
  finder.forget();
  ++step_count;
  machine.profiler.count(&Profile::steps);
  machine.profiler.count(&Profile::substeps, pace.substeps());
  machine.profiler.count(&Profile::contacts, arena.contacts.edges.size());
  machine.profiler.count(&Profile::impacts, events.impacts.size());
  stepping = false;
}

void World::State::wake_in_the_way_of_obstacles() {
  for (const ObstacleId id : surfaces.driven()) {
    wake_near(id, surfaces.obstacle(id).top_speed() * settings.step_duration);
  }
}

void World::State::find_contacts() {
  if (!arena_will_last(*this, machine)) rebuild_arena();
}

void World::State::rebuild_arena() {
  builder.rebuild(pace.substep_duration());
  impacts.forget_arena();
  arena_is_stale = false;
}

void World::State::ask_pair_rule() {
  if (!meetings.has_rule()) return;
  meetings.ask_about_touching_pairs();
  machine.profiler.finish(Stage::pair_rule);
}

Needs World::State::survey() {
  Contacts& contacts = arena.contacts;
  std::fill_n(arena.bodies.trial.begin(), arena.circle_count, Trial{});
  contacts.for_each_group_in_turn(machine.workers, [&](std::uint32_t group) {
    place_ghosts(arena, surfaces, group);
    machine.kernels.survey(arena.bodies, contacts, contacts.groups[group], pacing());
  });
  arena.has_slack = std::ranges::any_of(
      contacts.active_groups(), [](const Group& group) { return group.slack_to_ease != 0; });
  const float acceleration = influences.survey(settings.gravity);
  pinches.survey(acceleration);
  return {.acceleration = acceleration, .link_rate = rigging.survey(pacing())};
}

void World::State::choose_substeps(Needs needs) {
  pace.demand(substeps_for_motion(*this, needs));
  pace.demand(static_cast<float>(std::exchange(islands.arrivals.substeps, 0)));

  std::optional<float> most_when_stirred;
  if (pinches.are_possible()) {
    most_when_stirred = settings.step_duration * pinches.highest_useful_rate(pacing().depth_limit);
  }
  const float before = pace.substep_duration();
  pace.decide(arena.contacts.strain, most_when_stirred);
  launch(pace.substep_duration() / before);
}

/// `ratio` is the new substep's duration over that for which the impulses were found.
void World::State::launch(float ratio) {
  Contacts& contacts = arena.contacts;
  contacts.for_each_group(machine.workers, [&](std::uint32_t group) {
    if (ratio != 1) machine.kernels.rescale(contacts, contacts.groups[group], substep(), ratio);
    machine.kernels.launch(arena.bodies, contacts.groups[group], substep(), ratio);
  });
  influences.launch(substep());
  cairn::launch(rigging.tethers(), arena.bodies, substep());
  machine.profiler.finish(Stage::survey);
}

void World::State::take_substep() {
  Contacts& contacts = arena.contacts;
  const Substep now = substep();
  influences.before_contacts(now);
  solve(rigging.tethers(), arena.bodies, now);
  contacts.for_each_group_in_turn(machine.workers, [&](std::uint32_t group) {
    place_ghosts(arena, surfaces, group, now.duration);
    machine.kernels.solve(arena.bodies, contacts, contacts.groups[group], now, meetings.has_rule());
  });
  influences.after_contacts();
  machine.profiler.finish(Stage::contacts);
  contacts.for_each_group(machine.workers, [&](std::uint32_t group) {
    machine.kernels.advance(arena.bodies, contacts.groups[group], now, arena.smallest_radius);
  });
  machine.profiler.finish(Stage::motion);
  impacts.resolve(now);
  influences.after_impacts();
  pinches.restrain(arena.strays, now);
  meetings.release_consumed();
  surfaces.advance(now.duration);
  machine.profiler.finish(Stage::impacts);
}

/// Wakes the sleepers that were moved, and rebuilds the arena if it cannot last out the step.
void World::State::take_in_strays(bool more_substeps) {
  arena_is_stale = arena_is_stale || impacts.met_unlisted();
  for (const std::uint32_t body : arena.strays) {
    if (arena.is_guest(body)) wake(arena.identities[body].row);
  }
  if (islands.arrivals.circles.empty() && !(more_substeps && arena_is_outrun(*this, machine))) {
    return;
  }

  pinches.restrain_all(substep());
  rebuild_arena();
  ask_pair_rule();
  survey();
  launch(1);
}

void World::State::ease_overlaps() {
  if (!easing.should_ease(arena.contacts, arena.capped, settings.step_duration)) return;
  ease(arena, surfaces, machine, pacing());
  for (std::uint32_t body = 0; body < arena.circle_count; ++body) {
    if (arena.is_guest(body) && arena.bodies.shift[body].offset != Vec2{}) {
      wake(arena.identities[body].row);
    }
  }
  machine.profiler.finish(Stage::easing);
}

void World::State::publish_circles() {
  arena.contacts.for_each_group(machine.workers, [&](std::uint32_t group) {
    publish(arena, arena.contacts.groups[group].bodies, surfaces.enclosure, circles);
  });
  machine.profiler.finish(Stage::publishing);
}

void World::State::sleep_quiet_islands() {
  sleep.sleep_quiet_islands(rigging.tethers());
  machine.profiler.finish(Stage::sleep);
  if (runaways.put_to_sleep()) rebuild_arena();
}

void World::State::replace_consumed() {
  for (std::size_t index = 0; index < events.merges.size(); ++index) {
    Merge& merge = events.merges[index];
    const auto is_passing = [&](const Circle& parent) {
      return is_passing_through(arena.body_of(circles, circles.row(parent.id)), *this);
    };
    const bool both_passing = is_passing(merge.first) && is_passing(merge.second);
    remove(merge.first.id);
    remove(merge.second.id);
    if (std::optional<CircleOptions> child = meetings.replacements()[index]) {
      child->position = surfaces.enclosure.confine(child->position, child->radius);
      const std::uint32_t row = circles.row(add(*child));
      note_entry(row, both_passing ? Entry::afresh : Entry::standing);
      merge.child = circles.view(row);
    }
  }
  machine.profiler.finish(Stage::pair_rule);
}

}  // namespace cairn
