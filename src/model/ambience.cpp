#include "ambience.hpp"

#include <algorithm>
#include <numbers>

#include "clipping.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// How much of a body is in a sensor.
struct Soak {
  double share = 0;
  Precise2 arm;  ///< From its centre to the middle of that part.
};

Soak soak_of(const Collider& body, const ObstacleRecord& sensor, double time) {
  const Frame frame = sensor.frame_at(time);
  const Precise2 center = frame.to_local(body.center());
  const Contour& contour = sensor.contour();
  if (contour.is_convex()) {
    const double distance = clearance(contour.piece(0), center).distance;
    if (std::abs(distance) >= body.reach) return {distance < 0 ? 1.0 : 0.0, {}};
  }

  // Everything is placed about the body's centre.
  const Frame of_sensor{frame.pivot, frame.position - body.center(), frame.turn};
  Portion whole;
  Portion inside;
  const auto add = [](const Portion& more, Portion& sum) {
    sum = {sum.area + more.area, sum.moment + more.moment};
  };
  const auto add_hull = [&](const Hull& own) {
    add(whole_of(own), whole);
    contour.for_each_hull({center, {}, body.reach}, body.size(), [&](const Hull& region) {
      add(portion_within(own, placed(region, of_sensor)), inside);
    });
  };
  if (body.solid == nullptr) {
    add_hull(hull_of(disc_at({}, body.reach)));
  } else {
    for (const Hull& own : body.solid->hulls.all()) {
      add_hull(placed(own, {body.solid->center, {}, body.flight.start.turn}));
    }
  }
  if (!(inside.area > 0)) return {};
  return {std::min(inside.area / whole.area, 1.0), inside.moment * (1 / inside.area)};
}

/// Within its own size of the centre, a body is pulled from all sides, and less in all.
Precise2 attraction_of(const Field& field, Precise2 inward, double size) {
  const double distance = std::max(length(inward), size);
  double strength = field.attraction / distance;
  if (field.falloff != Falloff::none) strength /= distance;
  if (field.falloff == Falloff::inverse_square) strength /= distance;
  return inward * strength;
}

/// The sums over a body's fields.
struct Tally {
  void add(const ObstacleRecord& sensor, const Field& field, const Collider& body, double time) {
    densest = std::max<double>(densest, field.density);
    const auto [share, arm] = soak_of(body, sensor, time);
    if (share == 0) return;
    if (field.gravity) {
      own_gravity = own_gravity + precise(*field.gravity) * share;
      share_with_gravity += share;
    }
    if (field.attraction != 0) {
      const Precise2 inward = sensor.position_at(time) - body.center();
      const Precise2 pull = attraction_of(field, inward, body.reach);
      attraction = attraction + pull * share;
      tide += length(pull) / std::max<double>(length(inward), body.reach);
    }
    displaced += field.density * share;
    displaced_arm = displaced_arm + arm * (field.density * share);

    const Precise2 carried = precise(sensor.motion_at(body.center(), time).velocity);
    const Precise2 wind = rotated(precise(field.wind), sensor.turn_at(time)) + carried;
    // Water's hold goes with the mass that is displaced, so whatever floats feels all of it.
    const double drag = field.drag * share * std::max(1.0, field.density * area_per_mass);
    sum.drag += drag;
    sum.wind = sum.wind + wind * drag;
    sum.sliding_friction += field.sliding_friction * share;
    sum.rolling_friction += field.rolling_friction * share;
    sum.cloth = sum.cloth + carried * (field.sliding_friction * share);
  }

  double area_per_mass;
  Ambience sum{};
  Precise2 own_gravity{};
  double share_with_gravity = 0;
  Precise2 attraction{};
  double tide = 0;       ///< The square of the angular speed of a round orbit.
  double displaced = 0;  ///< The mass of water, for each unit of the body's area.
  Precise2 displaced_arm{};
  double densest = 0;
};

}  // namespace

void list_fields(const Model& model, std::uint32_t row, NearFields& fields) {
  const std::size_t first = fields.size();
  const Filter filter = model.bodies[row].traits.filter;
  const float travel = length(model.velocity(row)) * model.settings.step_duration;
  const Bounds box = around(rounded(model.position(row)), 2 * (model.bodies.radii[row] + travel));
  model.scenery.fields().for_each(box, filter, [&](std::uint32_t index) {
    const ObstacleRecord& sensor = model.scenery[model.scenery.id(index)];
    if (meets(sensor.filter, filter)) fields.push_back(&sensor);
  });
  heap_sort(std::span(fields).subspan(first), &ObstacleRecord::birth);
}

Ambience ambience_of(const Model& model, std::uint32_t row, const Collider& body,
                     std::span<const ObstacleRecord* const> fields, double time) {
  const BodyTable& bodies = model.bodies;
  const double radius = body.solid != nullptr ? body.solid->radius : body.reach;
  Tally tally{std::numbers::pi * radius * radius / bodies.mass(row)};
  for (const ObstacleRecord* sensor : fields) {
    if (const std::optional<Field>& field = sensor->field) tally.add(*sensor, *field, body, time);
  }
  Ambience& sum = tally.sum;
  if (sum.drag > 0) sum.wind = sum.wind * (1 / sum.drag);
  if (sum.sliding_friction > 0) sum.cloth = sum.cloth * (1 / sum.sliding_friction);
  sum.holds = sum.drag > 0 || sum.sliding_friction > 0 || tally.displaced > 0;

  const Precise2 usual = precise(model.settings.gravity);
  const Precise2 change = (tally.own_gravity - usual * tally.share_with_gravity) *
                              (1 / std::max(tally.share_with_gravity, 1.0)) +
                          tally.attraction;
  const double scale = bodies[row].traits.gravity_scale;
  const Precise2 lift = (usual + change) * -tally.area_per_mass;
  sum.gravity = change;
  sum.acceleration = change * scale + lift * tally.displaced;
  if (body.solid != nullptr) {
    sum.rim_acceleration = cross(tally.displaced_arm, lift) * bodies.turning(row) / body.reach;
  }

  const double bobbing = std::sqrt(length(lift) * tally.densest / body.size());
  sum.rate =
      std::max({bobbing / tuning::longest_turn,
                std::min<double>(sum.drag / tuning::longest_turn, tuning::highest_rate_for_speed),
                std::sqrt(tally.tide * std::abs(scale)) / tuning::longest_swing});
  return sum;
}

}  // namespace cairn
