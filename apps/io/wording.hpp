// Telling people of a scene's things and times.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "scene/playback.hpp"

namespace cairn::app {

/// A count of circles and of other bodies.
struct Headcount {
  std::size_t circles = 0;
  std::size_t bodies = 0;

  void add(const World& world, BodyId id) { ++(world.is_circle(id) ? circles : bodies); }
  [[nodiscard]] std::size_t total() const { return circles + bodies; }
  /// Such as "1 circle", "7 bodies" or "2 circles and 1 body".
  [[nodiscard]] std::string in_words() const;
};

inline Headcount count_all(const World& world) {
  return {world.circle_count(), world.body_count()};
}

Headcount count_awake(const World& world);

/// "circles", "bodies" or "circles and bodies", by what a world has.
std::string_view what_moves_in(const World& world);

/// Three significant digits, with no exponent where that would be the longer spelling.
std::string figure(double number);
/// A pair of figures, rounded to a hundredth of `scale`.
std::string figure(Vec2 v, float scale);

/// The name of a side as a scene spells it.
std::string_view name_of(Side side);

/// What holds things together.
using Coupling = std::variant<JointId, LinkId>;

/// Names the things of a world as it is now.
class Roster {
 public:
  explicit Roster(const scene::Playback& playback);

  /// A circle's place in the list of circles, or a body's in that of bodies, oldest first.
  [[nodiscard]] std::size_t index_of(CircleId id) const { return places_[id.index]; }

  /// A joint's place in the list of joints, oldest first.
  [[nodiscard]] std::size_t index_of(JointId id) const { return joint_places_[id.index]; }

  /// Such as `"ball"`, `circle 7`, `body 2` or `the left wall`.
  [[nodiscard]] std::string describe(const Party& party) const;
  /// Such as `"axle"`, `joint 3` or `link 0`.
  [[nodiscard]] std::string describe(Coupling coupling) const;

 private:
  [[nodiscard]] std::string named(scene::Handle id, std::string_view sort, std::size_t index) const;

  const scene::Playback& playback_;
  std::vector<std::size_t> places_;        ///< By the index of a handle.
  std::vector<std::size_t> joint_places_;  ///< Likewise.
};

}  // namespace cairn::app
