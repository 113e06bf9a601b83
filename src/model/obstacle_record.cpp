#include "obstacle_record.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "tuning.hpp"

namespace cairn {
namespace {

Precise2 center_of(const Contour& contour) {
  const std::optional<Bow>& bow = contour.bow();
  return bow ? bow->center : contour.box().center;
}

}  // namespace

Figure::Figure(Shape as_added, std::optional<Vec2> own_pivot)
    : shape(std::move(as_added)),
      contour(shape),
      has_own_pivot(own_pivot.has_value()),
      pivot(own_pivot ? precise(*own_pivot) : center_of(contour)),
      arm(contour.arm_about(pivot)) {}

bool ObstacleRecord::is_solid_side(Precise2 normal, double time) const {
  if (!one_way) return true;
  const Precise2 side = solid_side(time);
  return dot(normal, side) > tuning::least_solid_cosine * length(side);
}

std::optional<Chord> ObstacleRecord::chord_for(const Slider& slider, Precise2 normal, double time,
                                               double substep) const {
  const std::optional<Bow>& bow = contour().bow();
  if (!bow) return std::nullopt;
  const Precise2 offset = frame_at(time).to_world(bow->center) - slider.center;
  const double orbit = length(offset);
  if (dot(offset, normal) <= std::max(tuning::gentle_bend * orbit - slider.arm, 0.0)) {
    return std::nullopt;
  }
  const Precise2 inward = offset * (1 / orbit);
  const double sliding = std::abs(cross(inward, slider.velocity - precise(velocity)));
  const double angle = sliding * substep / (2 * orbit);
  const double steepest =
      std::sqrt(tuning::negligible * slider.size / std::max(orbit, slider.size));
  return Chord{inward, sliding * std::min(angle, steepest), angle > steepest};
}

double ObstacleRecord::distance_from(Precise2 point, double time, double within) const {
  const Precise2 local = frame_at(time).to_local(point);
  if (contour().is_convex()) return clearance(contour().piece(0), local).distance;

  double least = std::numeric_limits<double>::infinity();
  contour().for_each_run({local, {}, within}, [&](Range run) {
    contour().for_each_nearest(run, local, within, [&](const Clearance& nearest) {
      least = std::min(least, nearest.distance);
    });
  });
  return least;
}

/// In the frame of an obstacle that turns, a straight way is a curve, which is followed in legs. A
/// leg of angle φ and length s, at a distance d from the pivot, is off by dφ² / 8 + sφ / 4.
double ObstacleRecord::legs_of(const Probe& probe, double begin, double end) const {
  if (spin == 0 || figure->arm == 0 || end <= begin) return 1;
  const double angle = std::abs(spin) * (end - begin);
  const double way = length(probe.travel - precise(velocity) * (end - begin));
  const double error = (length(probe.from - position_at(begin)) * angle / 8 + way / 4) * angle;
  return std::min<double>(tuning::most_hits,
                          1 + std::floor(std::sqrt(error / (tuning::negligible * probe.radius))));
}

void ObstacleRecord::sweep(const Probe& probe, double begin, double end, std::optional<Range> run,
                           FunctionRef<void(const Arrival&)> visit) const {
  const double legs = legs_of(probe, begin, end);
  const auto frame = [&](double share) { return frame_at(begin + (end - begin) * share); };
  Precise2 from = frame(0).to_local(probe.from);
  for (double leg = 0; leg < legs; ++leg) {
    const Precise2 to = frame((leg + 1) / legs).to_local(probe.at((leg + 1) / legs));
    const Probe local{from, to - from, probe.radius};
    const auto try_run = [&](Range pieces) {
      contour().for_each_arrival(pieces, local, [&](const Arrival& arrival) {
        const double share = (leg + arrival.time) / legs;
        visit({share, frame(share).to_world(arrival.clearance)});
      });
    };
    if (run) {
      try_run(*run);
    } else {
      contour().for_each_run(local, try_run);
    }
    from = to;
  }
}

}  // namespace cairn
