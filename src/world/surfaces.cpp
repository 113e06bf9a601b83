#include "surfaces.hpp"

#include <algorithm>

#include "angles.hpp"
#include "extent.hpp"
#include "settings.hpp"

namespace cairn {
namespace {

RoundedBox outline_of(const Box& box) {
  return {.centre = (precise(box.min) + precise(box.max)) * 0.5,
          .half_size = (precise(box.max) - precise(box.min)) * 0.5};
}

RoundedBox outline_of(const Segment& segment) {
  const Precise2 span = precise(segment.to) - precise(segment.from);
  const double span_length = length(span);
  return {.centre = (precise(segment.from) + precise(segment.to)) * 0.5,
          .axis = span_length > 0 ? Precise2{span.x / span_length, span.y / span_length}
                                  : Precise2{1, 0},
          .half_size = {span_length / 2, 0},
          .radius = segment.radius};
}

RoundedBox outline_of(const Disc& disc) {
  return {.centre = precise(disc.center), .half_size = {}, .radius = disc.radius};
}

}  // namespace

RoundedBox ObstacleRecord::outline_after(double seconds) const {
  RoundedBox later = outline;
  later.centre = outline.centre + precise(velocity) * seconds;
  if (spin != 0) later.axis = rotated(axis_as_added, direction(angle + spin * seconds));
  return later;
}

ObstacleId Surfaces::add(const ObstacleOptions& options, const Material& default_material) {
  const RoundedBox outline =
      std::visit([](const auto& shape) { return outline_of(shape); }, options.shape);
  obstacles_.push_back({.shape = options.shape,
                        .outline = outline,
                        .axis_as_added = outline.axis,
                        .velocity = {},
                        .material = options.material.value_or(default_material)});
  const ObstacleId id = slots_.add();
  drive(id, options.velocity, options.spin);
  return id;
}

void Surfaces::remove(ObstacleId id) {
  if (edit(id).driven()) std::erase(driven_, id);
  index_.erase(surface_of(id));
  swap_remove(obstacles_, slots_.row(id.index));
  slots_.remove(id);
}

void Surfaces::drive(ObstacleId id, Vec2 velocity, float spin) {
  ObstacleRecord& record = edit(id);
  const bool was_driven = record.driven();
  record.velocity = velocity;
  record.spin = spin;
  if (record.driven() && !was_driven) driven_.push_back(id);
  if (was_driven && !record.driven()) std::erase(driven_, id);
  record.leash = 0;
  file(id);
}

void Surfaces::file(ObstacleId id) {
  const ObstacleRecord& record = edit(id);
  index_.set(surface_of(id), grown(extent(record.outline), static_cast<float>(record.leash)));
}

Obstacle Surfaces::view(ObstacleId id) const {
  const ObstacleRecord& record = obstacle(surface_of(id));
  return {.id = id,
          .shape = record.shape,
          .position = rounded(record.outline.centre),
          .angle = static_cast<float>(record.angle),
          .velocity = record.velocity,
          .spin = record.spin,
          .material = record.material};
}

void Surfaces::advance(float seconds) {
  for (const ObstacleId id : driven_) {
    ObstacleRecord& record = edit(id);
    record.outline = record.outline_after(seconds);
    record.angle = wrapped(record.angle + double{record.spin} * seconds);
    record.leash -= record.top_speed() * seconds;
  }
}

bool Surfaces::stay_leashed(float seconds) const {
  return std::ranges::all_of(driven_, [&](ObstacleId id) {
    const ObstacleRecord& record = obstacle(surface_of(id));
    return record.top_speed() * seconds <= record.leash;
  });
}

void Surfaces::renew_leashes(float seconds, float least) {
  for (const ObstacleId id : driven_) {
    edit(id).leash = edit(id).top_speed() * seconds + least;
    file(id);
  }
}

void Surfaces::find(Bounds box, std::vector<Surface>& found) const {
  index_.find(box, found);
  const Bounds inside = enclosure.inside();
  const auto add_if = [&](bool near, Side side) {
    if (near) found.insert(found.begin(), static_cast<Surface>(side));
  };
  add_if(box.max.y >= inside.max.y, Side::top);
  add_if(box.min.y <= inside.min.y, Side::bottom);
  add_if(box.max.x >= inside.max.x, Side::right);
  add_if(box.min.x <= inside.min.x, Side::left);
}

Finish Surfaces::finish(Surface surface) const {
  if (surface >= first_obstacle) return finish_of(obstacle(surface).material);
  Material material = wall_material_;
  if (enclosure.wall(Side(surface)) == Wall::stop) {
    material.restitution = 0;
    material.absorbs = true;
  }
  return finish_of(material);
}

Party Surfaces::party(Surface surface) const {
  if (surface < first_obstacle) return Side(surface);
  return slots_.ids()[slots_.row(surface - first_obstacle)];
}

std::uint32_t Surfaces::generation(Surface surface) const {
  if (surface < first_obstacle) return 0;
  return slots_.ids()[slots_.row(surface - first_obstacle)].generation;
}

}  // namespace cairn
