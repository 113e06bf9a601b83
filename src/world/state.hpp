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
#include "stages/demands.hpp"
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
  [[nodiscard]] const Contents& contents() const { return *this; }

  /// Whether a call may go ahead: no step is under way, and its input has passed.
  [[nodiscard]] Status permit(const Status& checked) const {
    return stepping ? inside_step() : checked;
  }

  /// Runs `change()` if that is permitted.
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

  /// Likewise sets one of a circle's traits, and if that changed it, runs `follow_up(row)`.
  template <class Trait, class FollowUp>
  Status change_trait(CircleId id, const Status& checked, Trait Traits::* trait, Trait value,
                      FollowUp follow_up) {
    return change_circle(id, checked, [&](std::uint32_t row) {
      if (circles.traits[row].*trait == value) return;
      circles.traits.change(row, [&](Traits& traits) { traits.*trait = value; });
      follow_up(row);
    });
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
  void wake(std::uint32_t row) { islands.wake(circles, row); }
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
  void begin_step();
  void wake_in_the_way_of_obstacles();
  void find_contacts();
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
