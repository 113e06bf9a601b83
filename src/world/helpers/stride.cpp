#include "helpers/stride.hpp"

#include <algorithm>
#include <cmath>

namespace cairn {
namespace {

/// The most bends upward and stairs that one step follows. Any further ones shorten it.
constexpr int most_legs = 8;

/// Into how many tries the search for a stair's tread is cut. Fewer, and a round foot leaps ahead.
constexpr int tread_tries = 8;

/// Follows the ground to one side, a straight leg at a time.
class Walker {
 public:
  Walker(const Scout& scout, const Footing& footing, float distance)
      : scout_(scout),
        origin_(footing.shift),
        sign_(distance < 0 ? -1 : 1),
        left_(std::abs(distance)),
        normal_(footing.ground.normal),
        sole_(footing.sole),
        firm_(footing.ground.other),
        stride_{.start = footing.shift, .end = footing.shift} {
    // A slide to its footing takes the character sideways, which is part of the way. It makes up
    // for a slide back only so far as takes no burst of speed.
    left_ = std::clamp(left_ - dot(origin_, scout.right) * sign_, 0.0F, 1.5F * left_);
    for (int leg = 0; leg < most_legs && left_ > 0; ++leg) {
      if (!advance()) break;
    }
    stride_.distance = std::max(std::abs(distance) - left_, 0.0F) * sign_;
  }

  [[nodiscard]] const Stride& stride() const { return stride_; }
  /// The first body on the way that is neither ground nor a stair.
  [[nodiscard]] const std::optional<Obstruction>& load() const { return load_; }

 private:
  /// Returns whether the way may go on.
  bool advance() {
    const Vec2 direction = scout_.along(normal_) * sign_;
    const std::optional<Obstruction> ahead = scout_.feel(stride_.end, direction, left_, among_);
    const float free = ahead ? std::max(ahead->distance, 0.0F) : left_;
    stride_.end += direction * free;
    left_ -= free;
    if (!ahead) return false;

    const Ground& surface = ahead->surface;
    const auto* id = std::get_if<BodyId>(&surface.other);
    const bool is_loose = id != nullptr && surface.other != firm_;
    const bool is_walkable = scout_.is_walkable(surface.normal);
    if (!is_loose && is_walkable) {
      normal_ = surface.normal;
      sole_ = dot(ahead->contact - stride_.end, scout_.up);
      return true;
    }
    // A ball is kicked, however small it is.
    const bool is_ball = is_loose && scout_.world.is_circle(*id);
    if (!is_ball && among_ == Among::everything && climb(*ahead)) return true;
    if (!is_loose) return false;
    // A body may give way, so the engine is left to find how far.
    if (!is_walkable) load_ = ahead;
    among_ = Among::scenery;
    return true;
  }

  /// Looks for a tread by going up from where the step began, then ahead, and then down.
  bool climb(const Obstruction& riser) {
    const Vec2 up = scout_.up;
    const Vec2 ahead = scout_.right * sign_;
    const float skin = walking_skin * scout_.size;
    const float blocked = dot(stride_.end - origin_, ahead);

    float lift = std::max(dot(stride_.end - origin_, up) + scout_.step_height + skin, 0.0F);
    if (const auto ceiling = scout_.feel(origin_, up, lift, Among::everything)) {
      lift = std::max(ceiling->distance, 0.0F);
    }
    const Vec2 raised = origin_ + up * lift;

    // A round foot must be over the edge as far as the slope limit, and a riser may lean back.
    const Vec2 normal = riser.surface.normal;
    const float steepness = std::max(-dot(normal, ahead), 0.25F);
    const float limit = std::sqrt(1 - scout_.least_cosine * scout_.least_cosine);
    const float farthest = riser.rounding * (1 - limit) +
                           scout_.step_height * std::max(dot(normal, up), 0.0F) / steepness;
    const auto wall = scout_.feel(raised, ahead, blocked + farthest + 4 * skin, Among::everything);
    for (int attempt = 0; attempt <= tread_tries; ++attempt) {
      const float toe = 4 * skin + farthest * static_cast<float>(attempt) / tread_tries;
      if (wall && wall->distance < blocked + toe) break;
      const Vec2 above = raised + ahead * (blocked + toe);
      const auto tread = scout_.feel(above, -up, lift + scout_.step_height, Among::everything);
      if (!tread || !is_stair(riser, dot(tread->contact, up))) break;
      // At the very limit, rounding would decide whether it stands there.
      if (!scout_.is_walkable(tread->surface.normal, 0.01F)) continue;
      mount(*tread, above - up * tread->distance, toe);
      return true;
    }
    return false;
  }

