// Everything in a world, and the stages of its step.
#pragma once

#include <cstdint>

#include "arena.hpp"
#include "arena_builder.hpp"
#include "cairn/world.hpp"
#include "circles.hpp"
#include "easing.hpp"
#include "event_log.hpp"
#include "impacts.hpp"
#include "islands.hpp"
#include "machine.hpp"
#include "meetings.hpp"
#include "pace.hpp"
#include "settings.hpp"
#include "sleep.hpp"
#include "surfaces.hpp"

namespace cairn {

struct World::State {
  State(const WorldOptions& options, InstructionSet instruction_set);

  void step();
  [[nodiscard]] std::uint64_t hash() const;

  /// These take input that has been validated.
  CircleId add(const CircleOptions& options);
  void remove(CircleId id);

  /// Runs `change(row)` if the handle is live, no step is under way and `checked` is a success.
  template <class Change>
  Status change_circle(CircleId id, const Status& checked, Change change);

  // After a change by hand, these wake what it affects and bring the arena into line.
  void note_placed(std::uint32_t row);
  void note_all_placed();
  Motion& motion_to_change(std::uint32_t row);
  void note_changed(ObstacleId id);

  Machine machine;

  // The state that lasts from step to step.
  Settings settings;
  Circles circles;
  Surfaces surfaces;
  Islands islands;
  Arena arena;
  bool arena_is_stale = false;
  Pace pace{settings.step_duration};
  EasingPatience easing;
  std::uint64_t step_count = 0;

  EventLog events;
  bool stepping = false;

  // The stages that need working space. Each is given only what it uses.
  ArenaBuilder builder{settings, circles, surfaces, islands, machine, arena};
  Meetings meetings{circles, arena, events};
  Impacts impacts{settings, circles, surfaces, islands, arena, meetings, events};
  Sleep sleep{settings, circles, surfaces, islands, arena, events};

 private:
  void begin_step();
  void wake_in_the_way_of_obstacles();
  void find_contacts();
  bool will_stray(std::uint32_t tolerated, float duration);
  bool has_outrun_arena();
  void rebuild_arena();
  void ask_pair_rule();
  void survey_contacts();
  void choose_substeps();
  void launch(float ratio);
  void take_substep();
  void take_in_strays(bool more_substeps);
  void ease_overlaps();
  void publish_circles();
  void sleep_quiet_islands();
  void replace_consumed();
  void end_step();

  [[nodiscard]] Pacing pacing() const {
    return pace.pacing(arena.contacts.strain.size(), arena.total_mass * length(settings.gravity));
  }
  [[nodiscard]] Substep substep() const {
    const float duration = pace.substep_duration();
    return {duration, 1 / duration, settings.gravity * duration};
  }
};

}  // namespace cairn
