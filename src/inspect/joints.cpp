#include "joints.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>

#include "outline.hpp"

namespace cairn::inspect {
namespace {

// A mark's size is the radius of its pin.
constexpr float size_share = 0.4F;  ///< Of the radius of the smaller body.
// In points.
constexpr float largest_size = 6;
constexpr float least_size = 1;     ///< A smaller mark is left out.
constexpr float detailed_size = 4;  ///< A smaller hinge does not show its limits.
constexpr float arm_width = 1.25F;
// In sizes.
constexpr float arc_radius = 3.5F;
constexpr float open_rail = 8;     ///< How far a rail with no limits goes past the travel so far.
constexpr float least_coil = 3;    ///< How far past the limit a spring ends, at least.
constexpr float hanging_coil = 7;  ///< The same for one that hangs from the world.

constexpr int arc_strokes = 12;

float mark_size(const Pen& pen, const World& world, const Joint& joint) {
  float radius = world.circle(joint.a).value().radius;
  if (joint.b) radius = std::min(radius, world.circle(*joint.b).value().radius);
  return std::min(size_share * radius, largest_size * pen.point);
}

kit::Color color_of(const kit::Theme& theme, const Joint& joint) {
  if (joint.jammed) return alarm_color;
  return is_running(joint) ? theme.accent : theme.text;
}

/// The parts of one joint's mark. Each has a dark edge, so that it shows on a body of any colour.
class Mark {
 public:
  Mark(const Pen& pen, const Joint& joint, float size)
      : pen_(pen), joint_(joint), size_(size), color_(color_of(pen.theme, joint)) {}

  void pin() const {
    pen_.spot(joint_.point, dark(2.5F));
    pen_.spot(joint_.point, light(2));
    pen_.spot(joint_.point, dark(0.8F));
  }

  void cross(float angle) const {
    const Vec2 arm = turned(Vec2{size_, size_}, angle);
    for (const Stroke stroke : {dark(1), light(0.55F)}) {
      pen_.line(joint_.point - arm, joint_.point + arm, stroke);
      pen_.line(joint_.point - perpendicular(arm), joint_.point + perpendicular(arm), stroke);
    }
  }

  void carriage() const {
    const Vec2 half = joint_.axis * (1.3F * size_);
    const Vec2 aside = perpendicular(joint_.axis) * (0.8F * size_);
    const Vec2 at = joint_.point;
    if (!pen_.sees(around(at, 2 * size_))) return;
    const std::array corners{at - half - aside, at + half - aside, at + half + aside,
                             at - half + aside};
    pen_.list.polygon(corners, {.fill = pen_.theme.background}, size_ / 4);
    pen_.list.polygon(corners, {.fill = color_});
  }

  /// Solid between two stops, and dashed if there are none.
  void rail() const {
    const auto place = [&](float travel) { return joint_.b_point + joint_.axis * travel; };
    if (!joint_.limits) {
      const Vec2 from = place(std::min(joint_.travel, 0.0F) - open_rail * size_);
      const Vec2 to = place(std::max(joint_.travel, 0.0F) + open_rail * size_);
      pen_.line(from, to, dark(0.6F));
      return pen_.dashes(from, to, light(0.3F));
    }
    const Vec2 low = place(joint_.limits->low);
    const Vec2 high = place(joint_.limits->high);
    const Vec2 aside = perpendicular(joint_.axis) * (1.3F * size_);
    for (const Stroke stroke : {dark(0.6F), light(0.3F)}) {
      pen_.line(low, high, stroke);
      for (const Vec2 stop : {low, high}) pen_.line(stop - aside, stop + aside, stroke);
    }
  }

  void coil(Vec2 seat) const {
    const Vec2 aside = perpendicular(joint_.axis) * size_;
    for (const Stroke stroke : {dark(0.55F), light(0.25F)}) {
      pen_.coil(joint_.point, seat, stroke);
      pen_.line(seat - aside, seat + aside, stroke);
    }
  }

