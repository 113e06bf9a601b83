#include "shape_nearness.hpp"

#include <algorithm>

#include "meeting.hpp"
#include "reported.hpp"

namespace cairn {
namespace {

/// On the second body.
Precise2 force_of(const ManifoldSlot& slot) {
  return precise(slot.impulse()) * (double{slot.limits.reduced_mass} / slot.notes.substep);
}

Vec2 reported(Precise2 force) {
  return Vec2{} + Vec2{reported_force(force.x), reported_force(force.y)};
}

/// With the normal towards b, and no parties or force. A face that lies flat touches at its middle.
Nearness nearness_of(const Model& model, const Manifold& manifold, const Flight& a, const Flight& b,
                     float size, bool loaded, float closing_gap) {
  const bool is_flat = manifold.count == 2 &&
                       std::max(manifold.gaps[0], manifold.gaps[1]) <= tuning::parting_gap * size;
  const Precise2 point = is_flat ? (manifold.points[0] + manifold.points[1]) * 0.5
                                 : manifold.points[manifold.nearest()];
  const double gap = manifold.gaps[manifold.nearest()] / size;
  const double widening = dot(b.velocity_at(point) - a.velocity_at(point), manifold.normal) *
                          model.settings.step_duration / size;
  return {{.point = rounded(point), .normal = rounded(manifold.normal) + Vec2{}},
          judge(gap, widening, loaded, gap <= closing_gap)};
}

}  // namespace

void add_by_shape(const Model& model, std::uint32_t row, std::uint32_t other,
                  std::vector<Nearness>& found) {
  if (model.marks(other).has(Marks::placed)) return;
  const bool is_first =
      model.set_of(row).precedes(model.member_of(row), model.set_of(other), model.member_of(other));
  const auto [first, second] = is_first ? std::pair(row, other) : std::pair(other, row);
  const Shaped& shaped = model.set_of(row).shaped;
  const ShapeContact* contact = &model.set_of(row) == &model.set_of(other)
                                    ? shaped.find(model.member_of(first), model.member_of(second))
                                    : nullptr;
  if (contact != nullptr && contact->off) return;
  const Collider a = model.collider(first);
  const Collider b = model.collider(second);
  const float size = std::min(a.size(), b.size());
  const Meeting meeting(a, b, tuning::parting_gap * size);
  if (meeting.all().empty()) return;

  Precise2 force;
  if (contact != nullptr) {
    for (const ManifoldSlot& slot : shaped.slots_of(*contact)) force = force + force_of(slot);
  }
  // A pair rule has surely let a pair collide only if it has a contact, and the gap has closed.
  const float closing_gap = !model.is_ruled(row, other) ? tuning::touching_gap
                            : contact != nullptr        ? 0
                                                        : -no_gap;
  auto [own, closeness] = nearness_of(model, meeting.all()[0].manifold, a.flight, b.flight, size,
                                      force != Precise2{}, closing_gap);
  if (closeness == Closeness::apart) return;
  found.push_back(
      {{model.bodies.id(row), model.bodies.id(other), own.point,
        is_first ? opposite(own.normal) : own.normal, reported(is_first ? force * -1 : force)},
       closeness});
}

void add_surfaces_by_shape(const Model& model, std::uint32_t row, std::vector<Surface>& surfaces,
                           std::vector<Nearness>& found) {
  const Scenery& scenery = model.scenery;
  const IslandSet& set = model.set_of(row);
  const Collider body = model.collider(row);
  const Visitor visitor = visitor_of(model.bodies, set, model.member_of(row), 0);
  const double within = tuning::parting_gap * body.size();
  const Meeting meeting(body, visitor, scenery, within, surfaces);
  const std::size_t first = found.size();

  // A meeting takes tiles as one, so it only tells which normals are real.
  for (const Surface surface : surfaces) {
    const Flight flight = flight_of(scenery, surface, 0);
    for_each_pair(body, scenery, surface, 0, within, 0, [&](const Hull& own, const Hull& other) {
      const Manifold manifold =
          collide(placed(own, body.flight.start), placed(other, flight.start), body.size());
      const auto is_like = [&](Precise2 normal) {
        return dot(normal, manifold.normal) > tuning::gentle_bend;
      };
      if (manifold.count == 0 || !visitor.is_stopped(scenery, surface, manifold, body.size()) ||
          std::ranges::none_of(meeting.all(),
                               [&](const auto& real) { return is_like(real.manifold.normal); })) {
        return;
      }
      const bool loaded = std::ranges::any_of(visitor.slots, [&](const ManifoldSlot& slot) {
        return slot.load() > 0 && is_like(precise(slot.plane.normal));
      });
      const auto [contact, closeness] = nearness_of(model, manifold, body.flight, flight,
                                                    body.size(), loaded, tuning::touching_gap);
      if (closeness == Closeness::apart) return;
      found.push_back(
          {{model.bodies.id(row), surface.party(), contact.point, opposite(contact.normal)},
           closeness});
    });
  }

  // Each point's load is on whatever is nearest to it, of all that faces the same way.
  const std::span own = std::span(found).subspan(first);
  for (const ManifoldSlot& slot : visitor.slots) {
    for (std::size_t point = 0; point < 2 && !own.empty(); ++point) {
      if (slot.impulses.push[point] <= 0) continue;
      const Precise2 place = body.center() + precise(slot.arm(point)) * body.reach;
      Contact& bearer =
          std::ranges::min_element(own, {}, [&](const Nearness& one) {
            return std::pair(-dot(one.contact.normal, slot.plane.normal) < tuning::gentle_bend,
                             length(precise(one.contact.point) - place));
          })->contact;
      bearer.force -= reported(force_of(slot) * (slot.impulses.push[point] / slot.load()));
    }
  }
}

}  // namespace cairn
