// The part of foresight that finds which walls and obstacles a path will run into.
#include <algorithm>
#include <limits>

#include "foresight.hpp"
#include "foresight_shapes.hpp"
#include "stand_ins.hpp"
#include "sweep.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// One body's path from now to the end of its substep, and the hits that it may have.
class SceneryPath {
 public:
  SceneryPath(const Outlook& outlook, Batch& batch, std::uint32_t body, std::uint32_t struck)
      : outlook_(outlook), batch_(batch), body_(body), struck_(struck), path_(batch.path(body)) {
    const Precise2 from = path_.position(batch.remaining(now_));
    probe_ = {from, path_.end - from, batch.bodies.form[body].radius};
  }

  /// Lists the hits that it may have, and schedules those that are real and come first.
  HWY_NOINLINE void foresee() {
    try_scenery();
    Marks& marks = batch_.set->members[body_].marks;
    if (entry_time_ <= batch_.end && marks.has(Marks::outside) &&
        std::ranges::none_of(outlook_.candidates,
                             [&](const Hit& hit) { return hit.time <= entry_time_; })) {
      marks.drop(Marks::outside);
      try_scenery();
    }
    schedule();
  }

 private:
  void try_scenery() {
    outlook_.candidates.clear();
    if (batch_.tracks[body_].stray != no_index) {
      try_all();
    } else {
      try_listed();
    }
  }

  void try_listed() {
    for (const std::uint32_t index : set_.members[body_].slots.indices()) {
      const SurfaceSlot& slot = set_.slots[index];
      if (slot.kind == SurfaceSlot::Kind::wall) try_wall(slot.surface.side());
      if (slot.kind == SurfaceSlot::Kind::peg) {
        const Form& form = batch_.bodies.form[set_.contacts.slots[index].b];
        try_peg(slot.surface, {form.anchor, form.radius});
      }
    }
    for (const Patch& patch : set_.patches_of(body_)) {
      if (scenery_.contains(patch.surface)) try_obstacle(patch.surface, patch.run);
    }
  }

  void try_all() {
    const Bounds box = extent(probe_);
    scenery_.enclosure.for_each_wall(box, [&](Side side) { try_wall(side); });
    if (!scenery_.solids().may_intersect(box)) return;
    scenery_.for_each_solid(box, viewer_at(0).filter,
                            [&](Surface surface) { try_obstacle(surface, {}); });
  }

  /// Schedules the first hit that is real, and any others of the same moment.
  void schedule() {
    std::vector<Hit>& hits = outlook_.candidates;
    if (hits.size() > 1) {
      heap_sort(hits, [&](const Hit& hit) {
        return std::tuple(hit.time, scenery_.rank(hit.surface), hit.normal.x, hit.normal.y,
                          hit.done);
      });
    }
    std::optional<double> first;
    for (Hit& hit : hits) {
      if (first && (hit.time - *first) * hit.closing_speed > tuning::negligible * probe_.radius) {
        continue;
      }
      // Until it is scheduled, `done` marks a corner.
      if (std::exchange(hit.done, false) && is_hidden(hit)) continue;
      first = first.value_or(hit.time);
      outlook_.agenda.schedule(hit);
    }
  }

  [[nodiscard]] double time_of(double share) const {
    return std::min(now_ + (batch_.end - now_) * share, batch_.end);
  }

  [[nodiscard]] Viewer viewer_at(double share) const {
    return viewer_of(outlook_.model, batch_, body_, probe_.at(share), time_of(share));
  }

  void try_wall(Side side) {
    const auto [distance, normal, flat] =
        scenery_.enclosure.clearance(side, probe_.from, static_cast<float>(probe_.radius));
    const double closing = -dot(probe_.travel, normal);
    const double gap = distance - probe_.radius;
    if (closing <= 0 || gap > closing) return;
    consider(Surface::of(side),
             {std::max(gap / closing, 0.0), {std::min(distance, probe_.radius), normal}});
  }

  void try_peg(Surface surface, Disc peg) {
    const Precise2 offset = probe_.from - precise(peg.center);
    const auto share = sweep_to_circle(offset, offset + probe_.travel, probe_.radius + peg.radius);
    if (!share) return;
    const Precise2 away = offset + probe_.travel * *share;
    const double distance = length(away);
    consider(surface, {*share, {distance - peg.radius, away * (1 / distance)}});
  }

  void try_obstacle(Surface surface, std::optional<Range> run) {
    const ObstacleRecord& obstacle = scenery_[surface];
    if (obstacle.is_peg()) return try_peg(surface, obstacle.peg);
    const Track& track = batch_.tracks[body_];
    if (obstacle.driven() && track.crushed) return;
    obstacle.sweep(probe_, now_, batch_.end, run, [&](const Arrival& arrival) {
      if (!obstacle.one_way ||
          is_solid(scenery_, viewer_at(arrival.time), surface, arrival.clearance)) {
        consider(surface, arrival);
      } else {
        entry_time_ = std::min(entry_time_, time_of(arrival.time));
      }
    });
    // A sweep of an obstacle that whirls is dear.
    if (obstacle.spin != 0 && track.hits != 0) {
      batch_.budget_of(body_).hits +=
          static_cast<std::uint32_t>(obstacle.legs_of(probe_, now_, batch_.end)) / 2;
    }
  }

