#include "unloading.hpp"

#include <algorithm>
#include <array>

#include "function_ref.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Bounds the work where a wedge hands an excess to and fro.
constexpr std::uint8_t most_reliefs = 16;

/// A contact that bears a load: one of circles by its lane, or a manifold by its slot.
struct Strut {
  Edge edge;
  bool is_manifold = false;
};

void for_each_strut(IslandSet& set, std::uint32_t body, FunctionRef<void(Strut)> visit) {
  const auto consider = [&](const Edge& edge) {
    if (set.contacts.is_loaded(edge.lane)) visit({edge});
  };
  set.for_each_pair_of(body, consider);
  for (const Edge& edge : part_of(set.contacts.slots, set.members[body].slots)) consider(edge);
  set.shaped.for_each_of(body, [&](std::uint32_t number) {
    const ShapeContact& contact = set.shaped.contacts[number];
    for (const std::uint32_t slot : contact.slots.indices()) {
      set.shaped.recall(slot);
      if (set.shaped.slots[slot].load() <= 0) continue;
      visit({{contact.a, set.shaped.owners[slot].second, slot}, true});
    }
  });
}

/// Adds its impulses, so many times, to two forecasts.
void apply(const IslandSet& set, Strut strut, float times, Forecast& a, Forecast& b) {
  if (strut.is_manifold) return set.shaped.slots[strut.edge.lane].apply(times, a, b);
  set.contacts.apply(strut.edge.lane, times, a, b);
}

/// Takes a share off its impulses, and lists its bodies.
void weaken(Batch& batch, Strut strut, float share) {
  IslandSet& set = *batch.set;
  const auto [a, b, lane] = strut.edge;
  apply(set, strut, -share, batch.bodies.forecast[a], batch.bodies.forecast[b]);
  const float kept = 1 - share;
  if (strut.is_manifold) {
    const auto [push, friction, rolling] = set.shaped.slots[lane].impulses;
    set.shaped.put(&ManifoldBundle::impulses, lane,
                   {{push[0] * kept, push[1] * kept}, friction * kept, rolling * kept});
  } else {
    for (const auto field : impulse_fields) set.contacts.at(field, lane) *= kept;
  }
  for (const std::uint32_t end : {a, b}) {
    if (end < batch.circle_count()) batch.unloading.push_back(end);
  }
}

/// Weakens the struts that throw a body, all alike. Returns whether any did.
bool relieve(const Model& model, Batch& batch, std::uint32_t body) {
  const BodyArrays& bodies = batch.bodies;
  const Motion& motion = bodies.motion[body];
  const Jolt excess{bodies.forecast[body].velocity - motion.velocity,
                    bodies.forecast[body].rim_speed - motion.rim_speed};
  const float least = std::max(tuning::weight_substeps * length(bodies.kick_of(body).velocity),
                               tuning::sudden_throw * length(motion.velocity));
  if (!(length(excess.velocity) > least) || batch.tracks[body].reliefs == most_reliefs) {
    return false;
  }
  ++batch.tracks[body].reliefs;

  // Spin counts by its energy, so a plank that loses the load at one end keeps that at the other.
  const float turning = model.bodies.turning(batch.row(body));
  const auto along_excess = [&](Vec2 velocity, float rim_speed) {
    return dot(precise(velocity), precise(excess.velocity)) +
           (turning > 0 ? double{rim_speed} * excess.rim_speed / turning : 0);
  };
  const auto part_of_throw = [&](Strut strut) {
    std::array<Forecast, 2> ends{};
    apply(*batch.set, strut, 1, ends[0], ends[1]);
    const Forecast& own = ends[strut.edge.a == body ? 0 : 1];
    return std::max(0.0, along_excess(own.velocity, own.rim_speed));
  };

  double whole = 0;
  for_each_strut(*batch.set, body, [&](Strut strut) { whole += part_of_throw(strut); });
  const double share = std::min(1.0, along_excess(excess.velocity, excess.rim_speed) / whole);
  for_each_strut(*batch.set, body, [&](Strut strut) {
    if (part_of_throw(strut) > 0) weaken(batch, strut, static_cast<float>(share));
  });
  return whole > 0;
}

}  // namespace

void let_go(Batch& batch, std::uint32_t body) {
  for_each_strut(*batch.set, body, [&](Strut strut) {
    if (strut.edge.b < batch.circle_count()) weaken(batch, strut, 1);
  });
}

void unload(const Model& model, Batch& batch) {
  std::vector<std::uint32_t>& queue = batch.unloading;
  std::vector<std::uint32_t>& mechanisms = batch.relieved_mechanisms;
  std::size_t next = 0;
  for (std::uint8_t round = 0; round < most_reliefs && next < queue.size(); ++round) {
    mechanisms.clear();
    while (next < queue.size()) {  // It grows on the way.
      const std::uint32_t body = queue[next++];
      if (relieve(model, batch, body) && batch.mechanism_of(body) != nullptr) {
        mechanisms.push_back(batch.seats[body].mechanism);
      }
    }

    // A limb sheds only what would throw itself. Its joints then bring it the others' share.
    sort_distinct(mechanisms);
    for (const std::uint32_t number : mechanisms) {
      batch.mechanisms[number]->reconsider(batch.bodies);
      for (const Limb& limb : batch.mechanisms[number]->limbs) {
        if (limb.body != no_index) queue.push_back(limb.body);
      }
    }
  }
  for (const std::uint32_t body : queue) batch.tracks[body].reliefs = 0;
  queue.clear();
}

}  // namespace cairn
