#include "probes.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "sweep.hpp"

namespace cairn {
namespace {

/// How far rounding may have moved a shape's outline in relation to a point. Forgiving that much,
/// which no `float` can show, leaves no crack between two faces or two segments of a chain.
double rounding_of(const RoundedBox& box, Precise2 point) {
  const auto size = [](Precise2 v) { return std::abs(v.x) + std::abs(v.y); };
  return 64 * std::numeric_limits<double>::epsilon() *
         (size(box.center) + size(box.half_size) + size(point));
}

/// A shape without its rounding, as a polygon in its own frame. Faces may have no length.
class Core {
 public:
  explicit Core(const Convex& shape) : shape_(shape) {
    const auto [x, y] = shape.box.half_size;
    sides_ = {{{{x, y}, {0, 1}, 2 * x},
               {{-x, -y}, {0, -1}, 2 * x},
               {{-x, y}, {-1, 0}, 2 * y},
               {{x, -y}, {1, 0}, 2 * y}}};
  }

  [[nodiscard]] std::span<const Face> faces() const {
    return shape_.faces.empty() ? sides_ : shape_.faces;
  }
  [[nodiscard]] Precise2 inward(Precise2 v) const {
    return {dot(v, shape_.box.axis), cross(shape_.box.axis, v)};
  }
  [[nodiscard]] Precise2 outward(Precise2 v) const { return rotated(v, shape_.box.axis); }

 private:
  const Convex& shape_;
  std::array<Face, 4> sides_;
};

std::optional<Arrival> arrival_at_face(const Probe& probe, const Face& face, double rounding) {
  const double gap = dot(probe.from - face.start, face.normal) - probe.radius;
  const double approach = -dot(probe.travel, face.normal);
  if (gap < 0 || approach <= 0 || gap > approach + rounding) return std::nullopt;
  const double time = std::min(gap / approach, 1.0);
  const double run = cross(face.normal, probe.at(time) - face.start);
  if (run < -rounding || run > face.length + rounding) return std::nullopt;
  return Arrival{time, {probe.radius, face.normal, face.length > 0}};
}

std::optional<Arrival> arrival_at_corner(const Probe& probe, Precise2 corner) {
  if (probe.radius == 0) return std::nullopt;
  const auto time = sweep_to_circle(probe.from - corner, probe.at(1) - corner, probe.radius);
  if (!time) return std::nullopt;
  // A corner too small for the numbers around it is met head on.
  Precise2 away = probe.at(*time) - corner;
  if (dot(away, probe.travel) >= 0) away = probe.travel * -1;
  return Arrival{*time, {probe.radius, away * (1 / length(away)), false}};
}

}  // namespace

Bounds extent(const Probe& probe, double begin, double end) {
  const Precise2 a = probe.at(begin);
  const Precise2 b = probe.at(end);
  const double rounding = 1e-12 * (std::abs(probe.travel.x) + std::abs(probe.travel.y));
  const double reach = probe.radius + rounding;
  return {rounded({std::min(a.x, b.x) - reach, std::min(a.y, b.y) - reach}),
          rounded({std::max(a.x, b.x) + reach, std::max(a.y, b.y) + reach})};
}

Crossing crossing(const Probe& probe, Bounds box) {
  Crossing times;
  const auto clip = [&](double from, double travel, double low, double high) {
    // The rectangle has been rounded, so it is widened by more than that.
    const double margin = probe.radius + 1e-12 * std::abs(from) +
                          std::numeric_limits<float>::epsilon() * (std::abs(low) + std::abs(high));
    if (travel == 0) {
      if (from < low - margin || from > high + margin) times.end = -1;
      return;
    }
    const double one = (low - margin - from) / travel;
    const double other = (high + margin - from) / travel;
    times = {std::max(times.begin, std::min(one, other)),
             std::min(times.end, std::max(one, other))};
  };
  clip(probe.from.x, probe.travel.x, box.min.x, box.max.x);
  clip(probe.from.y, probe.travel.y, box.min.y, box.max.y);
  return times;
}

bool touches(const Convex& shape, Precise2 center, double radius) {
  return clearance(shape, center).distance <= radius + rounding_of(shape.box, center);
}

// Two convex polygons overlap unless a face of one parts them. If one does, their nearest points
// include a corner.
bool touches(const Convex& shape, Bounds box) {
  const Precise2 low = precise(box.min);
  const Precise2 high = precise(box.max);
  for (const Precise2 corner : {low, high, Precise2{low.x, high.y}, Precise2{high.x, low.y}}) {
    if (touches(shape, corner, 0)) return true;
  }

  const Core core(shape);
  const double reach = shape.box.radius + rounding_of(shape.box, {});
  bool parted = false;
  std::array<bool, 4> all_beyond{true, true, true, true};
  for (const Face& face : core.faces()) {
    const Precise2 corner = shape.box.center + core.outward(face.start);
    const Precise2 nearest{std::clamp(corner.x, low.x, high.x),
                           std::clamp(corner.y, low.y, high.y)};
    if (length(corner - nearest) <= reach) return true;

    const Precise2 normal = core.outward(face.normal);
    const Precise2 deepest{normal.x > 0 ? low.x : high.x, normal.y > 0 ? low.y : high.y};
    parted = parted || dot(deepest - corner, normal) > 0;
    all_beyond = {all_beyond[0] && corner.x < low.x, all_beyond[1] && corner.x > high.x,
                  all_beyond[2] && corner.y < low.y, all_beyond[3] && corner.y > high.y};
  }
  return !parted && all_beyond == std::array<bool, 4>{};
}

std::optional<Arrival> arrival(const Probe& probe, const Convex& shape) {
  const Clearance start = clearance(shape, probe.from);
  const double rounding = rounding_of(shape.box, probe.from);
  if (start.distance <= probe.radius + rounding) {
    return probe.presses_on(start.normal) ? std::optional(Arrival{0, start}) : std::nullopt;
  }
  // The whole shape lies behind its tangent at the nearest point.
  if (start.distance + dot(probe.travel, start.normal) > probe.radius + rounding) {
    return std::nullopt;
  }

  const Core core(shape);
  const Probe local{core.inward(probe.from - shape.box.center), core.inward(probe.travel),
                    probe.radius + shape.box.radius};
  std::optional<Arrival> first;
  const auto consider = [&](const std::optional<Arrival>& next) {
    if (next && (!first || next->time < first->time)) first = next;
  };
  for (const Face& face : core.faces()) {
    // The end of a hairline is only for a ray that comes along it, and makes no notch in a chain.
    if (face.length > 0 || !first) consider(arrival_at_face(local, face, rounding));
  }
  for (const Face& face : core.faces()) consider(arrival_at_corner(local, face.start));
  if (!first) return std::nullopt;
  return Arrival{first->time,
                 {probe.radius, core.outward(first->clearance.normal), first->clearance.flat}};
}

}  // namespace cairn