  /// The slot that has this surface, or one like it, and how like it is.
  [[nodiscard]] std::pair<std::uint32_t, double> slot_for(Surface surface, Precise2 normal) const {
    std::pair<std::uint32_t, double> best{no_index, tuning::gentle_bend};
    for (const std::uint32_t index : set_.members[body_].slots.indices()) {
      const SurfaceSlot& slot = set_.slots[index];
      if (slot.kind != SurfaceSlot::Kind::tracking && slot.surface == surface) return {index, 1};
      const double cosine = dot(precise(slot.normal), normal);
      if (!surface.is_wall() && cosine > best.second) best = {index, cosine};
    }
    return best;
  }

  void consider(Surface surface, const Arrival& arrival) {
    const auto [distance, normal, flat] = arrival.clearance;
    const auto [slot, cosine] = slot_for(surface, normal);
    const BodyRef self{batch_.number, body_};
    Hit hit{.time = time_of(arrival.time),
            .a = self,
            .b = self,
            .surface = surface,
            .normal = rounded(normal * -1),
            .lane = slot != no_index ? set_.contacts.slots[slot].lane : no_index,
            .with = Hit::With::surface};
    const Vec2 velocity = path_.velocity(batch_.remaining(hit.time)) -
                          scenery_.motion_at(surface, probe_.at(arrival.time), hit.time).velocity;
    hit.closing_speed = dot(velocity, hit.normal);

    // A contact knows one tangent. What lies beyond it at any angle, it would let the circle into.
    const bool must = slot == no_index || hit.lane == struck_ || cosine < 1 - 1e-5;
    if (!matters(outlook_, hit, static_cast<float>(probe_.radius), must)) return;

    // It glances, by no more than a bend that a seam may have, off the like of what it was on.
    const Track& track = batch_.tracks[body_];
    const bool was_in_touch =
        (track.hits != 0 && track.partner == batch_.row(body_)) ||
        (slot != no_index && set_.slots[slot].kind == SurfaceSlot::Kind::tracking &&
         set_.slots[slot].distance < (1 + tuning::touching_gap) * probe_.radius);
    hit.sliding = was_in_touch && hit.closing_speed * hit.closing_speed <
                                      2 * tuning::negligible * dot(velocity, velocity);
    hit.done = !flat && !scenery_[surface].contour().is_disc();
    outlook_.candidates.push_back(hit);
  }

  [[nodiscard]] bool is_hidden(const Hit& hit) const {
    Features features(scenery_,
                      viewer_at(batch_.end > now_ ? (hit.time - now_) / (batch_.end - now_) : 0));
    const double within = probe_.radius * (1 + tuning::negligible);
    features.add_walls(within);
    features.add_obstacles(within);
    features.sift();

    const auto cosine = [&](const Feature& feature) {
      return -dot(feature.clearance.normal, precise(hit.normal));
    };
    const auto found = std::ranges::find_if(features.all(), [&](const Feature& feature) {
      return feature.surface == hit.surface && cosine(feature) > tuning::gentle_bend;
    });
    if (found == features.all().end() || found->role != Feature::Role::hidden) return false;

    // On the very seam, the face that hides it may be out of the sweep's way by a hair.
    return std::ranges::none_of(features.all(), [&](const Feature& face) {
      return face.role == Feature::Role::solid && cosine(face) > 1 - 1e-9;
    });
  }

  const Outlook& outlook_;
  Batch& batch_;
  const Scenery& scenery_ = outlook_.model.scenery;
  const IslandSet& set_ = *batch_.set;
  const double now_ = outlook_.agenda.now;
  std::uint32_t body_;
  std::uint32_t struck_;
  Path path_;
  Probe probe_;
  double entry_time_ = std::numeric_limits<double>::infinity();  ///< Into a one-way obstacle.
};

}  // namespace

void foresee_scenery(const Outlook& outlook, Batch& batch, std::uint32_t body,
                     std::uint32_t struck) {
  if (batch.set->is_shaped(body)) {
    return foresee_shape_and_scenery(outlook, {batch.number, body}, Cause::path);
  }
  const Track& track = batch.tracks[body];
  if (track.stray == no_index && batch.set->members[body].slots.empty()) return;
  if (track.stalled || outlook.referee.is_consumed(batch.row(body))) return;

  SceneryPath(outlook, batch, body, struck).foresee();
}

}  // namespace cairn