  /// Whether a tread at this height is low enough. A round foot may meet the second stair of a
  /// flight before the first, so it is also measured from what lies just before its riser.
  [[nodiscard]] bool is_stair(const Obstruction& riser, float height) const {
    const Vec2 up = scout_.up;
    const Vec2 before = riser.contact - scout_.right * (sign_ * footing_tolerance * scout_.size);
    return height <= dot(stride_.end, up) + sole_ + scout_.step_height ||
           scout_.has_ground_below(before + up * (height - dot(before, up)), scout_.step_height);
  }

  /// What the toe takes beyond the stride is made up at its start, so its speed stays even.
  void mount(const Obstruction& tread, Vec2 landing, float toe) {
    const float rise = std::max(dot(landing - origin_, scout_.up), 0.0F);
    const float leap = std::max(toe - left_, 0.0F);
    stride_.start = origin_ + scout_.up * rise + scout_.right * (sign_ * leap);
    stride_.end = landing;
    stride_.climbs = true;
    left_ = std::max(left_ - toe, 0.0F);
    normal_ = tread.surface.normal;
    sole_ = dot(tread.contact - landing, scout_.up);
    firm_ = tread.surface.other;
    if (std::holds_alternative<BodyId>(firm_)) stride_.ground = Among::everything;
  }

  const Scout& scout_;
  const Vec2 origin_;
  const float sign_;
  float left_;
  Vec2 normal_;
  float sole_;  ///< As in `Footing`.
  Party firm_;  ///< What it stands on. It cannot push that, even if it is a body.
  Among among_ = Among::everything;
  Stride stride_;
  std::optional<Obstruction> load_;
};

/// The acceleration that brings a character and its load to the wanted speed in one step, if it has
/// the strength. Unlike a gain of speed, which is a blow, it does not nudge a load that holds.
Vec2 push_on(const Obstruction& load, const Scout& scout, Vec2 onward, float lacking,
             float thrust) {
  if (load.distance > footing_tolerance * scout.size) {
    return onward * std::min(thrust, lacking / scout.duration);
  }
  const float mass = scout.mass_at(*std::get_if<BodyId>(&load.surface.other), load.surface);
  const float needed = lacking / scout.duration * (1 + mass / scout.body.mass);
  // It goes along the normal, or a slanted side would lift the character.
  const Vec2 normal = load.surface.normal;
  return normal * (-std::min(thrust, needed) / std::max(-dot(normal, onward), 0.5F));
}

}  // namespace

Stride stride(const Scout& scout, const Footing& footing, const Gait& gait, float belt) {
  const auto at = [&](const Walker& walker, float speed) {
    Stride way = walker.stride();
    const bool is_clear = way.distance == (speed + belt) * scout.duration;
    way.speed = is_clear ? speed : way.distance / scout.duration - belt;
    return way;
  };
  const Walker eager(scout, footing, (gait.next_speed + belt) * scout.duration);
  const std::optional<Obstruction>& load = eager.load();
  const float sign = gait.next_speed + belt < 0 ? -1 : 1;
  const float kept = std::max(gait.speed * sign, 0.0F);
  if (!load || gait.next_speed * sign <= kept) return at(eager, gait.next_speed);

  Stride way = at(Walker(scout, footing, (kept * sign + belt) * scout.duration), kept * sign);
  way.push = push_on(*load, scout, scout.along(footing.ground.normal) * sign,
                     gait.wanted_speed * sign - kept, gait.thrust);
  return way;
}

}  // namespace cairn
