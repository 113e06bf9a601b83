#include "helpers/scout.hpp"

#include <algorithm>
#include <cmath>

#include "ambience.hpp"
#include "reported.hpp"
#include "state.hpp"

namespace cairn {
namespace {

/// A cast goes this many sizes farther, to find what comes within the skin at a shallow angle.
/// Less, and steep slopes are missed; more only costs time.
constexpr float overreach = 0.5F;

/// The lip, in sizes, that every character steps over. Lower, and a box catches on tiles that are a
/// little out of line; higher, and a circle climbs what its slope limit was meant to forbid.
constexpr float least_step = 0.1F;

/// The most drops and slides through which a character is followed in search of ground.
constexpr int most_slides = 6;

/// The room, in sizes, that a crushed character lacks. A load alone never presses it in so far.
constexpr double crushing_depth = 0.1;
static_assert(crushing_depth > tuning::yield_depth);

/// Two surfaces face each other if their normals have a lower cosine. Higher, and a corner
/// crushes; lower, and a lid over a groove does not.
constexpr double opposed = -0.25;

/// How far to slide along the tangent of a curve before dropping, at a slope with this cosine and
/// sine. Its widest point is R (1 - sin) to the side, which takes R cos / (1 + sin). Near upright
/// the slide goes on until it is level with that point, for what is pressed in is not clear before.
float way_off_curve(float radius, float cos, float sin) {
  return radius * cos * std::max(1 / (1 + sin), sin);
}

Vec2 upward_in(const World& world) {
  const float strength = length(world.gravity());
  return strength > 0 ? opposite(world.gravity()) / strength : Vec2{0, world.y_down() ? -1.0F : 1};
}

}  // namespace

Scout::Scout(const World& in, const Mover& mover, const Circle& circle, Tense tense)
    : model_(in.state_->model),
      cast_(model_, model_.bodies.row(circle.id)),
      tense_(tense),
      hand_(in.y_down() ? -1 : 1),
      world(in),
      body(circle),
      size(cast_.body().size()),
      duration(in.step_duration()),
      gravity_scale(mover.gravity_scale),
      gravity(length(in.gravity()) * gravity_scale),
      up(upward_in(in)),
      right(along(up)),
      // Rounding must not decide for a slope or a stair that is exactly at the limit.
      least_cosine(cosine(mover.slope_limit) - 1e-5F),
      step_height(std::max(mover.step_height, least_step * size) + walking_skin * size) {}

// Every velocity of the ground comes from here.
Ground Scout::surface_of(const BodyHit& hit) const {
  Ground surface{hit.other, rounded(hit.point), rounded(hit.normal) + Vec2{}};
  if (const auto* id = std::get_if<BodyId>(&hit.other)) {
    const std::uint32_t row = model_.bodies.row(*id);
    surface.velocity = model_.bodies.is_shaped(row)
                           ? rounded(model_.collider(row).flight.velocity_at(hit.point))
                           : model_.velocity(row);
  } else if (const auto* obstacle = std::get_if<ObstacleId>(&hit.other)) {
    const auto [pivot, velocity, spin] = drive_of(*obstacle);
    surface.velocity = velocity + perpendicular(surface.point - pivot) * spin +
                       model_.scenery[*obstacle].belt_at(hit.normal);
  }
  return surface;
}

std::optional<Obstruction> Scout::feel(Vec2 offset, Vec2 direction, float reach,
                                       Among among) const {
  const std::optional<BodyHit> hit =
      cast_.first(precise(offset), precise(direction), reach + overreach * size, among);
  if (!hit) return std::nullopt;
  const double distance =
      hit->distance + (hit->gap - walking_skin * size) / -dot(precise(direction), hit->normal);
  if (distance > reach) return std::nullopt;
  return Obstruction{surface_of(*hit), static_cast<float>(distance),
                     rounded(hit->point - cast_.body().center()), static_cast<float>(hit->rounding),
                     static_cast<float>(hit->bend)};
}

std::optional<Footing> Scout::footing(Vec2 offset, float reach, Among among) const {
  const auto on = [&](const Obstruction& found, Vec2 normal, Vec2 shift) {
    const Ground& surface = found.surface;
    const Vec2 touch = found.contact - offset - shift;
    return Footing{{surface.other, surface.point, normal, surface.velocity},
                   shift,
                   touch + surface.normal * found.rounding,
                   dot(touch, up)};
  };
  // From any lower, a box that is pressed into the very edge of its ground would see a wall.
  Vec2 shift = up * (tuning::parting_gap * size);
  std::optional<Obstruction> steep;  // That it slides down.
  for (int slide = 0; slide < most_slides; ++slide) {
    const Vec2 face = steep ? steep->surface.normal : right;
    const float side = dot(face, right);
    const Vec2 down = along(face) * (side > 0 ? 1.0F : -1.0F);
    const float left = (reach + dot(shift, up)) / std::max(std::abs(side), 0.5F);
    const bool curves = steep && steep->bend > 0;
    const float clear = curves ? way_off_curve(steep->bend, dot(face, up), std::abs(side)) : left;

    const std::optional<Obstruction> met = feel(offset + shift, down, std::min(clear, left), among);
    if (!met && clear >= left) break;
    if (!met) {
      shift += down * clear;
    } else if (const Vec2 normal = met->surface.normal; is_walkable(normal)) {
      // Deeper overlap is for the engine to ease, which gives it no speed.
      const float deepest = steep ? 0 : tuning::parting_gap * size / dot(normal, up);
      return on(*met, normal, shift + down * std::max(met->distance, -deepest));
    } else {
      shift += down * std::max(met->distance, 0.0F);
      if (steep && dot(normal, right) * side < 0) return on(*steep, up, shift);  // It is wedged.
    }
    steep = met;
  }
  return std::nullopt;
}

bool Scout::overhangs(Vec2 offset) const {
  const Vec2 lean = right * std::sqrt(1 - least_cosine * least_cosine);
  const double slant = std::max(cast_.extent_along(precise(lean - up * least_cosine)),
                                cast_.extent_along(precise(-lean - up * least_cosine)));
  return !has_ground_below(offset, static_cast<float>(slant) / least_cosine + step_height);
}

bool Scout::has_ground_below(Vec2 offset, float depth) const {
  const Vec2 from = body.position + offset;
  const auto hit =
      world.cast({from, from - up * depth},
                 {.mask = body.filter.mask, .ignore = body.id, .layers = body.filter.layers});
  // Only a place beyond the range of coordinates is refused, and nothing is there.
  const std::optional<CastHit> below = hit ? hit.value() : std::nullopt;
  return below && is_walkable(below->normal);
}

std::optional<Crush> Scout::crush() const {
  std::optional<Crush> worst;
  const auto offer = [&](const Ground& surface, double depth) {
    if (depth > crushing_depth * size && (!worst || depth > worst->depth)) {
      worst = Crush{surface.other, surface.point, surface.normal, static_cast<float>(depth)};
    }
  };
  const auto inward_speed = [](const Ground& surface) {
    return dot(surface.velocity, surface.normal);
  };
  const std::vector<BodyHit> hits = cast_.touching(crushing_depth * size);
  for (auto one = hits.begin(); one != hits.end() && one->gap < 0; ++one) {
    const Ground first = surface_of(*one);
    // A driven obstacle strikes whatever has room to go, and so passes over only what has none.
    const auto* id = std::get_if<ObstacleId>(&one->other);
    if (id != nullptr && model_.scenery[*id].driven() && one->gap < -size / 2) {
      offer(first, -one->gap);
    }
    for (auto other = one + 1; other != hits.end(); ++other) {
      if (dot(one->normal, other->normal) > opposed) continue;
      const Ground second = surface_of(*other);
      offer(inward_speed(second) > inward_speed(first) ? second : first, -one->gap - other->gap);
    }
  }
  return worst;
}

Vec2 Scout::pull_of_fields(Vec2 velocity, float scale_of_gravity) const {
  if (model_.scenery.fields().empty()) return {};
  const std::uint32_t row = model_.bodies.row(body.id);
  NearFields fields;
  list_fields(model_, row, fields);
  const Ambience ambience = ambience_of(model_, row, cast_.body(), fields, 0);
  return rounded(ambience.acceleration +
                 ambience.gravity * (scale_of_gravity - body.gravity_scale) +
                 (ambience.wind - precise(velocity)) * ambience.drag);
}

bool Scout::is_one_way(const Party& party) const {
  const auto* id = std::get_if<ObstacleId>(&party);
  return id != nullptr && model_.scenery[*id].one_way.has_value();
}

Drive Scout::drive_of(ObstacleId id) const {
  // An obstacle still shows the velocity of a `move_to` that is over.
  const ObstacleRecord& record = model_.scenery[id];
  if (tense_ == Tense::next_step && record.move == Move::arrived) return {};
  return {rounded(record.pose.position), record.velocity, record.spin};
}

// A push p along n at an arm r gives the point a speed of p / m + p (r × n)² / I.
float Scout::mass_at(BodyId id, const Ground& surface) const {
  const BodyTable& bodies = model_.bodies;
  const std::uint32_t row = bodies.row(id);
  const float lever =
      cross(surface.point - bodies.positions[row], surface.normal) / bodies.radii[row];
  return bodies.mass(row) / (1 + bodies.turning(row) * lever * lever);
}

float Scout::mass_ratio(BodyId id) const {
  return model_.bodies.mass(model_.bodies.row(id)) / body.mass;
}

bool Scout::can_take_force(const World& world, BodyId id, Vec2 force, Vec2 point) {
  const BodyTable& bodies = world.state_->model.bodies;
  const float torque = cross(point - bodies.positions[bodies.row(id)], force);
  return std::isfinite(torque) && world.state_->validate_force(id, force, torque).ok();
}

Status Scout::add_steady_force(World& world, BodyId id, Vec2 force, Vec2 point) {
  BodyTable& bodies = world.state_->model.bodies;
  const RestWatch watch = bodies.watches[bodies.row(id)];
  Status status = world.add_force_at(id, force, point);
  bodies.watches[bodies.row(id)] = watch;
  return status;
}

}  // namespace cairn
