#include "stand_ins.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "tuning.hpp"

namespace cairn {
namespace {

/// The least distance between a circle's centre and its twin's, in radii, which keeps the twin on
/// the right side of a circle that is deep inside an obstacle.
constexpr float nearest_twin = 0.5F;

void slide(const BodyArrays& bodies, const Edge& edge, Vec2 normal, float level) {
  const Vec2 offset = bodies.shift[edge.a].offset;
  const float apart =
      std::max(level + dot(normal, offset), nearest_twin * bodies.form[edge.a].radius);
  bodies.shift[edge.b].offset = offset - normal * apart;
}

/// The contact pass takes a face's course as straight. One that turns gains on a circle that slides
/// along it, and is drawn towards its pivot, by this speed over a substep.
double gain_by_turning(const ObstacleRecord& obstacle, const Viewer& viewer, Precise2 normal,
                       Vec2 velocity, float duration) {
  const double sliding =
      cross(normal, precise(velocity - obstacle.motion_at(viewer.center, viewer.time).velocity));
  const double height = dot(viewer.center - obstacle.position_at(viewer.time), normal);
  return -obstacle.spin * duration * (sliding + obstacle.spin * height / 2);
}

/// Whether a circle passes its obstacles so fast that its contacts may miss something. Nothing can
/// hide behind one convex piece that is in view.
bool needs_sweeping(const Scenery& scenery, const Viewer& viewer, std::span<const Patch> patches,
                    bool sees_one, Vec2 velocity, float duration) {
  return std::ranges::any_of(patches, [&](const Patch& patch) {
    if (!scenery.contains(patch.surface)) return false;
    const ObstacleRecord& obstacle = scenery[patch.surface];
    const bool is_plain =
        patches.size() == 1 && sees_one && obstacle.contour().is_convex() && !obstacle.one_way;
    const Vec2 travel =
        (velocity - obstacle.motion_at(viewer.center, viewer.time).velocity) * duration;
    const float limit = (is_plain ? tuning::swept_travel : tuning::blind_travel) * viewer.radius;
    return dot(travel, travel) > limit * limit;
  });
}

/// Gives the tracking slots of one circle to the features around it.
class Tracker {
 public:
  Tracker(Model& model, Batch& batch, Range slots)
      : model_(model),
        batch_(batch),
        slots_(slots),
        circle_(set_.contacts.slots[slots.begin].a),
        viewer_(viewer_of(model, batch, circle_, batch.bodies.position(circle_), batch.start)) {}

  HWY_NOINLINE void track(Batch::BandScenery& band, Placing placing) {
    Features features(scenery_, viewer_);
    if (look(features, placing)) band.swept.push_back(circle_);
    features.sift();
    if (viewer_.entry != Entry::as_before) review_entry(features.all());

    std::array<const Feature*, most_tracking_slots> chosen{};
    std::size_t count = 0;
    bool is_pressed = false;
    Marks& marks = set_.members[circle_].marks;
    if (viewer_.entry != Entry::dropping) marks.add(Marks::outside);
    for (const Feature& feature : features.all()) {
      if (feature.role == Feature::Role::passing && feature.clearance.distance < viewer_.radius) {
        marks.drop(Marks::outside);
      }
      if (feature.role != Feature::Role::solid || feature.surface.is_wall()) continue;
      if (batch_.tracks[circle_].crushed && scenery_.is_driven(feature.surface)) continue;
      if (count < slots_.size()) chosen[count++] = &feature;
      is_pressed = is_pressed ||
                   (feature.clearance.distance < (1 - tuning::yield_depth / 2) * viewer_.radius &&
                    !scenery_.is_driven(feature.surface));
    }
    if (is_pressed) band.guards.push_back({circle_, viewer_.center});
    hand_out(std::span(chosen).first(count), placing);
  }

 private:
  /// Returns whether the circle is to be swept.
  bool look(Features& features, Placing placing) const {
    const std::span patches = set_.patches_of(circle_);
    const double within = 2.0 * viewer_.radius;
    const bool is_stray = bodies_.shift[circle_].is_astray();
    if (is_stray) {
      features.add_obstacles(within);
    } else {
      features.add_patches(patches, within);
    }

    const Vec2 velocity = bodies_.forecast[circle_].velocity;
    const float duration = batch_.substep.duration;
    const bool swept =
        needs_sweeping(scenery_, viewer_, patches, !features.all().empty(), velocity, duration);
    const bool has_joins = patches.size() > 1 || patches[0].run.size() > 1;
    if (!swept && !is_stray && has_joins && placing == Placing::later) {
      features.look_ahead(patches, velocity, duration);
    }
    if (set_.members[circle_].slots.size() > slots_.size()) features.add_walls(within);
    return swept;
  }

  void review_entry(std::span<const Feature> features) {
    const bool still_dropping =
        viewer_.entry == Entry::dropping &&
        std::ranges::any_of(features, [&](const Feature& feature) {
          const auto [distance, normal, flat] = feature.clearance;
          return scenery_.is_one_way(feature.surface) &&
                 scenery_[feature.surface].is_solid_side(normal, viewer_.time) &&
                 std::abs(distance - viewer_.radius) <= tuning::blind_travel * viewer_.radius;
        });
    if (!still_dropping) model_.bodies[batch_.row(circle_)].entry = Entry::as_before;
  }

