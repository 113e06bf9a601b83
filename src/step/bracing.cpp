#include "bracing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "joint_stages.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

using Springs = Structure::Springs;

/// Of its limit. Rounding leaves the friction of a contact that slips on either side of that.
constexpr float short_of_slipping = 0.999F;

void add(const Springs& more, Springs& sum) {
  sum = {sum.stiffness + more.stiffness, sum.first_moment + more.first_moment,
         sum.second_moment + more.second_moment};
}

class Climb {
 public:
  Climb(const Model& model, Batch& batch, const Island& island, float interval)
      : scenery_(model.scenery),
        batch_(batch),
        kept_(1 / (1 + interval / tuning::settling_time)),
        members_(island.members),
        gravity_(precise(model.settings.gravity)),
        origin_(batch.bodies.position(island.members.begin)) {}

  /// Goes through the loaded contacts breadth first, and damps what is held.
  void ascend() {
    order_.clear();
    bearings_.clear();
    for (const std::uint32_t body : members_.indices()) nodes_[body] = {.parent = body};
    for (const ShapeContact& contact : shaped_.contacts_from(members_)) {
      if (contact.is_with_scenery() && is_loaded(contact)) reach(contact.a, 0);
    }
    for (std::size_t next = 0; next < order_.size();) visit(order_[next++]);  // The list grows.
  }

  /// Comes down again, and returns the worst bending.
  double descend() {
    double worst = 0;
    for (std::size_t end = bearings_.size(), begin = end; end > 0; end = begin) {
      const std::uint32_t storey = nodes_[bearings_[end - 1].body].storey;
      while (begin > 0 && nodes_[bearings_[begin - 1].body].storey == storey) --begin;
      const std::span own = std::span(bearings_).subspan(begin, end - begin);
      const auto is_beside = [&](const Structure::Bearing& bearing) {
        return bearing.other != no_index && nodes_[bearing.other].storey == storey;
      };
      for (const auto& bearing : own) {
        if (is_beside(bearing)) join(bearing.body, bearing.other);
      }
      for (const auto& bearing : own) {
        if (!is_beside(bearing)) add(bearing.springs, root_of(bearing.body).under);
      }
      for (const auto& bearing : own) worst = std::max(worst, bend(root_of(bearing.body)));
      for (const auto& bearing : own) {
        if (bearing.other != no_index) join(bearing.body, bearing.other);
      }
    }
    return worst;
  }

 private:
  [[nodiscard]] bool is_loaded(const ShapeContact& contact) const {
    return std::ranges::any_of(shaped_.slots_of(contact),
                               [](const ManifoldSlot& slot) { return slot.load() > 0; });
  }

  [[nodiscard]] Precise2 place_of(std::uint32_t body) const {
    return batch_.bodies.position(body) - origin_;
  }

  void reach(std::uint32_t body, std::uint32_t storey) {
    nodes_[body].storey = storey;
    order_.push_back(body);
  }

  void visit(std::uint32_t body) {
    Structure::Node& node = nodes_[body];
    has_pin_ = false;
    shaped_.for_each_of(body, [&](std::uint32_t index) {
      const ShapeContact& contact = shaped_.contacts[index];
      const std::uint32_t other = contact.other_than(body);
      if (other == no_index || nodes_[other].mass > 0) {
        bear(body, contact);
      } else if (nodes_[other].storey == no_index && is_loaded(contact)) {
        reach(other, node.storey + 1);
      }
    });
    node.mass = 1.0 / batch_.bodies.form[body].inverse_mass;
    node.moment = node.mass * -dot(gravity_, place_of(body));
    // The contacts have yet to learn of a hit.
    node.is_held = node.is_held && batch_.tracks[body].version == 0;
    if (!node.is_held) return;
    Motion& motion = batch_.bodies.motion[body];
    motion = {motion.velocity * kept_, motion.rim_speed * kept_, motion.stride};
  }