  /// The range of a needle that `a` carries, and that now points along `needle`.
  void arc(JointLimits limits, Vec2 needle) const {
    if (limits.high - limits.low >= 2 * std::numbers::pi_v<float>) return;
    const auto place = [&](int stroke, float radius) {
      const float share = static_cast<float>(stroke) / arc_strokes;
      const float angle = limits.low + share * (limits.high - limits.low) - joint_.angle;
      return joint_.point + turned(needle, angle) * (radius * size_);
    };
    for (const Stroke stroke : {dark(0.5F), light(0.22F)}) {
      for (int i = 0; i < arc_strokes; ++i) {
        pen_.line(place(i, arc_radius), place(i + 1, arc_radius), stroke);
      }
      for (const int end : {0, arc_strokes}) {
        pen_.line(place(end, arc_radius - 0.6F), place(end, arc_radius + 0.6F), stroke);
      }
      pen_.line(joint_.point, joint_.point + needle * (arc_radius * size_), stroke);
    }
  }

  void tug() const {
    for (const Stroke stroke : {dark(0.6F), light(0.3F)}) {
      pen_.line(joint_.point, joint_.b_point, stroke);
    }
    for (const Vec2 end : {joint_.point, joint_.b_point}) {
      pen_.spot(end, dark(1.7F));
      pen_.spot(end, light(1.2F));
    }
  }

 private:
  // Widths are in sizes.
  [[nodiscard]] Stroke light(float width) const { return {color_, width * size_ / pen_.point}; }
  [[nodiscard]] Stroke dark(float width) const {
    return {pen_.theme.background, width * size_ / pen_.point};
  }

  const Pen& pen_;
  const Joint& joint_;
  float size_;
  kit::Color color_;
};

/// Towards the centre of a hinge's `a`, or along its x axis if it turns about its centre.
Vec2 needle_of(const Circle& a, Vec2 pivot) {
  const bool centered = length(a.position - pivot) < a.radius / 8;
  return centered ? turned({1, 0}, a.angle) : direction_of(a.position - pivot);
}

/// Where the spring of a slider or a wheel ends: level with the centre of `b` if there is room, or
/// else on that side. Without a `b`, it is on the upper side.
std::optional<Vec2> seat_of(const World& world, const Joint& joint, float size) {
  if (!joint.spring || joint.type == JointType::hinge) return std::nullopt;
  const Vec2 toward =
      joint.b ? world.circle(*joint.b).value().position - joint.b_point : -world.gravity();
  const float level = dot(toward, joint.axis);
  const float side = level < 0 ? -1.0F : 1.0F;
  const JointLimits range = joint.limits.value_or(JointLimits{});
  const float stop = std::max(side * range.low, side * range.high);
  const float reach =
      joint.b ? std::max(side * level, stop + least_coil * size) : stop + hanging_coil * size;
  return joint.b_point + joint.axis * (side * reach);
}

/// The rail and the spring of a slider or a wheel.
void draw_travel(const Mark& mark, const Joint& joint, std::optional<Vec2> seat) {
  if (joint.limits || !seat) mark.rail();
  if (seat) mark.coil(*seat);
}

}  // namespace

void draw_arms(const Pen& pen, const World& world, const Joint& joint) {
  const float size = mark_size(pen, world, joint);
  if (joint.type == JointType::grab || size < least_size * pen.point) return;
  const Stroke stroke{pen.theme.quiet_text, arm_width};
  pen.line(world.circle(joint.a).value().position, joint.point, stroke);
  if (!joint.b) return;
  pen.line(world.circle(*joint.b).value().position,
           seat_of(world, joint, size).value_or(joint.b_point), stroke);
}

void draw_joint(const Pen& pen, const World& world, const Joint& joint) {
  const bool stands_out = joint.jammed || joint.type == JointType::grab;
  const float size =
      std::max(mark_size(pen, world, joint), stands_out ? detailed_size * pen.point : 0);
  if (size < least_size * pen.point) return;
  const Circle a = world.circle(joint.a).value();
  const Mark mark(pen, joint, size);
  switch (joint.type) {
    case JointType::hinge:
      if (joint.limits && size >= detailed_size * pen.point) {
        mark.arc(*joint.limits, needle_of(a, joint.point));
      }
      return mark.pin();
    case JointType::slider:
      draw_travel(mark, joint, seat_of(world, joint, size));
      return mark.carriage();
    case JointType::weld:
      return mark.cross(a.angle);
    case JointType::wheel:
      draw_travel(mark, joint, seat_of(world, joint, size));
      return mark.pin();
    case JointType::grab:
      return mark.tug();
  }
}

}  // namespace cairn::inspect
