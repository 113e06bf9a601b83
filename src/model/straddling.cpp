#include "straddling.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "edits.hpp"
#include "features.hpp"
#include "joint_views.hpp"
#include "meeting.hpp"
#include "sliding.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// A surface between two jointed bodies.
struct Cut {
  Precise2 normal{};              ///< From the first towards the second.
  std::array<double, 2> faces{};  ///< How far along that each meets it.
  double room = 0;                ///< What would be left between them, which is negative.
};

/// Visits each joint of a body with the row of its other one, or `no_index` for the world. Links
/// and grabs are left out: they pass through the scenery, and give way to a move.
void for_each_partner(const Model& model, std::uint32_t row,
                      FunctionRef<void(std::uint32_t, const JointRecord&)> visit) {
  const BodyId id = model.bodies.id(row);
  model.joints.for_each_of(id, [&](std::uint32_t index) {
    const JointRecord& joint = model.joints[index];
    if (joint.state.plan.is_link() || joint.state.plan.kind == JointKind::grab) return;
    visit(joint.is_fixed() ? no_index : model.bodies.row(joint.other_than(id)), joint);
  });
}

/// The most that direction · p comes to on a body.
double farthest_along(const Model& model, std::uint32_t row, Precise2 direction) {
  const Collider body = model.collider(row);
  return dot(body.center(), direction) +
         (body.solid == nullptr
              ? body.reach
              : extent_of(*body.solid, unrotated(body.flight.start.turn, direction)).max.x);
}

/// A face of the scenery, on the side where a body's centre is or will come out.
struct Brink {
  Precise2 normal;  ///< Into the scenery.
  Precise2 point;
  double gap;  ///< Between the body and its plane.
};

void for_each_brink(const Model& model, std::uint32_t row, double within,
                    FunctionRef<void(const Brink&)> visit) {
  const Scenery& scenery = model.scenery;
  const Precise2 center = model.position(row);
  Features features(scenery,
                    {center, model.bodies.thickness(row), model.bodies[row].traits.filter});
  features.add_obstacles(model.bodies.radii[row] + within);
  features.sift();
  for (const auto& [surface, clearance, order, role] : features.all()) {
    if (role != Feature::Role::solid || !scenery.is_fast(surface)) continue;
    const Precise2 normal = clearance.normal * -1;
    const Precise2 point = center + normal * clearance.distance;
    visit({normal, point, dot(point, normal) - farthest_along(model, row, normal)});
  }
}

/// The way from a joint to the centre of one of its bodies.
Probe bone_of(const Model& model, const JointRecord& joint, BodyId body) {
  const Precise2 point =
      placement_of(model.bodies, joint.bodies[0]).point_at(joint.state.plan.arms[0]);
  return {point, model.position(model.bodies.row(body)) - point};
}

/// Whether anything fixed would lie across either bone of a joint, after a move. If not, its two
/// bodies only hang over an edge.
bool is_severed(const Model& model, const JointRecord& joint, Precise2 move) {
  return std::ranges::any_of(joint.bodies, [&](BodyId id) {
    const Probe bone = bone_of(model, joint, id);
    const Filter filter = model.bodies[model.bodies.row(id)].traits.filter;
    return is_obstructed(model.scenery, {bone.from + move, 0, filter}, bone.at(1) + move);
  });
}

/// Replaces `worst` with any cut at a body that leaves less room.
void find_cut(const Model& model, std::uint32_t row, Cut& worst) {
  const double deep = -tuning::yield_depth * model.bodies.thickness(row);
  std::vector<Surface> surfaces;
  const Meeting meeting(model.collider(row), {model.bodies[row].traits.filter}, model.scenery, 0,
                        surfaces);
  if (meeting.clearance >= deep) return;
  for_each_brink(model, row, 0, [&](const Brink& own) {
    if (own.gap >= deep) return;
    for_each_partner(model, row, [&](std::uint32_t other, const JointRecord& joint) {
      if (other == no_index || dot(model.position(other) - model.position(row), own.normal) <= 0 ||
          !is_severed(model, joint, {})) {
        return;
      }
      for_each_brink(model, other, -own.gap, [&](const Brink& theirs) {
        const double room = own.gap + theirs.gap;
        // The wheel of a cable car was set on its cable on purpose, however ill the rest fits.
        if (std::abs(theirs.gap) < tuning::negligible * model.bodies.thickness(other)) return;
        if (dot(theirs.normal, own.normal) < -tuning::gentle_bend &&
            room < std::min(deep, worst.room)) {
          worst = {own.normal, {dot(own.point, own.normal), dot(theirs.point, own.normal)}, room};
        }
      });
    });
  });
}

enum class Seen : std::uint8_t { not_yet, listed, settled, moved };

/// Lists the bodies that joints lead to from one, the oldest first.
void gather(const Model& model, std::uint32_t first, std::vector<Seen>& seen,
            std::vector<std::uint32_t>& rows) {
  rows.assign(1, first);
  seen[first] = Seen::listed;
  for (std::size_t next = 0; next < rows.size(); ++next) {
    for_each_partner(model, rows[next], [&](std::uint32_t row, const JointRecord&) {
      if (row != no_index && std::exchange(seen[row], Seen::listed) == Seen::not_yet) {
        rows.push_back(row);
      }
    });
  }
  heap_sort(rows, [&](std::uint32_t row) { return model.bodies[row].birth; });
}