  /// For a contact with the scenery, or with a body that has been visited.
  void bear(std::uint32_t body, const ShapeContact& contact) {
    const std::uint32_t other = contact.other_than(body);
    Springs springs;
    for (const std::uint32_t index : contact.slots.indices()) {
      const ManifoldSlot& slot = shaped_.slots[index];
      if (slot.load() <= 0) continue;
      const bool is_firm =
          other == no_index ? shaped_.is_on_still_surface(scenery_, index) : nodes_[other].is_held;
      const bool sticks =
          std::abs(slot.impulses.friction) < short_of_slipping * slot.plane.friction * slot.load();
      Precise2 middle;
      for (std::size_t point = 0; point < 2; ++point) {
        if (slot.impulses.push[point] <= 0) continue;
        const Precise2 place =
            place_of(contact.a) + precise(slot.arm(point) * batch_.bodies.form[contact.a].radius);
        middle = middle + place * (slot.impulses.push[point] / slot.load());
        if (is_firm && sticks) pin(nodes_[body], place, slot.notes.size);
      }
      // A manifold is as stiff in turning as its bodies are hard to turn.
      const auto [gear_a, gear_b] = slot.arms.gear;
      const double give =
          slot.inertia.turn[0] * gear_a * gear_a + slot.inertia.turn[1] * gear_b * gear_b;
      const double stiffness =
          double{tuning::stiffness} * slot.limits.reduced_mass / slot.limits.give;
      const double own = double{slot.notes.size} * slot.notes.size / give;
      add({stiffness, middle * stiffness, (dot(middle, middle) + own) * stiffness}, springs);
    }
    if (springs.stiffness > 0) bearings_.push_back({body, other, springs});
  }

  /// Two points that are close together are a rolling curve, and no pins.
  void pin(Structure::Node& node, Precise2 place, float size) {
    if (!std::exchange(has_pin_, true)) first_pin_ = place;
    const Precise2 apart = place - first_pin_;
    node.is_held = node.is_held || dot(apart, apart) > tuning::swept_travel * size * size;
  }

  Structure::Node& root_of(std::uint32_t body) { return nodes_[find_root(nodes_, body)]; }

  void join(std::uint32_t upper, std::uint32_t lower) {
    Structure::Node& from = root_of(upper);
    Structure::Node& to = root_of(lower);
    if (&from == &to) return;
    to.mass += from.mass;
    to.moment += from.moment;
    to.bending = std::max(to.bending, from.bending);
    from.parent = to.parent;
  }

  /// Adds the storey under a root, once.
  double bend(Structure::Node& root) const {
    const auto [stiffness, first, second] = std::exchange(root.under, {});
    if (stiffness == 0) return 0;
    const Precise2 middle = first * (1 / stiffness);
    const double moment = root.moment + root.mass * dot(gravity_, middle);
    return root.bending += std::max(0.0, moment / (second - dot(middle, first)));
  }

  const Scenery& scenery_;
  Batch& batch_;
  const Shaped& shaped_ = batch_.set->shaped;
  std::vector<Structure::Node>& nodes_ = batch_.structure.nodes;
  std::vector<std::uint32_t>& order_ = batch_.structure.order;
  std::vector<Structure::Bearing>& bearings_ = batch_.structure.bearings;
  float kept_;
  Range members_;
  Precise2 gravity_;
  Precise2 origin_;
  bool has_pin_ = false;  ///< Of the body that is being visited, as is the next.
  Precise2 first_pin_;
};

}  // namespace

void brace(const Model& model, Batch& batch) {
  const float duration = batch.substep.step_duration;
  const float steps = std::max(1.0F, std::floor(tuning::settling_time / 2 / duration));
  if (model.step_count % static_cast<std::uint64_t>(steps) != 0) return;
  steady_mechanisms(model.scenery, steps * duration, batch);
  if (batch.set->shaped.contacts.empty()) return;
  batch.structure.nodes.resize(batch.circle_count());
  for (Island& island : batch.set->islands) {
    if (!island.notable) continue;
    Climb climb(model, batch, island, steps * duration);
    climb.ascend();
    const double need = std::sqrt(climb.descend() / tuning::safe_bending) * duration;
    island.need =
        std::max(island.need, static_cast<float>(std::min<double>(most_substeps(duration), need)));
  }
}

}  // namespace cairn
