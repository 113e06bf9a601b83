#include "transmission.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace cairn {
namespace {

/// Passing a hit through so many bodies of a mechanism takes about as long as another hit.
constexpr std::uint32_t limbs_per_hit = 2;

class Transmission : Moment {
 public:
  explicit Transmission(const Moment& moment) : Moment(moment) {}

  double run(FunctionRef<void()> solve_clash) {
    double mass = 0;
    double momentum = 0;
    for (const BodyRef body : bodies) {
      const double own = 1.0 / batches[body].bodies.form[body.index].inverse_mass;
      mass += own;
      momentum += own * length(precise(velocity(body)));
    }
    double heaviest = mass;
    for (const BodyRef body : space.geared) {
      const Batch& batch = batches[body];
      mechanism_of(body)->begin_hit(batch.bodies, batch.remaining(agenda.now), mass, momentum);
      heaviest = std::max(heaviest, mechanism_of(body)->mass());
    }
    for (int round = 1, changed = 1; changed != 0; ++round) {
      space.clash.couple(bodies.size());
      for (const BodyRef body : space.geared) {
        find_speeds(*mechanism_of(body));
        find_mobility(*mechanism_of(body));
      }
      space.clash.immovable = heaviest * (tuning::joint_stiffness / 10);
      solve_clash();
      changed = 0;
      for (const BodyRef body : space.geared) {
        batches[body].budget_of(body.index).hits +=
            size32(mechanism_of(body)->limbs) / limbs_per_hit;
        pass_on(*mechanism_of(body));
        changed += mechanism_of(body)->revise_hit(round) ? 1 : 0;
      }
    }
    double share = 1;
    for (const BodyRef body : space.geared) {
      share = std::min(share, mechanism_of(body)->bearable_share());
    }
    for (const BodyRef body : space.geared) carry(body.batch, *mechanism_of(body), share);
    return share;
  }

 private:
  [[nodiscard]] std::uint32_t limb(BodyRef body) const {
    return batches[body].seats[body.index].limb;
  }

  [[nodiscard]] Jolt jolt_of(BodyRef body, const Triple& change) const {
    return {rounded({change[0], change[1]}), static_cast<float>(change[2] * radius(body))};
  }

  /// Gives the strikers the velocities that their joints would leave them with no hit.
  void find_speeds(Mechanism& mechanism) {
    mechanism.no_impulses();
    const std::span<const Triple> changes = mechanism.answer();
    for (std::size_t at = 0; at < bodies.size(); ++at) {
      const BodyRef body = bodies[at];
      if (mechanism_of(body) != &mechanism) continue;
      const Jolt jolt = jolt_of(body, changes[limb(body)]);
      Striker& striker = space.clash.strikers[at];
      striker.velocity = velocity(body) + jolt.velocity;
      striker.rim_speed = batches[body].bodies.motion[body.index].rim_speed + jolt.rim_speed;
    }
  }

  /// A clash counts turning at the rim, and a mechanism in radians.
  void find_mobility(Mechanism& mechanism) {
    std::vector<std::uint32_t>& places = space.geared_places;
    std::vector<std::uint32_t>& limbs = space.geared_limbs;
    places.clear();
    limbs.clear();
    for (std::uint32_t at = 0; at < bodies.size(); ++at) {
      if (mechanism_of(bodies[at]) != &mechanism) continue;
      places.push_back(at);
      limbs.push_back(limb(bodies[at]));
    }
    auto block = mechanism.mobility_among(limbs).begin();
    for (const std::uint32_t at : places) {
      for (const std::uint32_t of : places) {
        Clash::Mobility& mobility = space.clash.mobility(of, at) = *block++;
        for (double& each : mobility[2]) each *= radius(bodies[at]);
        for (Triple& each : mobility) each[2] *= radius(bodies[of]);
      }
    }
  }

  void pass_on(Mechanism& mechanism) {
    const std::span<Triple> impulses = mechanism.no_impulses();
    for (std::size_t at = 0; at < bodies.size(); ++at) {
      if (mechanism_of(bodies[at]) != &mechanism) continue;
      const auto [x, y, twist] = space.clash.impulse_on(at);
      impulses[limb(bodies[at])] = {x, y, twist * radius(bodies[at])};
    }
    mechanism.answer();
  }

  void carry(std::uint32_t number, Mechanism& mechanism, double share) {
    Batch& batch = batches.all[number];
    mechanism.end_hit(share);
    const float remaining = batch.remaining(agenda.now);
    for (std::size_t at = 0; at + 1 < mechanism.limbs.size(); ++at) {
      const Limb& own = mechanism.limbs[at];
      const BodyRef body{number, own.body};
      const Jolt jolt = jolt_of(body, mechanism.changes()[at]).times(share);
      apply(jolt, batch.bodies, own.body, batch.tracks[own.body].stalled ? 0 : remaining);
      const float speed =
          std::abs(jolt.velocity.x) + std::abs(jolt.velocity.y) + std::abs(jolt.rim_speed);
      const bool was_hit = std::ranges::find(bodies, body) != bodies.end();
      if (!was_hit && speed * remaining > tuning::negligible * own.size) {
        space.carried.push_back(body);
      }
    }
  }
};

}  // namespace

double transmit(const Moment& moment, FunctionRef<void()> solve_clash) {
  return Transmission(moment).run(solve_clash);
}

}  // namespace cairn
