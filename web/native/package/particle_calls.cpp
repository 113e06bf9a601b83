// The particle rules, for browsers that have no WebGPU.
#include "cairn/kit/particles.hpp"

#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "call.hpp"
#include "records.hpp"

namespace cairn::web {
namespace {

using kit::ParticleRules;

static_assert(sizeof(Entity) == 28, "web/src/draw/entities.ts packs entities as they are here");

/// Reading a request fills in the defaults, which the compute shader needs spelled out.
ParticleRules complete(const ParticleRules& rules) { return rules; }

/// The result lasts until the next call.
std::span<const std::byte> stepped(std::span<const std::byte> packed, const ParticleRules& rules,
                                   float dt) {
  static std::vector<Entity> particles;
  particles.resize(packed.size() / sizeof(Entity));
  std::memcpy(particles.data(), packed.data(), packed.size());  // A request is not aligned.
  kit::step_particles(particles, rules, dt);
  return std::as_bytes(std::span(particles));
}

}  // namespace

CAIRN_RECORD(ParticleRules, gravity, bounds, bounce, settle);

CAIRN_CALL(complete_particle_rules, &complete);
CAIRN_CALL(step_particles, &stepped);

}  // namespace cairn::web
