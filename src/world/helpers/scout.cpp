#include "helpers/scout.hpp"

#include <algorithm>

#include "reported.hpp"
#include "state.hpp"

namespace cairn {
namespace {

/// The circle that is cast is this many radii thinner than the character. With less, it catches on
/// the floor that a loaded character is pressed into; with more, it misjudges corners.
constexpr float thinning = 0.02F;

/// It is cast this many radii farther, to meet what the character would meet at a shallow angle.
/// Less, and steep slopes are missed; more only costs time.
constexpr float overreach = 0.5F;

/// The least sine of an angle of approach. It keeps the distance to what is grazed finite.
constexpr float grazing = 1e-3F;

Vec2 upward_under(Vec2 gravity) {
  const float strength = length(gravity);
  return strength > 0 ? opposite(gravity) / strength : Vec2{0, 1};
}

}  // namespace

Scout::Scout(const World& in, const Mover& mover, const Circle& circle, Tense tense)
    : world(in),
      body(circle),
      duration(in.step_duration()),
      gravity(length(in.gravity()) * mover.gravity_scale),
      up(upward_under(in.gravity())),
      right(along(up)),
      // Rounding must not decide for a slope that is exactly at the limit.
      least_cosine(cosine(mover.slope_limit) - 1e-5F),
      tense_(tense) {}

std::optional<CastHit> Scout::cast(Vec2 offset, Vec2 travel, float radius, Among among) const {
  const Vec2 from = body.position + offset;
  const auto hit = world.cast({from, from + travel, radius}, {.mask = body.filter.mask,
                                                              .circles = among == Among::everything,
                                                              .ignore = body.id,
                                                              .layers = body.filter.layers});
  // Only a place beyond the range of coordinates is refused, and nothing is there.
  std::optional<CastHit> seen = hit ? hit.value() : std::nullopt;
  if (seen && tense_ == Tense::next_step && has_arrived(seen->other)) seen->velocity = {};
  return seen;
}

bool Scout::has_arrived(const Party& party) const {
  const auto* id = std::get_if<ObstacleId>(&party);
  return id != nullptr && world.state_->model.scenery[*id].move == Move::arrived;
}

std::optional<Obstruction> Scout::feel(Vec2 offset, Vec2 direction, float reach,
                                       Among among) const {
  const float radius = body.radius;
  const std::optional<CastHit> hit =
      cast(offset, direction * (reach + overreach * radius), (1 - thinning) * radius, among);
  if (!hit) return std::nullopt;
  const float gap =
      dot(body.position - hit->point + offset, hit->normal) - (1 + walking_skin) * radius;
  const float distance = gap / std::max(-dot(direction, hit->normal), grazing);
  if (distance > reach) return std::nullopt;
  return Obstruction{*hit, distance};
}

std::optional<Footing> Scout::footing(Vec2 offset, float reach, Among among) const {
  const auto on = [](const CastHit& hit, Vec2 normal, Vec2 shift) {
    return Footing{{hit.other, hit.point, normal, hit.velocity}, shift};
  };
  const std::optional<Obstruction> below = feel(offset, -up, reach, among);
  if (!below) return std::nullopt;
  const Vec2 normal = below->hit.normal;
  if (is_walkable(normal)) {
    // Deeper overlap is for the engine to ease, which gives it no speed.
    const float deepest = 2 * thinning * body.radius / dot(normal, up);
    return on(below->hit, normal, up * -std::max(below->distance, -deepest));
  }

  // At the foot of a steep slope there may be ground, or another that wedges the character.
  const float sunk = std::max(below->distance, 0.0F);
  const Vec2 downhill = along(normal) * (dot(normal, right) > 0 ? 1.0F : -1.0F);
  const std::optional<Obstruction> foot = feel(offset - up * sunk, downhill, reach - sunk, among);
  if (!foot) return std::nullopt;
  const Vec2 shift = downhill * std::max(foot->distance, 0.0F) - up * sunk;
  if (is_walkable(foot->hit.normal)) return on(foot->hit, foot->hit.normal, shift);
  if (dot(foot->hit.normal, right) * dot(normal, right) >= 0) return std::nullopt;
  return on(below->hit, up, shift);
}

bool Scout::overhangs(Vec2 offset) const {
  const float depth = (1 + thinning) * body.radius / least_cosine;
  const std::optional<CastHit> hit = cast(offset, up * -depth, 0, Among::scenery);
  return !hit || !is_walkable(hit->normal);
}

bool Scout::is_one_way(const Party& party) const {
  const auto* id = std::get_if<ObstacleId>(&party);
  return id != nullptr && world.obstacle(*id).value().one_way.has_value();
}

}  // namespace cairn
