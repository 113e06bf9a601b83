#include "contents/surfaces.hpp"

#include <algorithm>
#include <utility>

#include "angles.hpp"
#include "contents/settings.hpp"
#include "extent.hpp"

namespace cairn {
namespace {

/// The least cosine between a one-way obstacle's direction and a normal at which it is solid. At 0,
/// rounding would decide for the sides of a box; higher, and a circle slips through a corner.
constexpr double least_solid_cosine = 0.05;

RoundedBox placed(const Piece& piece, Precise2 pivot, Precise2 turn) {
  RoundedBox box = piece.box;
  box.center = pivot + rotated(piece.arm, turn);
  box.axis = rotated(piece.axis_as_added, turn);
  return box;
}

Precise2 turn_of(double angle) { return angle == 0 ? Precise2{1, 0} : direction(angle); }

}  // namespace

Surfaces& Surfaces::operator=(const Surfaces& other) {
  if (this == &other) return *this;
  enclosure = other.enclosure;
  wall_material_ = other.wall_material_;
  driven_ = other.driven_;
  if (!other.edition_) other.edition_ = std::make_shared<const bool>();
  if (std::exchange(edition_, other.edition_) != other.edition_) {
    Scenery::operator=(other);
    return *this;
  }
  for (const ObstacleId id : mobile_) {
    obstacles_[id.index] = other.obstacle(id);
    put(id, obstacle(id).pose);
    file(id);
  }
  return *this;
}

// ---- Obstacles

ObstacleId Surfaces::add(const ObstacleOptions& options, const Material& default_material) {
  std::vector<Surface> surfaces(piece_count(options.shape));
  for (Surface& surface : surfaces) surface = first_piece + piece_slots_.add().index;
  const ObstacleId id = slots_.add();
  install(id, options, surfaces);
  obstacles_[id.index].material = options.material.value_or(default_material);
  drive(id, options.velocity, options.spin);
  file(id);
  return id;
}

void Surfaces::install(ObstacleId id, const ObstacleOptions& options,
                       std::span<const Surface> surfaces) {
  obstacles_.resize(slots_.index_count());
  pieces_.resize(piece_slots_.index_count());
  const Precise2 pivot = options.pivot ? precise(*options.pivot) : center_of(options.shape);
  ObstacleRecord& record = edit(id);
  record = {.is_one_way = options.one_way.has_value(),
            .sensor = options.sensor,
            .filter = options.filter,
            .one_way = options.one_way.value_or(Vec2{}),
            .pivot = rounded(pivot),
            .has_own_pivot = options.pivot.has_value(),
            .user = options.user,
            .shape = options.shape};
  one_way_count_ += record.is_one_way ? 1 : 0;

  for (std::size_t number = surfaces.size(); number-- > 0;) {
    Piece& piece = pieces_[surfaces[number] - first_piece] = piece_of(options.shape, number);
    piece.obstacle = id.index;
    piece.next = std::exchange(record.first_piece, surfaces[number]);
    piece.arm = piece.box.center - pivot;
    piece.axis_as_added = piece.box.axis;
    record.reach = std::max(record.reach, length(piece.arm) + length(piece.box.half_size));
  }
  put(id, {pivot});
}

void Surfaces::remove(ObstacleId id) {
  set_motion(id, {}, 0);
  std::erase(mobile_, id);
  ObstacleRecord& record = edit(id);
  for_each_piece(id, [&](Surface surface) {
    (record.sensor ? sensor_index_ : solid_index_).erase(surface);
    piece_slots_.remove({surface - first_piece, generation(surface)});
  });
  one_way_count_ -= record.is_one_way ? 1 : 0;
  record = {};
  slots_.remove(id);
}

void Surfaces::drive(ObstacleId id, Vec2 velocity, float spin) {
  set_motion(id, velocity, spin);
  obstacles_[id.index].errand = Errand::none;
  obstacles_[id.index].target = {};
}

void Surfaces::stop_at(ObstacleId id, Pose target) {
  ObstacleRecord& record = obstacles_[id.index];
  if (!record.driven()) return;
  record.errand = Errand::under_way;
  record.target = target;
}

void Surfaces::set_motion(ObstacleId id, Vec2 velocity, float spin) {
  ObstacleRecord& record = obstacles_[id.index];
  const bool was_driven = record.driven();
  record.velocity = velocity;
  record.spin = spin;
  if (record.driven() == was_driven) return;
  const auto place = std::ranges::lower_bound(driven_, id);
  if (record.driven()) {
    driven_.insert(place, id);
    if (const auto at = std::ranges::lower_bound(mobile_, id); at == mobile_.end() || *at != id) {
      mobile_.insert(at, id);
      edition_.reset();
    }
  } else {
    driven_.erase(place);
    record.leash = 0;
    file(id);
  }
}

void Surfaces::put(ObstacleId id, Pose pose) {
  obstacles_[id.index].pose = pose;
  const Precise2 turn = turn_of(pose.angle);
  for_each_piece(id, [&](Surface surface) {
    pieces_[surface - first_piece].box = placed(piece(surface), pose.position, turn);
  });
}

void Surfaces::file(ObstacleId id) {
  const ObstacleRecord& record = obstacle(id);
  const float margin = static_cast<float>(std::max(record.leash, 0.0));
  for_each_piece(id, [&](Surface surface) {
    (record.sensor ? sensor_index_ : solid_index_)
        .set(surface, grown(extent(piece(surface).box), margin));
  });
}

Obstacle Surfaces::view(ObstacleId id) const {
  const ObstacleRecord& record = obstacle(id);
  return {.id = id,
          .shape = record.shape,
          .position = rounded(record.pose.position),
          .angle = static_cast<float>(record.pose.angle),
          .velocity = record.velocity,
          .spin = record.spin,
          .material = record.material,
          .pivot = record.pivot,
          .one_way = record.is_one_way ? std::optional(record.one_way) : std::nullopt,
          .sensor = record.sensor,
          .filter = record.filter,
          .user = record.user};
}

// ---- Time

void Surfaces::begin_step() {
  for (std::size_t at = driven_.size(); at-- > 0;) {
    if (obstacle(driven_[at]).errand == Errand::arrived) drive(driven_[at], {}, 0);
  }
}

void Surfaces::advance(float seconds) {
  for (const ObstacleId id : driven_) {
    ObstacleRecord& record = obstacles_[id.index];
    const Pose pose = record.pose_after(seconds);
    put(id, {pose.position, wrapped(pose.angle)});
    if (!record.sensor) record.leash -= record.top_speed() * seconds;
  }
}

void Surfaces::end_step() {
  for (const ObstacleId id : driven_) {
    ObstacleRecord& record = obstacles_[id.index];
    if (record.errand == Errand::under_way) {
      put(id, record.target);
      record.errand = Errand::arrived;
    }
    file(id);
  }
}

bool Surfaces::stay_leashed(float seconds) const {
  return std::ranges::all_of(driven_, [&](ObstacleId id) {
    const ObstacleRecord& record = obstacle(id);
    return record.sensor || record.top_speed() * seconds <= record.leash;
  });
}

void Surfaces::renew_leashes(float seconds, float least) {
  for (const ObstacleId id : driven_) {
    ObstacleRecord& record = obstacles_[id.index];
    if (record.sensor) continue;
    record.leash = record.top_speed() * seconds + least;
    file(id);
  }
}

// ---- Finding

void Surfaces::find(Bounds box, std::vector<Surface>& found) const {
  solid_index_.find(box, found);
  for (const Side side : {Side::top, Side::bottom, Side::right, Side::left}) {
    if (enclosure.reaches(side, box)) found.insert(found.begin(), static_cast<Surface>(side));
  }
}

void Surfaces::find(Bounds box, Filter filter, std::vector<Surface>& found) const {
  find(box, found);
  std::erase_if(found, [&](Surface surface) {
    return surface >= first_piece && !meets(owner(surface).filter, filter);
  });
}

// ---- One surface

bool Surfaces::is_solid_side(Surface surface, Precise2 normal, double delay) const {
  const ObstacleRecord& record = owner(surface);
  const Precise2 side = rotated(precise(record.one_way), turn_of(record.pose_after(delay).angle));
  return dot(normal, side) > least_solid_cosine * length(side);
}

Convex Surfaces::outline_after(Surface surface, double seconds) const {
  const Pose pose = owner(surface).pose_after(seconds);
  return {placed(piece(surface), pose.position, turn_of(pose.angle)), piece(surface).faces};
}

Surfaces::Course Surfaces::course(Surface surface, double seconds, double delay) const {
  if (!is_driven(surface)) return {};
  const Piece& part = piece(surface);
  const double turn = std::abs(owner(surface).spin) * seconds;
  // The piece's centre goes round the pivot, and so leaves the tangent that it starts along.
  const double arm = length(part.arm);
  const Precise2 center =
      arm == 0 ? owner(surface).pose_after(delay).position : outline(surface, delay).box.center;
  return {precise(motion(surface, center, delay).velocity) * seconds,
          turn * (length(part.box.half_size) + arm * std::min(turn, 2.0))};
}

Finish Surfaces::finish(Surface surface) const {
  if (surface >= first_piece) return finish_of(owner(surface).material);
  Material material = wall_material_;
  if (enclosure.wall(Side(surface)) == Wall::stop) {
    material.restitution = 0;
    material.absorbs = true;
  }
  return finish_of(material);
}

Party Surfaces::party(Surface surface) const {
  if (surface < first_piece) return Side(surface);
  const std::uint32_t index = piece(surface).obstacle;
  return ObstacleId{index, slots_.generation(index)};
}

}  // namespace cairn
