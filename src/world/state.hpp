// Everything in a world, and the stages of its step.
#pragma once

#include <cstdint>
#include <type_traits>

#include "cairn/world.hpp"
#include "calls/validation.hpp"
#include "contents/contents.hpp"
#include "event_log.hpp"
#include "float_mode.hpp"
#include "machine.hpp"
#include "queries/finder.hpp"
#include "stages/arena_builder.hpp"
#include "stages/impacts.hpp"
#include "stages/influences.hpp"
#include "stages/meetings.hpp"
#include "stages/pinches.hpp"
#include "stages/rigging.hpp"
#include "stages/runaways.hpp"
#include "stages/sensors.hpp"
#include "stages/sleep.hpp"
#include "stages/touches.hpp"

namespace cairn {

struct World::State : Contents {
  State(InstructionSet instruction_set, int threads, bool profile)
      : machine(instruction_set, threads, profile) {}

  void step();
  [[nodiscard]] Contents& contents() { return *this; }

  /// Runs `change()` if no step is under way and `checked` is a success.
  template <class Change>
  auto apply(const Status& checked, Change change) -> Result<decltype(change())> {
    if (stepping) return inside_step();
    if (!checked) return checked.error();
    const StandardFloatMode float_mode;
    if constexpr (std::is_void_v<decltype(change())>) {
      change();
      return {};
    } else {
      return change();
    }
  }

  /// Likewise runs `change(row)`, if the handle is also live.
  template <class Change>
  Status change_circle(CircleId id, const Status& checked, Change change) {
    return apply(first_failure(validate_handle(circles.slots, id), checked),
                 [&] { change(circles.row(id)); });
  }

  static Error inside_step();

  // Changes by hand, in changes.cpp. They take input that has been validated, wake what they
  // affect, and bring the arena into line.

  CircleId add(const CircleOptions& options);
  void remove(CircleId id);
  void remove(LinkId id);
  void note_placed(std::uint32_t row);
  void note_entry(std::uint32_t row, Entry entry);
  void note_changed(ObstacleId id);
  void note_changed(LinkId id);
  void wake_near(ObstacleId id, double margin = 0);
  Motion& motion_to_change(std::uint32_t row);
  void note_new_rule();
  /// To follow any replacing of the contents.
  void note_replaced();
  /// The same, for when the pair rule was not replaced with them.
  void note_restored();

  Machine machine;
  EventLog events;
  bool stepping = false;

  // The stages, with their working space. None keeps anything that a later step depends on.
  ArenaBuilder builder{*this, machine};
  Meetings meetings{circles, arena, events};
  Influences influences{circles, arena};
  Rigging rigging{circles, links, arena};
  Impacts impacts{*this, meetings, events};
  Pinches pinches{*this};
  Runaways runaways{*this, events};
  Sensors sensors{*this, events};
  Touches touches{*this, events};
  Sleep sleep{*this, events};
  Finder finder{*this};

 private:
  /// What a survey finds beside the strain of the contacts.
  struct Needs {
    float acceleration = 0;  ///< The greatest that any circle has in free flight.
    float link_rate = 0;     ///< Substeps a second.
  };

  void begin_step();
  void wake_in_the_way_of_obstacles();
  void find_contacts();
  bool will_stray(std::uint32_t tolerated, float duration);
  bool has_outrun_arena();
  void rebuild_arena();
  void ask_pair_rule();
  Needs survey();
  void choose_substeps(Needs needs);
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
