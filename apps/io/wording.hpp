// Telling people of a scene's things and times.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scene/playback.hpp"

namespace cairn::app {

/// Such as "1 circle" or "7 circles".
std::string circles_in_words(std::size_t count);

/// Three significant digits, with no exponent where that would be the longer spelling.
std::string figure(double number);
/// A pair of figures, rounded to a hundredth of `scale`.
std::string figure(Vec2 v, float scale);

/// The name of a side as a scene spells it.
std::string_view name_of(Side side);

/// The scene's time after so many steps.
inline double seconds_at(const World& world, std::uint64_t step) {
  return static_cast<double>(step) * world.step_duration();
}

/// Names the things of a world as it is now.
class Roster {
 public:
  explicit Roster(const scene::Playback& playback);

  /// A circle's place in the list of circles, oldest first.
  [[nodiscard]] std::size_t index_of(CircleId id) const { return places_[id.index]; }

  /// Such as `"ball"`, `circle 7` or `the left wall`.
  [[nodiscard]] std::string describe(const Party& party) const;

 private:
  const scene::Playback& playback_;
  std::vector<std::size_t> places_;  ///< By the index of a handle.
};

}  // namespace cairn::app
