#include "nearness.hpp"

#include <algorithm>

#include "features.hpp"
#include "meeting.hpp"
#include "reported.hpp"
#include "shape_nearness.hpp"

namespace cairn {
namespace {

/// The force on the second body of a contact.
Vec2 force_of(const ContactState& state, double reduced_mass) {
  const double scale = reduced_mass / state.substep;
  return {reported_force(state.impulse.x * scale), reported_force(state.impulse.y * scale)};
}

Viewer viewer_of(const Model& model, std::uint32_t row) {
  const BodyRecord& body = model.bodies[row];
  return {model.position(row),
          model.bodies.radii[row],
          body.traits.filter,
          0,
          body.entry,
          model.marks(row).has(Marks::outside),
          model.set_of(row).slots_of(model.member_of(row))};
}

std::optional<ContactState> state_between(const Islands& islands, Place one, Place other) {
  const IslandSet& set = islands.sets[one.set];
  const std::uint32_t lane =
      one.set == other.set ? set.find_pair(one.member, other.member) : no_index;
  return lane == no_index ? std::nullopt : std::optional(set.state_at(lane));
}

void add_circle(const Model& model, std::uint32_t row, std::uint32_t other,
                std::vector<Nearness>& found) {
  const BodyTable& bodies = model.bodies;
  if (other == row || !model.may_collide(row, other)) return;
  if (bodies.is_shaped(row) || bodies.is_shaped(other)) {
    return add_by_shape(model, row, other, found);
  }
  const auto state = state_between(model.islands, bodies.places[row], bodies.places[other]);
  const Closeness closeness = closeness_of(model, row, other, state);
  if (closeness == Closeness::apart) return;

  const Precise2 offset = model.position(row) - model.position(other);
  const double distance = length(offset);
  const Precise2 normal =
      distance > 0 ? offset * (1 / distance) : Precise2{row < other ? 1.0 : -1, 0};
  const double depth = (distance + bodies.radii[row] - bodies.radii[other]) / 2;
  Vec2 force;
  if (state) {
    force = force_of(*state, 1 / (1.0 / bodies.mass(row) + 1.0 / bodies.mass(other)));
    if (model.member_of(row) < model.member_of(other)) force = opposite(force);
  }
  found.push_back({{bodies.id(row), bodies.id(other), rounded(model.position(row) - normal * depth),
                    rounded(normal), force},
                   closeness});
}

Closeness closeness_of(const Model& model, std::uint32_t row, const Feature& feature, bool loaded) {
  const double radius = model.bodies.radii[row];
  const auto [distance, normal, flat] = feature.clearance;
  const Vec2 carried =
      model.scenery.motion_at(feature.surface, model.position(row) - normal * distance, 0).velocity;
  const double gap = distance / radius - 1;
  return judge(
      gap,
      dot(precise(model.velocity(row) - carried), normal) * model.settings.step_duration / radius,
      loaded, feature.role == Feature::Role::solid && gap <= tuning::touching_gap);
}

/// The solid feature that a slot's load is on.
const Feature* bearer_of(const SurfaceSlot& slot, std::span<const Feature> features) {
  const bool tracking = slot.kind == SurfaceSlot::Kind::tracking;
  const Feature* best = nullptr;
  double best_cosine = tuning::gentle_bend;
  for (const Feature& feature : features) {
    if (feature.role != Feature::Role::solid) continue;
    if (!tracking && feature.surface == slot.surface) return &feature;
    const double cosine = dot(precise(slot.normal), feature.clearance.normal);
    if (tracking && cosine > best_cosine) {
      std::tie(best, best_cosine) = std::tuple(&feature, cosine);
    }
  }
  return best;
}

void add_surfaces(const Model& model, std::uint32_t row, std::vector<Nearness>& found) {
  const Viewer viewer = viewer_of(model, row);
  Features features(model.scenery, viewer);
  features.add_walls(viewer.radius * (1 + tuning::parting_gap));
  features.add_obstacles(viewer.radius * (1 + tuning::parting_gap));
  if (features.all().empty()) return;
  features.sift();

  const IslandSet& set = model.set_of(row);
  const Member& member = set.members[model.member_of(row)];
  for (const Feature& feature : features.all()) {
    if (!is_solid(model.scenery, viewer, feature.surface, feature.clearance)) continue;
    Vec2 force;
    for (const std::uint32_t slot : member.slots.indices()) {
      if (bearer_of(set.slots[slot], features.all()) != &feature) continue;
      force -= force_of(set.state_at(set.contacts.slots[slot].lane), model.bodies.mass(row));
    }
    const Closeness closeness = closeness_of(model, row, feature, force != Vec2{});
    if (closeness == Closeness::apart) continue;
    const auto [distance, normal, flat] = feature.clearance;
    found.push_back({{model.bodies.id(row), feature.surface.party(),
                      rounded(viewer.center - normal * distance), rounded(normal) + Vec2{}, force},
                     closeness});
  }
}

}  // namespace

Closeness judge(double gap, double widening, bool loaded, bool closed) {
  if (gap + (loaded ? 0 : std::max(widening, 0.0)) > tuning::parting_gap) return Closeness::apart;
  return loaded || closed ? Closeness::touching : Closeness::near;
}

Closeness closeness_of(const Model& model, std::uint32_t row, std::uint32_t other,
                       const std::optional<ContactState>& state) {
  const BodyTable& bodies = model.bodies;
  if (model.marks(row).has(Marks::placed) || model.marks(other).has(Marks::placed) ||
      (state && !state->is_on())) {
    return Closeness::apart;
  }
  const Precise2 offset = model.position(row) - model.position(other);
  const double distance = length(offset);
  const double unit = std::min(bodies.radii[row], bodies.radii[other]);
  const bool measured = state && state->gap != unmeasured;
  const double gap =
      (measured ? state->gap : distance - (double{bodies.radii[row]} + bodies.radii[other])) / unit;
  const double parting = dot(precise(model.velocity(row) - model.velocity(other)), offset);
  const double widening =
      distance > 0 ? parting * model.settings.step_duration / (distance * unit) : 0;

  // A pair rule has surely let a pair collide only if it has a contact, and the gap has closed.
  const bool closed = model.is_ruled(row, other) ? state && gap <= 0 : gap <= tuning::touching_gap;
  return judge(gap, widening, state && state->is_loaded(), closed);
}

Closeness closeness_of(const Model& model, std::uint32_t row, Side side, bool loaded) {
  const Clearance wall =
      model.scenery.enclosure.clearance(side, model.position(row), model.bodies.radii[row]);
  return closeness_of(model, row, Feature{Surface::of(side), wall}, loaded);
}

void add_near_bodies(const Model& model, std::uint32_t row, std::vector<Nearness>& found) {
  const BodyTable& bodies = model.bodies;
  const Bounds box =
      around(bodies.positions[row], bodies.radii[row] * (1 + 2 * tuning::parting_gap));
  model.islands.for_each_body(bodies, box, bodies[row].traits.filter, [&](std::uint32_t other) {
    const Precise2 offset = model.position(row) - model.position(other);
    const double within = (1 + tuning::blind_travel) * (bodies.radii[row] + bodies.radii[other]);
    if (dot(offset, offset) <= within * within) add_circle(model, row, other, found);
  });
}

void add_near_scenery(const Model& model, std::uint32_t row, std::vector<Surface>& surfaces,
                      std::vector<Nearness>& found) {
  if (model.bodies.is_shaped(row)) return add_surfaces_by_shape(model, row, surfaces, found);
  add_surfaces(model, row, found);
}

std::vector<Contact> contacts_of(const Model& model, std::uint32_t row) {
  if (model.marks(row).has(Marks::placed)) return {};
  std::vector<Nearness> found;
  std::vector<Surface> surfaces;
  add_near_bodies(model, row, found);
  add_near_scenery(model, row, surfaces, found);

  // Of an obstacle's features, the one that bears most gives the point and the normal.
  heap_sort(found, [](const Nearness& nearness) {
    const Contact& contact = nearness.contact;
    return std::tuple(contact.other, -length(precise(contact.force)), contact.normal.x,
                      contact.normal.y, contact.point.x, contact.point.y);
  });
  std::vector<Contact> contacts;
  for (const auto& [contact, closeness] : found) {
    if (closeness != Closeness::touching) continue;
    if (contacts.empty() || contacts.back().other != contact.other) {
      contacts.push_back(contact);
    } else if (!std::holds_alternative<CircleId>(contact.other)) {
      contacts.back().force += contact.force;
    }
  }
  return contacts;
}

bool is_let_through(const Model& model, std::uint32_t row, std::uint32_t other) {
  const auto [one, two] = std::pair(model.bodies.places[row], model.bodies.places[other]);
  if (!model.has_pair_rule || one.set != two.set) return false;
  if (!model.bodies.is_shaped(row) && !model.bodies.is_shaped(other)) {
    const auto state = state_between(model.islands, one, two);
    return state && !state->is_on();
  }
  const Shaped& shaped = model.set_of(row).shaped;
  const ShapeContact* contact = shaped.find(one.member, two.member);
  if (contact == nullptr) contact = shaped.find(two.member, one.member);
  return contact != nullptr && contact->off;
}

bool is_stopped_by(const Model& model, std::uint32_t row, Surface surface, Clearance clearance) {
  if (model.bodies.is_shaped(row)) {
    return visitor_of(model.bodies, model.set_of(row), model.member_of(row), 0)
        .is_stopped(model.scenery, surface, {clearance.normal * -1, clearance.distance},
                    model.bodies.thickness(row));
  }
  clearance.distance += model.bodies.radii[row];
  return is_solid(model.scenery, viewer_of(model, row), surface, clearance);
}

bool is_passing_through(const Model& model, std::uint32_t row) {
  if (model.bodies.is_shaped(row)) {
    std::vector<Surface> surfaces;
    return Meeting(model.collider(row),
                   visitor_of(model.bodies, model.set_of(row), model.member_of(row), 0),
                   model.scenery, 0, surfaces)
        .is_passing;
  }
  Features features(model.scenery, viewer_of(model, row));
  features.add_obstacles(model.bodies.radii[row]);
  features.sift();
  return std::ranges::any_of(features.all(), [](const Feature& feature) {
    return feature.role == Feature::Role::passing;
  });
}

}  // namespace cairn
