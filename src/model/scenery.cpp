#include "scenery.hpp"

#include <algorithm>
#include <utility>

#include "settings.hpp"

namespace cairn {
namespace {

Bounds extent_at(const ObstacleRecord& record, double time) {
  return extent(record.frame_at(time).to_world(record.contour().box()));
}

Bounds swept_in(const ObstacleRecord& record, double duration) {
  if (record.spin == 0) return joined(extent_at(record, 0), extent_at(record, duration));
  const double reach = record.figure->arm + record.contour().box().radius;
  const auto circle_at = [&](double time) -> Bounds {
    const Precise2 pivot = record.position_at(time);
    return {rounded(pivot - Precise2{reach, reach}), rounded(pivot + Precise2{reach, reach})};
  };
  return joined(circle_at(0), circle_at(duration));
}

/// Puts a handle into a sorted list or takes it out, and returns whether that changed the list.
bool enrol(std::vector<ObstacleId>& list, ObstacleId id, bool belongs) {
  const auto place = std::ranges::lower_bound(list, id);
  if ((place != list.end() && *place == id) == belongs) return false;
  static_cast<void>(belongs ? list.insert(place, id) : list.erase(place));
  return true;
}

}  // namespace

ObstacleRecord record_of(const ObstacleOptions& options, std::shared_ptr<const Figure> figure,
                         const Material& default_material) {
  const Precise2 position = options.position ? precise(*options.position) : figure->pivot;
  return {.filter = options.filter,
          .material = options.material.value_or(default_material),
          .figure = std::move(figure),
          .pose = {position, wrapped(options.angle)},
          .velocity = options.velocity,
          .spin = options.spin,
          .sensor = options.sensor || options.field,
          .one_way = options.one_way,
          .user = options.user,
          .surface_speed = options.surface_speed,
          .kick = options.kick,
          .field = options.field};
}

Scenery& Scenery::operator=(const Scenery& other) {
  if (this == &other) return *this;
  enclosure = other.enclosure;
  wall_material_ = other.wall_material_;
  driven_ = other.driven_;
  if (std::exchange(edition_, other.edition_) != other.edition_) {
    stock_ = other.stock_;
    return *this;
  }
  for (const ObstacleId id : stock_.mobile) {
    stock_.records[id.index] = other[id];
    file(id, other[id].swept);
  }
  return *this;
}

// ---- Changing

ObstacleId Scenery::add(const ObstacleOptions& options, const Material& default_material) {
  ObstacleRecord record = record_of(
      options, std::make_shared<const Figure>(options.shape, options.pivot), default_material);
  record.birth = stock_.next_birth++;
  const ObstacleId id = stock_.slots.add();
  install(id, record);
  return id;
}

void Scenery::replace(ObstacleId id, const ObstacleRecord& record) {
  uninstall(id);
  install(id, record);
}

void Scenery::restore(Slots<ObstacleId> slots, std::span<const ObstacleRecord> records,
                      std::uint64_t next_birth) {
  stock_.next_birth = next_birth;
  stock_.slots = std::move(slots);
  edition_ = std::make_shared<const bool>();
  for (std::size_t row = 0; row < records.size(); ++row) {
    install(stock_.slots.ids()[row], records[row]);
  }
}

void Scenery::install(ObstacleId id, const ObstacleRecord& record) {
  stock_.records.resize(slots().index_count());
  stock_.kick_count += record.kick != 0 ? 1 : 0;
  edit(id) = record;
  note_motion(id);
}

void Scenery::uninstall(ObstacleId id) {
  enrol(driven_, id, false);
  enrol(stock_.mobile, id, false);
  ((*this)[id].sensor ? stock_.sensors : stock_.solids).erase(id.index);
  stock_.fields.erase(id.index);
  stock_.kick_count -= (*this)[id].kick != 0 ? 1 : 0;
  edit(id) = {};
}

void Scenery::remove(ObstacleId id) {
  uninstall(id);
  stock_.slots.remove(id);
}

void Scenery::drive(ObstacleId id, Vec2 velocity, float spin) {
  ObstacleRecord& record = stock_.records[id.index];
  record.velocity = velocity;
  record.spin = spin;
  record.move = Move::none;
  record.target = {};
  note_motion(id);
}

void Scenery::stop_at(ObstacleId id, Pose target) {
  ObstacleRecord& record = stock_.records[id.index];
  if (!record.driven()) return;
  record.move = Move::under_way;
  record.target = target;
}

void Scenery::set_filter(ObstacleId id, Filter filter) {
  edit(id).filter = filter;
  file(id, (*this)[id].swept);
}

ObstacleRecord& Scenery::edit(ObstacleId id) {
  if (edition_.use_count() != 1) edition_ = std::make_shared<const bool>();
  return stock_.records[id.index];
}

void Scenery::note_motion(ObstacleId id) {
  ObstacleRecord& record = stock_.records[id.index];
  record.turn = record.pose.angle == 0 ? Precise2{1, 0} : direction(record.pose.angle);
  const RoundedBox& box = record.contour().box();
  const bool is_peg = record.contour().is_disc() && !record.is_lively() && !record.one_way;
  record.peg = {rounded(record.frame_at(0).to_world(box.center)),
                is_peg ? static_cast<float>(box.radius) : 0};
  enrol(driven_, id, record.driven());
  if (record.driven() && enrol(stock_.mobile, id, true)) edit(id);
  file(id, extent_at(record, 0));
}

void Scenery::file(ObstacleId id, Bounds box) {
  ObstacleRecord& record = stock_.records[id.index];
  record.swept = box;
  (record.sensor ? stock_.sensors : stock_.solids).set(id.index, box, record.filter);
  if (record.field) stock_.fields.set(id.index, box, record.filter);
}

// ---- Time

void Scenery::begin_step(float duration) {
  for (std::size_t at = driven_.size(); at-- > 0;) {
    const ObstacleId id = driven_[at];
    const ObstacleRecord& record = (*this)[id];
    if (record.move == Move::arrived) {
      drive(id, {}, 0);
    } else if (const Bounds box = swept_in(record, duration); box != record.swept) {
      file(id, box);
    }
  }
}

void Scenery::end_step(float duration) {
  for (const ObstacleId id : driven_) {
    ObstacleRecord& record = stock_.records[id.index];
    record.was_driven = record.is_mobile();
    if (record.move == Move::under_way) {
      record.pose = record.target;
      record.move = Move::arrived;
      note_motion(id);
    } else {
      record.pose = {record.position_at(duration),
                     wrapped(record.pose.angle + double{record.spin} * duration)};
      if (record.spin != 0) record.turn = direction(record.pose.angle);
    }
  }
}

// ---- Reading

Obstacle Scenery::view(ObstacleId id) const {
  const ObstacleRecord& record = (*this)[id];
  return {.id = id,
          .shape = record.figure->shape,
          .position = rounded(record.pose.position),
          .angle = static_cast<float>(record.pose.angle),
          .velocity = record.velocity,
          .spin = record.spin,
          .material = record.material,
          .pivot = rounded(record.figure->pivot),
          .one_way = record.one_way,
          .sensor = record.sensor,
          .filter = record.filter,
          .user = record.user,
          .surface_speed = record.surface_speed,
          .kick = record.kick,
          .field = record.field};
}

bool Scenery::move_alike(Surface one, Surface other) const {
  if (!is_driven(one) || !is_driven(other)) return is_driven(one) == is_driven(other);
  const ObstacleRecord& a = (*this)[one];
  const ObstacleRecord& b = (*this)[other];
  return a.velocity == b.velocity && a.spin == b.spin &&
         (a.spin == 0 || a.pose.position == b.pose.position);
}

Finish Scenery::finish(Surface surface) const {
  if (!surface.is_wall()) return finish_of((*this)[surface].material);
  Material material = wall_material_;
  if (enclosure.wall(surface.side()) == Wall::stop) {
    material.restitution = 0;
    material.absorbs = true;
  }
  return finish_of(material);
}

}  // namespace cairn