  /// The nearest feature has the first choice among the slots that held something like it.
  void hand_out(std::span<const Feature* const> features, Placing placing) {
    std::array<const Feature*, most_tracking_slots> heirs{};
    std::array<bool, most_tracking_slots> is_housed{};
    const auto slot_at = [&](std::uint32_t i) -> SurfaceSlot& {
      return set_.slots[slots_.begin + i];
    };
    for (std::size_t at = 0; at < features.size(); ++at) {
      std::uint32_t best = no_index;
      double best_cosine = tuning::gentle_bend;
      for (std::uint32_t i = 0; i < slots_.size(); ++i) {
        const double cosine = dot(precise(slot_at(i).normal), features[at]->clearance.normal);
        if (heirs[i] == nullptr && cosine > best_cosine) {
          std::tie(best, best_cosine) = std::tuple(i, cosine);
        }
      }
      if (best == no_index) continue;
      heirs[best] = features[at];
      is_housed[at] = true;
    }

    std::size_t homeless = 0;
    for (std::uint32_t i = 0; i < slots_.size(); ++i) {
      const std::uint32_t index = slots_.begin + i;
      while (homeless < features.size() && is_housed[homeless]) ++homeless;
      if (heirs[i] != nullptr) {
        hold(index, *heirs[i], false, placing);
      } else if (homeless < features.size()) {
        hold(index, *features[homeless++], true, placing);
      } else {
        let_go(index);
      }
    }
  }

  void let_go(std::uint32_t index) {
    const auto [circle, twin, lane] = set_.contacts.slots[index];
    set_.slots[index] = {.patches = set_.slots[index].patches};
    set_.contacts.switch_off(lane);
    bodies_.shift[twin] = {};
    bodies_.forecast[twin] = {};
  }

  void hold(std::uint32_t index, const Feature& feature, bool is_new, Placing placing) {
    SurfaceSlot& slot = set_.slots[index];
    Contacts& contacts = set_.contacts;
    const auto [circle, twin, lane] = contacts.slots[index];
    const ObstacleRecord& obstacle = scenery_[feature.surface];
    const auto [distance, normal, flat] = feature.clearance;
    const float radius = viewer_.radius;
    const double apart = std::max<double>(distance + radius, nearest_twin * radius);

    if (is_new) contacts.switch_on(lane, static_cast<float>(apart));
    if (placing == Placing::first || slot.surface != feature.surface) {
      const Finish& own = bodies_.finish[circle_];
      contacts.at(&Bundle::friction, lane) = std::sqrt(own.friction * obstacle.material.friction);
      contacts.at(&Bundle::rolling_resistance, lane) =
          std::max(own.rolling_resistance, obstacle.material.rolling_resistance);
    }
    slot = {slot.kind, feature.surface, slot.patches, rounded(normal),
            static_cast<float>(distance)};

    const Vec2 offset = bodies_.shift[circle_].offset;
    batch_.levels[index] = static_cast<float>(apart - dot(normal, precise(offset)));
    SurfaceMotion motion = obstacle.motion_at(viewer_.center - normal * apart, viewer_.time);
    const Vec2 velocity = bodies_.motion[circle_].velocity;
    const float duration = batch_.substep.duration;
    if (const auto chord = obstacle.chord_for({viewer_.center, precise(velocity), radius}, normal,
                                              viewer_.time, duration)) {
      motion.velocity += rounded(chord->inward * chord->speed);
    } else if (motion.spin != 0 && flat && !obstacle.contour().bow()) {
      motion.velocity +=
          rounded(normal * gain_by_turning(obstacle, viewer_, normal, velocity, duration));
    }
    if (obstacle.surface_speed != 0) motion.velocity += obstacle.belt_at(normal);

    bodies_.shift[twin].offset = offset - rounded(normal * apart);
    bodies_.forecast[twin] = {motion.velocity, motion.spin * radius};
  }

  Model& model_;
  Batch& batch_;
  const Scenery& scenery_ = model_.scenery;
  IslandSet& set_ = *batch_.set;
  const BodyArrays& bodies_ = batch_.bodies;
  Range slots_;
  std::uint32_t circle_;
  Viewer viewer_;
};

}  // namespace

void place_stand_ins(Model& model, Batch& batch, std::uint32_t band, Placing placing) {
  const IslandSet& set = *batch.set;
  Batch::BandScenery& own = batch.scenery[band];
  own.swept.clear();
  own.guards.clear();
  const Range range = set.contacts.bands[band].slots;
  const BodyArrays bodies = batch.bodies;
  const SurfaceSlot* const slots = set.slots.data();
  const Edge* const edges = set.contacts.slots.data();
  float* const levels = batch.levels.data();
  for (std::uint32_t index = range.begin; index < range.end; ++index) {
    const SurfaceSlot& slot = slots[index];
    if (slot.kind == SurfaceSlot::Kind::wall) {
      if (placing == Placing::first) {
        levels[index] = slot.distance + bodies.form[edges[index].a].radius;
      }
      slide(bodies, edges[index], slot.normal, levels[index]);
    } else if (slot.kind == SurfaceSlot::Kind::tracking) {
      const Range tracking{index, set.members[edges[index].a].slots.end};
      Tracker(model, batch, tracking).track(own, placing);
      index = tracking.end - 1;
    }
  }
}

void slide_stand_ins(const Batch& batch, std::uint32_t band) {
  const IslandSet& set = *batch.set;
  for (const std::uint32_t index : set.contacts.bands[band].slots.indices()) {
    const Vec2 normal = set.slots[index].normal;
    if (normal != Vec2{}) {
      slide(batch.bodies, set.contacts.slots[index], normal, batch.levels[index]);
    }
  }
}

}  // namespace cairn
