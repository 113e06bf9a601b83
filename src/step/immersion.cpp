#include "immersion.hpp"

#include <algorithm>
#include <cmath>

#include "ambience.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Mass × radius² / inertia, of a solid ball.
constexpr double ball_turning = 2.5;

struct Change {
  Precise2 velocity;
  double rim_speed = 0;
};

/// The share of `size` that can be taken away, if at most so much can.
double share_within(double size, double most) { return size > most ? most / size : 1; }

/// (1 - e⁻ˣ) / x, which makes a step of v' = a - kv exact if x is k × its duration.
double mean_decay(double x) {
  const double rest = 1 + x * (0.5 + x / 6);
  return rest / (1 + x * rest);
}

/// Friction stops a ball's slip, velocity - roll, if it can. Of what it takes, 2 / 7 go to the
/// velocity and 5 / 7 to the roll. A ball that rolls is then slowed as a whole.
Change rub_ball(const Ambience& ambience, Change motion, double duration, Vec2& roll) {
  const Precise2 wanted = (precise(roll) - motion.velocity) * (1 / (1 + ball_turning));
  const double share = share_within(length(wanted), ambience.sliding_friction * duration);
  Precise2 velocity = motion.velocity + wanted * share;
  const double most = ambience.rolling_friction * duration;
  if (share == 1) velocity = velocity * (1 - share_within(length(velocity), most));
  roll = rounded(share == 1 ? velocity : precise(roll) - wanted * (share * ball_turning));
  return {velocity - motion.velocity,
          -motion.rim_speed * share_within(std::abs(motion.rim_speed), ball_turning * most)};
}

/// What lies flat has one friction for sliding and spinning, so both end together.
Change rub_flat(const Ambience& ambience, Change motion, double duration, double turning) {
  const double spinning = turning > 0 ? motion.rim_speed * motion.rim_speed / turning : 0;
  const double share = share_within(std::sqrt(dot(motion.velocity, motion.velocity) + spinning),
                                    ambience.sliding_friction * duration);
  return {motion.velocity * -share, turning > 0 ? motion.rim_speed * -share : 0};
}

/// A field is read where the body will be half way. With the parabola that a free body follows,
/// that is the leapfrog method, whose orbits neither grow nor shrink.
void immerse(Model& model, Batch& batch, Batch::Immersed& own) {
  const BodyArrays& bodies = batch.bodies;
  const std::uint32_t body = own.body;
  const std::uint32_t row = batch.row(body);
  const double duration = batch.substep.duration;
  const Motion& motion = bodies.motion[body];
  const Precise2 velocity = precise(motion.velocity);
  const Ambience ambience = ambience_of(
      model, row,
      collider_of(*batch.set, body, bodies.position(body) + velocity * (duration / 2),
                  bodies.shift[body].rim_turn + motion.rim_speed * (duration / 2), motion.velocity),
      part_of(batch.fields, own.fields), batch.start + duration / 2);
  own.is_held = ambience.holds;
  own.pull = static_cast<float>(length(ambience.acceleration));

  Forecast& forecast = bodies.forecast[body];
  const auto unhindered = [&](const Kick& some) {
    return Jolt{motion.velocity * some.kept + some.velocity,
                motion.rim_speed * some.kept + some.rim_speed};
  };
  const Jolt before = unhindered(bodies.kick[body]);
  const Jolt push{forecast.velocity - before.velocity, forecast.rim_speed - before.rim_speed};

  // Drag takes its share of what the contacts add too, or forces that balance would leave a rest.
  const double decay = mean_decay(ambience.drag * duration);
  const Precise2 pull = ambience.acceleration + (ambience.wind - velocity) * ambience.drag;
  const double twist = ambience.rim_acceleration - motion.rim_speed * ambience.drag;
  Kick kick{rounded((precise(own.dry.velocity) + pull * duration) * decay +
                    precise(push.velocity) * (decay - 1)),
            static_cast<float>((own.dry.rim_speed + twist * duration) * decay +
                               push.rim_speed * (decay - 1)),
            own.dry.kept};
  forecast.threshold =
      own.dry_threshold + tuning::weight_substeps * length(kick.velocity - own.dry.velocity);
  if (ambience.sliding_friction > 0) {
    const Jolt free = unhindered(kick);
    const Change over_cloth{precise(free.velocity + push.velocity) - ambience.cloth,
                            free.rim_speed + push.rim_speed};
    Traits& traits = model.bodies[row].traits;
    const Change friction =
        batch.set->is_shaped(body) || traits.lock_rotation
            ? rub_flat(ambience, over_cloth, duration, model.bodies.turning(row))
            : rub_ball(ambience, over_cloth, duration, traits.roll);
    kick.velocity += rounded(friction.velocity);
    kick.rim_speed += static_cast<float>(friction.rim_speed);
  }
  bodies.kick[body] = kick;
  const Jolt after = unhindered(kick);
  forecast.velocity = after.velocity + push.velocity;
  forecast.rim_speed = after.rim_speed + push.rim_speed;
}

}  // namespace

void find_immersed(const Model& model, Batch& batch) {
  batch.immersed.clear();
  batch.fields.clear();
  if (model.scenery.fields().empty()) return;
  for (std::uint32_t body = 0; body < batch.circle_count(); ++body) {
    const std::uint32_t first = size32(batch.fields);
    list_fields(model, batch.row(body), batch.fields);
    if (batch.fields.size() > first) {
      batch.immersed.push_back({body, {first, size32(batch.fields)}});
    }
  }
}

void keep_dry_kicks(Batch& batch) {
  for (Batch::Immersed& own : batch.immersed) {
    own.dry = batch.bodies.kick[own.body];
    own.dry_threshold = batch.bodies.forecast[own.body].threshold;
  }
}

void apply_fields(Model& model, Batch& batch) {
  for (Batch::Immersed& own : batch.immersed) immerse(model, batch, own);
}

}  // namespace cairn
