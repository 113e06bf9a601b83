#include "straddling.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>
#include <vector>

#include "edits.hpp"
#include "features.hpp"
#include "folding.hpp"
#include "joint_views.hpp"
#include "sliding.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// A surface between two jointed bodies.
struct Cut {
  Precise2 normal{};              ///< From the first towards the second.
  std::array<double, 2> faces{};  ///< How far along that each meets it.
  double room = 0;                ///< What would be left between them, which is negative.

  [[nodiscard]] Cut reversed() const { return {normal * -1, {-faces[1], -faces[0]}, room}; }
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
double farthest_along(const Collider& body, Precise2 direction) {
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
    visit({normal, point, dot(point, normal) - farthest_along(model.collider(row), normal)});
  }
}

/// The way from a joint to the centre of one of its bodies.
Probe spoke_of(const Model& model, const JointRecord& joint, BodyId body) {
  const Precise2 point =
      placement_of(model.bodies, joint.bodies[0]).point_at(joint.state.plan.arms[0]);
  return {point, model.position(model.bodies.row(body)) - point};
}

/// Whether anything fixed would lie across either spoke of a joint. If not, its two bodies only
/// hang over an edge.
bool is_severed(const Model& model, const JointRecord& joint) {
  return std::ranges::any_of(joint.bodies, [&](BodyId id) {
    const Probe spoke = spoke_of(model, joint, id);
    const Filter filter = model.bodies[model.bodies.row(id)].traits.filter;
    return is_obstructed(model.scenery, {spoke.from, 0, filter}, spoke.at(1));
  });
}

/// Replaces `worst` with any cut at a body that leaves less room.
void find_cut(const Model& model, std::uint32_t row, Cut& worst) {
  if (excess_depth(model, row, placement_of(model.bodies, model.bodies.id(row))) == 0) return;
  const double deep = -tuning::yield_depth * model.bodies.thickness(row);
  for_each_brink(model, row, 0, [&](const Brink& own) {
    if (own.gap >= deep) return;
    for_each_partner(model, row, [&](std::uint32_t other, const JointRecord& joint) {
      if (other == no_index || dot(model.position(other) - model.position(row), own.normal) <= 0 ||
          !is_severed(model, joint)) {
        return;
      }
      for_each_brink(model, other, -own.gap, [&](const Brink& theirs) {
        const double room = own.gap + theirs.gap;
        // The wheel of a cable car was set on its cable on purpose, however ill the rest fits.
        if (model.collider(other).arm() == 0 &&
            std::abs(theirs.gap) < tuning::negligible * model.bodies.thickness(other)) {
          return;
        }
        if (dot(theirs.normal, own.normal) < -tuning::gentle_bend &&
            room < std::min(deep, worst.room)) {
          worst = {own.normal, {dot(own.point, own.normal), dot(theirs.point, own.normal)}, room};
        }
      });
    });
  });
}

/// Adds the bodies that joints lead to from those in the list. `seen` gets each one's place in it.
void gather(const Model& model, std::span<std::uint32_t> seen, std::vector<Bone>& bones) {
  for (std::uint32_t place = 0; place < bones.size(); ++place) seen[bones[place].row] = place;
  for (std::uint32_t next = 0; next < bones.size(); ++next) {
    bones[next].now = placement_of(model.bodies, model.bodies.id(bones[next].row));
    for_each_partner(model, bones[next].row, [&](std::uint32_t row, const JointRecord& joint) {
      if (row == no_index || seen[row] != no_index) return;
      seen[row] = size32(bones);
      bones.push_back({row, next, &joint});
    });
  }
}

/// A mechanism, from the bodies that the world holds, or else from its heaviest.
std::vector<Bone> skeleton_of(const Model& model, std::uint32_t row,
                              std::span<std::uint32_t> seen) {
  std::vector<Bone> all{{row}};
  gather(model, seen, all);
  heap_sort(all, [&](const Bone& bone) { return model.bodies[bone.row].birth; });
  std::vector<Bone> bones;
  for (const Bone& bone : all) {
    seen[bone.row] = no_index;
    for_each_partner(model, bone.row, [&](std::uint32_t other, const JointRecord& joint) {
      if (other == no_index && (bones.empty() || bones.back().row != bone.row)) {
        bones.push_back({bone.row, no_index, &joint});
      }
    });
  }
  if (bones.empty()) {
    bones.push_back(
        std::ranges::max(all, {}, [&](const Bone& bone) { return model.bodies.mass(bone.row); }));
    bones[0].joint = nullptr;
  }
  gather(model, seen, bones);
  return bones;
}

/// The worst cut, turned so that its first side has the centre of mass.
Cut worst_cut(const Model& model, std::span<const Bone> bones) {
  Cut cut;
  for (const Bone& bone : bones) find_cut(model, bone.row, cut);
  const double middle = (cut.faces[0] + cut.faces[1]) / 2;
  double moment = 0;
  for (const Bone& bone : bones) {
    moment += (dot(bone.now.center, cut.normal) - middle) * model.bodies.mass(bone.row);
  }
  return moment > 0 ? cut.reversed() : cut;
}