/// The move that takes some bodies clear of their worst cut, on the side of their centre of mass.
Precise2 way_clear(const Model& model, std::span<const std::uint32_t> rows) {
  Cut cut;
  for (const std::uint32_t row : rows) find_cut(model, row, cut);
  const double middle = (cut.faces[0] + cut.faces[1]) / 2;
  double moment = 0;
  std::array<double, 2> distances{};
  for (const std::uint32_t row : rows) {
    moment += (dot(model.position(row), cut.normal) - middle) * model.bodies.mass(row);
    distances = {
        std::max(distances[0], farthest_along(model, row, cut.normal) - cut.faces[0]),
        std::max(distances[1], farthest_along(model, row, cut.normal * -1) + cut.faces[1])};
  }
  return cut.normal * (moment > 0 ? distances[1] : -distances[0]);
}

/// Takes a body's centre out of the scenery. Returns whether it was inside.
bool dig_out(Model& model, std::uint32_t row) {
  Precise2 move;
  for_each_brink(model, row, 0, [&](const Brink& brink) {
    const double depth = dot(model.position(row) - brink.point, brink.normal);
    if (depth >= 0) move = brink.normal * -(depth + model.bodies.thickness(row));
  });
  move_by(model, row, move);
  return move != Precise2{};
}

/// Goes outwards from some bodies, and puts each of the others on the side of the one before it.
void pull_through(Model& model, std::vector<Seen>& seen, std::vector<std::uint32_t>& order) {
  for (const std::uint32_t row : order) seen[row] = std::max(seen[row], Seen::settled);
  for (std::size_t next = 0; next < order.size(); ++next) {
    const std::uint32_t leader = order[next];
    for_each_partner(model, leader, [&](std::uint32_t row, const JointRecord& joint) {
      if (row == no_index || seen[row] != Seen::listed) return;
      order.push_back(row);
      seen[row] = Seen::settled;
      if (seen[leader] != Seen::moved && !is_severed(model, joint, {})) return;
      const Viewer viewer{model.position(leader), model.bodies.thickness(row),
                          model.bodies[row].traits.filter};
      if (const auto end = slide(model.scenery, viewer, model.position(row), [](Precise2) {})) {
        move_by(model, row, *end - model.position(row));
        seen[row] = Seen::moved;
      }
    });
  }
}

void free_mechanism(Model& model, std::uint32_t first, std::vector<Seen>& seen) {
  std::vector<std::uint32_t> rows;
  gather(model, first, seen, rows);
  const Precise2 move = way_clear(model, rows);
  std::vector<std::uint32_t> roots;
  bool has_room = true;
  for (const std::uint32_t row : rows) {
    const Vec2 there = rounded(model.position(row) + move);
    has_room = has_room && model.scenery.enclosure.confine(there, 0) == there;
    for_each_partner(model, row, [&](std::uint32_t other, const JointRecord& joint) {
      if (other == no_index) roots.push_back(row);
      has_room = has_room && other != no_index && !is_severed(model, joint, move);
    });
  }
  if (has_room) {
    for (const std::uint32_t row : rows) move_by(model, row, move);
    return;
  }
  if (roots.empty()) {
    roots.push_back(
        std::ranges::max(rows, {}, [&](std::uint32_t row) { return model.bodies.mass(row); }));
    if (dig_out(model, roots[0])) seen[roots[0]] = Seen::moved;
  }
  pull_through(model, seen, roots);
}

bool straddles(const Model& model, std::uint32_t row) {
  if (model.joints.first_of(model.bodies.id(row)) == no_index) return false;
  Cut cut;
  find_cut(model, row, cut);
  return cut.room < 0;
}

}  // namespace

bool may_straddle(const Model& model, std::uint32_t row, const ObstacleRecord& obstacle) {
  bool is_across = false;
  for_each_partner(model, row, [&](std::uint32_t other, const JointRecord& joint) {
    if (other == no_index) return;
    for (const BodyId id : joint.bodies) {
      const Probe bone = bone_of(model, joint, id);
      is_across = is_across || obstacle.distance_from(bone.from, 0, 0) < 0;
      obstacle.sweep(bone, 0, 0, {}, [&](const Arrival&) { is_across = true; });
    }
  });
  return is_across;
}

void free_straddlers(Model& model) {
  if (model.joints.empty() || model.scenery.solids().empty()) return;
  std::vector<Seen> seen;
  const Islands& islands = model.islands;
  // By number, since a move wakes what it lands on.
  for (std::size_t at = 0; at < islands.awake.size(); ++at) {
    const IslandSet& set = islands.sets[islands.awake[at]];
    if (set.state == SetState::awake || !set.marks.has(Marks::placed)) continue;
    for (const Member& member : set.members) {
      if (member.row == no_index || !member.marks.has(Marks::placed) ||
          (!seen.empty() && seen[member.row] != Seen::not_yet) || !straddles(model, member.row)) {
        continue;
      }
      seen.resize(model.bodies.size());
      free_mechanism(model, member.row, seen);
    }
  }
}

}  // namespace cairn
