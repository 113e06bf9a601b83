// Drawing any world, for finding out what it does. Any renderer of a `DrawList` can show it.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include "cairn/inspect/leaks.hpp"
#include "cairn/inspect/measure.hpp"
#include "cairn/kit/draw_list.hpp"
#include "cairn/kit/game.hpp"
#include "cairn/world.hpp"

namespace cairn::inspect {

/// Anything that can have a label.
using Thing = std::variant<CircleId, ObstacleId, LinkId, JointId>;

/// What to show besides the walls, obstacles, links, joints, circles and bodies.
struct DrawOptions {
  /// The part of the world that will be seen. What lies outside it is left out. The list's own view
  /// if not given, so give it if the list has a transform.
  std::optional<Bounds> view{};
  /// The size of what the view is fitted into, in points. Lines and letters are sized in points.
  Vec2 screen{960, 640};
  bool sleep = false;       ///< Dims those that are asleep.
  bool contacts = false;    ///< A dot at each contact, on a line that thickens with its force.
  bool velocities = false;  ///< An arrow to where each is heading in 0.15 s.
  /// The words to write on a thing, if any. They need last only until the next call.
  std::function<std::string_view(Thing)> label{};
  kit::Theme theme{};  ///< The colours of all but the circles and bodies.
  /// A red ring and an arrow where each of these got out, or at the edge if that is out of view.
  std::span<const Leak> leaks{};
  std::optional<Overlap> overlap{};  ///< A red edge on each of its circles and bodies.
};

/// Adds a picture of the world to a list that has been begun, in the world's own units. Give
/// `begin` the world's `y_down`, to have it the right way up.
void draw(kit::DrawList& list, const World& world, const DrawOptions& options = {});

/// A view that shows the bounds, the obstacles, the links and joints, the circles and the bodies,
/// with a margin. It leaves out what has gone for good, such as a circle that has fallen through an
/// open floor.
[[nodiscard]] Bounds framing(const World& world);

/// The colour in which `draw` marks leaks, an overlap, and joints and links that are jammed.
inline constexpr kit::Color alarm_color = kit::rgb(0xff4d5e);

/// The colour in which `draw` shows circles and bodies of a kind.
[[nodiscard]] kit::Color color_of_kind(int kind);

}  // namespace cairn::inspect