/// The move that takes a body that stands so to the first side of a cut.
Precise2 way_clear(const Model& model, std::uint32_t row, const Placement& placement,
                   const Cut& cut) {
  const double beyond =
      farthest_along(collider_at(model, row, placement), cut.normal) - cut.faces[0];
  return cut.normal * -std::max(beyond, 0.0);
}

/// Moves a free mechanism as a whole to the first side of a cut, if it has room there.
bool shift_clear(Model& model, std::span<const Bone> bones, const Cut& cut) {
  Precise2 move;
  for (const Bone& bone : bones) {
    const Precise2 own = way_clear(model, bone.row, bone.now, cut);
    if (dot(own, own) > dot(move, move)) move = own;
  }
  const bool has_room = std::ranges::all_of(bones, [&](const Bone& bone) {
    return excess_depth(model, bone.row, bone.now.moved({move.x, move.y, 0}, 1)) == 0;
  });
  if (!has_room) return false;
  for (const Bone& bone : bones) move_by(model, bone.row, move);
  return true;
}

/// By how much folding opens the joints that close loops. `seen` has each body's place in the list.
double tear_of(const Model& model, std::span<const Bone> bones,
               std::span<const std::uint32_t> seen) {
  double tear = 0;
  for (const Bone& bone : bones) {
    for_each_partner(model, bone.row, [&](std::uint32_t row, const JointRecord& joint) {
      const Bone& other = bones[seen[row]];
      if (&joint == bone.joint || &joint == other.joint) return;
      const Precise2 arm = joint.state.plan.arms[joint.end_of(model.bodies.id(bone.row))];
      const Precise2 held = other.folded.point_at(other.now.arm_to(bone.now.point_at(arm)));
      const double gap = length(bone.folded.point_at(arm) - held);
      if (gap > tuning::negligible * model.bodies.thickness(row)) tear += gap;
    });
  }
  return tear;
}

/// Folds a free mechanism onto the first side of a cut, tipped by as little as makes it fit.
/// Returns whether it does.
bool tip_and_fold(const Model& model, std::vector<Bone>& bones, std::span<const std::uint32_t> seen,
                  const Cut& cut) {
  std::vector<Bone> trial = bones;
  double least = std::numeric_limits<double>::infinity();
  for (double tip = 0; tip < std::numbers::pi && least > 0; tip = next_swing(tip)) {
    Placement& first = trial[0].folded = trial[0].now.moved({0, 0, tip}, 1);
    first.center = first.center + way_clear(model, trial[0].row, first, cut);
    const double depth = fold(model, trial);
    if (const double misfit = depth + tear_of(model, trial, seen); misfit < least) {
      least = misfit;
      bones = trial;
    }
    if (bones.size() > large_island) break;  // Each try would take long.
  }
  return least == 0;
}

void turn_about_center(Model& model, std::uint32_t row, double angle) {
  BodyTable& bodies = model.bodies;
  bodies.angles[row] = static_cast<float>(wrapped(angle));
  if (!bodies.is_shaped(row)) return;
  const Precise2 arm = rotated(bodies.solid(row).center, direction(angle));
  set_pose(model, row, rounded(precise(bodies.positions[row]) - arm), bodies.angles[row]);
}

void free_mechanism(Model& model, std::uint32_t first, std::span<std::uint32_t> seen) {
  std::vector<Bone> bones = skeleton_of(model, first, seen);
  if (bones[0].joint != nullptr) {
    fold(model, bones);
  } else if (const Cut cut = worst_cut(model, bones);
             shift_clear(model, bones, cut) || (!tip_and_fold(model, bones, seen, cut) &&
                                                shift_clear(model, bones, cut.reversed()))) {
    return;
  }
  for (const auto& [row, parent, joint, now, folded] : bones) {
    move_by(model, row, folded.center - now.center);
    if (folded.angle != now.angle) turn_about_center(model, row, folded.angle);
  }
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
      const Probe spoke = spoke_of(model, joint, id);
      is_across = is_across || obstacle.distance_from(spoke.from, 0, 0) < 0;
      obstacle.sweep(spoke, 0, 0, {}, [&](const Arrival&) { is_across = true; });
    }
  });
  return is_across;
}

void free_straddlers(Model& model) {
  if (model.joints.empty() || model.scenery.solids().empty()) return;
  std::vector<std::uint32_t> seen;
  const Islands& islands = model.islands;
  // By number, since a move wakes what it lands on.
  for (std::size_t at = 0; at < islands.awake.size(); ++at) {
    const IslandSet& set = islands.sets[islands.awake[at]];
    if (set.state == SetState::awake || !set.marks.has(Marks::placed)) continue;
    for (const Member& member : set.members) {
      if (member.row == no_index || !member.marks.has(Marks::placed) ||
          (!seen.empty() && seen[member.row] != no_index) || !straddles(model, member.row)) {
        continue;
      }
      seen.resize(model.bodies.size(), no_index);
      free_mechanism(model, member.row, seen);
    }
  }
}

}  // namespace cairn
