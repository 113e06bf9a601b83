#include "features.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "tuning.hpp"

namespace cairn {

bool is_solid(const Scenery& scenery, const Viewer& viewer, Surface surface,
              const Clearance& clearance) {
  if (!scenery.is_one_way(surface)) return true;
  if (!scenery[surface].is_solid_side(clearance.normal, viewer.time)) return false;

  const double gap = clearance.distance / viewer.radius - 1;
  if (viewer.entry == Entry::dropping) return gap > tuning::blind_travel;
  if (viewer.outside || viewer.entry == Entry::standing) return true;
  // Any more than rounding, and a jump that falls just short would land.
  const double allowed = viewer.entry == Entry::afresh ? tuning::touching_gap : 1e-4;
  return gap >= -allowed || std::ranges::any_of(viewer.slots, [&](const SurfaceSlot& slot) {
           // It may have been pressed deeper into the same obstacle, or have crossed a seam to the
           // next.
           const double deeper =
               slot.surface == surface ? tuning::swept_travel : tuning::touching_gap;
           return slot.kind == SurfaceSlot::Kind::tracking &&
                  dot(precise(slot.normal), clearance.normal) > tuning::gentle_bend &&
                  clearance.distance >=
                      std::min(slot.distance, viewer.radius) - deeper * viewer.radius;
         });
}

void Features::add(const Feature& feature) {
  // A total order, so that it does not matter in which order an index gives them.
  const auto precedes = [this](const Feature& a, const Feature& b) {
    if (a.order != b.order) return a.order < b.order;
    const auto key = [this](const Feature& one) {
      const auto [distance, normal, flat] = one.clearance;
      return std::tuple(!flat, scenery_.rank(one.surface), normal.x, normal.y);
    };
    return key(a) < key(b);
  };
  auto& features = room_.features;
  std::size_t at = size_;
  size_ = std::min(size_ + 1, features.size());
  for (; at > 0 && precedes(feature, features[at - 1]); --at) {
    if (at < size_) features[at] = features[at - 1];
  }
  if (at < size_) features[at] = feature;
}

void Features::add_walls(double within) {
  const Bounds box = around(rounded(viewer_.center), static_cast<float>(within));
  scenery_.enclosure.for_each_wall(box, [&](Side side) {
    const Clearance wall = scenery_.enclosure.clearance(side, viewer_.center, viewer_.radius);
    // A wall's contact cannot step aside, so it comes before what is flush with it.
    add({Surface::of(side), wall, wall.distance - tuning::negligible * viewer_.radius});
  });
}

void Features::add_run(Surface surface, const Frame& frame, Range run, double within) {
  scenery_[surface].contour().for_each_nearest(
      run, frame.to_local(viewer_.center), within,
      [&](const Clearance& local) { add({surface, frame.to_world(local), local.distance}); });
}

void Features::add_patches(std::span<const Patch> patches, double within) {
  for (const auto& [surface, run] : patches) {
    if (scenery_.contains(surface)) {
      add_run(surface, scenery_[surface].frame_at(viewer_.time), run, within);
    }
  }
}

void Features::add_obstacles(double within) {
  const Bounds box = extent(Probe{viewer_.center, {}, within});
  scenery_.for_each_solid(box, viewer_.filter, [&](Surface surface) {
    const Frame frame = scenery_[surface].frame_at(viewer_.time);
    scenery_[surface].contour().for_each_run(
        {frame.to_local(viewer_.center), {}, within},
        [&](Range run) { add_run(surface, frame, run, within); });
  });
}

void Features::look_ahead(std::span<const Patch> patches, Vec2 velocity, double duration) {
  const auto is_obstacle = [](const Feature& feature) { return !feature.surface.is_wall(); };
  const auto nearest = std::ranges::find_if(all(), is_obstacle);
  if (nearest == all().end() || !nearest->clearance.flat) return;
  const Feature underfoot = *nearest;
  const Precise2 normal = underfoot.clearance.normal;
  const Vec2 carried = scenery_.motion_at(underfoot.surface, viewer_.center, viewer_.time).velocity;
  const Precise2 travel = precise(velocity - carried) * duration;
  if (std::abs(cross(normal, travel)) < tuning::touching_gap * viewer_.radius) return;

  Viewer later = viewer_;
  later.center = later.center + travel;
  Features ahead(scenery_, later);
  ahead.add_patches(patches, viewer_.radius * (1 + tuning::touching_gap));

  const bool is_on_arc = scenery_[underfoot.surface].contour().bow().has_value();
  const Features present = *this;
  size_ = 0;
  for (Feature feature : present.all()) {
    // A corner stays behind the face that hides it.
    feature.order += dot(travel, feature.clearance.flat ? feature.clearance.normal : normal);
    add(feature);
  }
  for (Feature face : ahead.all()) {
    Clearance& line = face.clearance;
    line.distance -= dot(travel, line.normal);
    const bool is_joined = face.surface != underfoot.surface || !is_on_arc;
    if (is_joined && line.flat && line.distance > underfoot.clearance.distance &&
        dot(line.normal, normal) > tuning::gentle_bend && dot(travel, line.normal - normal) < 0) {
      add(face);
    }
  }
}

bool Features::hides(const Feature& near, const Feature& far) const {
  const Clearance& a = near.clearance;
  const Clearance& b = far.clearance;

  if (near.role == Feature::Role::hidden || a.distance <= 0 || sticks_out(b, a, viewer_.radius)) {
    return false;
  }
  // One-way tiles in a row are as one to a circle that is passing through them.
  if (near.role == Feature::Role::passing) return !b.flat && scenery_.is_one_way(far.surface);
  return !b.flat || scenery_.move_alike(near.surface, far.surface);
}

void Features::sift() {
  const auto is_around = [this](const Feature& feature) {
    return feature.clearance.distance <= 0 && !feature.surface.is_wall() &&
           !scenery_.is_one_way(feature.surface) &&
           scenery_[feature.surface].contour().has_inside();
  };
  if (const auto around = std::ranges::find_if(all(), is_around); around != all().end()) {
    dig_out(Feature(*around));
  }

  for (std::size_t index = 0; index < size_; ++index) {
    Feature& feature = room_.features[index];
    if (feature.surface.is_wall()) continue;
    const auto hides_it = [&](const Feature& near) { return hides(near, feature); };
    if (std::ranges::any_of(all().first(index), hides_it)) {
      feature.role = Feature::Role::hidden;
    } else if (!is_solid(scenery_, viewer_, feature.surface, feature.clearance)) {
      feature.role = Feature::Role::passing;
    }
  }
}

/// The faces between the parts of a solid mass are no way out, so they all give way to one that is.
void Features::dig_out(const Feature& around) {
  const auto is_of_the_mass = [&](const Feature& feature) {
    return !feature.surface.is_wall() && scenery_[feature.surface].contour().has_inside() &&
           scenery_[feature.surface].is_mobile() == scenery_[around.surface].is_mobile();
  };
  const std::span features(room_.features.data(), size_);
  size_ -= std::ranges::remove_if(features, is_of_the_mass).size();
  const Clearance way = way_out(scenery_, viewer_, around);
  add({around.surface, way, way.distance});
}

}  // namespace cairn
