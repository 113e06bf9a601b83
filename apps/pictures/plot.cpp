#include "pictures/plot.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <vector>

#include "cairn/inspect/draw.hpp"
#include "desktop/system/files.hpp"
#include "io/text.hpp"
#include "io/wording.hpp"
#include "pictures/chart.hpp"

namespace cairn::app {

void Plot::observe(const scene::Playback& playback, std::span<const inspect::Leak> leaks) {
  const World& world = playback.world();
  first_step_ = first_step_.value_or(world.step_count());
  const double time = playback.seconds_at(world.step_count());
  gauges_.observe(world);
  const inspect::Energy energy = gauges_.energy();
  const std::optional<inspect::Overlap>& overlap = gauges_.worst_overlap();
  kinetic_.add(time, energy.kinetic);
  total_.add(time, energy.kinetic + energy.potential);
  awake_.add(time, static_cast<double>(world.awake_count()));
  overlap_.add(time, overlap ? 100 * overlap->share : 0);
  leaked_.add(time, static_cast<double>(leaks.size()));

  if (first_leak_.empty() && !leaks.empty()) {
    const inspect::Leak& leak = leaks.front();
    first_leak_ =
        fmt::format("first at {:.2f} s: {}, at {}", time, Roster(playback).describe(leak.circle),
                    figure(leak.position, world.circle(leak.circle).value().radius));
  }
  if (!overlap || overlap->share <= worst_share_) return;
  const Roster roster(playback);
  worst_share_ = overlap->share;
  worst_overlap_ = fmt::format("peak at {:.2f} s, between {} and {}", time,
                               roster.describe(overlap->circle), roster.describe(overlap->other));
}

void Plot::write(Output& out, const std::string& scene_path, const World& last) const {
  constexpr std::string_view energy_unit = "mass·length²/s²";
  using inspect::color_of_kind;
  std::vector<Panel> panels{
      {"Kinetic energy", energy_unit, "moving and spinning", color_of_kind(1), false,
       kinetic_.points()},
      {"Total energy", energy_unit, "with height and springs", color_of_kind(3), false,
       total_.points()},
      {"Awake", what_moves_in(last),
       fmt::format("{} of {} at the end", last.awake_count(), count_all(last).total()),
       color_of_kind(0), true, awake_.points()},
      {"Worst overlap", "% of a radius", worst_overlap_, color_of_kind(2), false,
       overlap_.points()},
  };
  if (!first_leak_.empty()) {
    panels.push_back({"Leaked out", what_moves_in(last), first_leak_, inspect::alarm_color, true,
                      leaked_.points()});
  }
  write_charts(out, abridged(desktop::path_from(scene_path).filename().string()),
               fmt::format("Steps {} to {}, at {:.5g} a second", first_step_.value_or(0),
                           last.step_count(), 1 / last.step_duration()),
               panels);
}

}  // namespace cairn::app
