// The contents from bytes. A checksum proves only that a file is as it was made, so everything that
// the engine relies on is checked here.
#include <algorithm>
#include <numbers>
#include <string>
#include <utility>

#include "cairn/snapshot.hpp"
#include "calls/validation.hpp"
#include "saving/archivist.hpp"
#include "saving/fields.hpp"

namespace cairn {
namespace {

/// Marks an index, and returns whether it is in range and was not marked before.
bool claim(std::vector<bool>& taken, std::uint32_t index) {
  if (index >= taken.size() || taken[index]) return false;
  taken[index] = true;
  return true;
}

bool is_angle(double angle) { return std::abs(angle) <= std::numbers::pi_v<float>; }

/// Walls and rounding can leave a circle a little beyond what a caller could ask for.
bool moves_in_range(const Circle& circle) {
  return first_failure(validate_quantity("", circle.position / 2),
                       validate_quantity("", circle.velocity / 2),
                       validate_quantity("", circle.spin / 2))
      .ok();
}

/// Nothing stops an obstacle, but at the highest speed this is billions of years away.
bool is_reachable(const Pose& pose) {
  constexpr double farthest = 1e30;
  return std::abs(pose.position.x) + std::abs(pose.position.y) <= farthest && is_angle(pose.angle);
}

CircleOptions options_of(const Circle& circle, const Traits& traits) {
  return {.radius = circle.radius,
          .density = circle.density,
          .kind = circle.kind,
          .material = circle.material,
          .gravity_scale = traits.gravity_scale,
          .drag = traits.drag};
}

ObstacleOptions options_of(const ObstacleRecord& record) {
  return {.shape = record.shape,
          .velocity = record.velocity,
          .spin = record.spin,
          .material = record.material,
          .pivot = record.has_own_pivot ? std::optional(record.pivot) : std::nullopt,
          .one_way = record.is_one_way ? std::optional(record.one_way) : std::nullopt,
          .sensor = record.sensor,
          .filter = record.filter,
          .user = record.user};
}

LinkOptions options_of(const LinkRecord& record) {
  return {.type = record.tie.type,
          .a = record.circles[0],
          .b = record.is_fixed() ? LinkEnd(record.point) : LinkEnd(record.circles[1]),
          .frequency = record.tie.frequency,
          .damping = record.tie.damping};
}

void start_afresh(Contents& contents) {
  Circles& circles = contents.circles;
  for (std::uint32_t row = 0; row < circles.size(); ++row) {
    circles.restart_timer(row);
    if (circles.asleep(row)) continue;
    circles.details[row].placed = true;
    contents.islands.arrivals.circles.push_back(circles.id(row));
  }
  contents.arena_is_stale = true;
}

}  // namespace

Status Archivist::read(const detail::Envelope::Opened& file, Machine& machine, Contents& contents) {
  const auto& [world, solver] = file.parts;
  const bool exact = file.rules_version == rules_version() && !solver.empty();
  Source in{Reader(world), Reader(exact ? solver : solver.first(0)), exact};
  read_settings(in, contents);
  if (in.ok()) read_circles(in, contents.circles);
  if (in.ok()) read_obstacles(in, contents.surfaces);
  if (in.ok()) read_islands(in, contents.circles, contents.islands);
  if (in.ok()) read_links(in.world, contents.circles, contents.links);
  if (in.ok()) in.world(contents.sensed);

  if (!in.exact) {
    start_afresh(contents);
  } else if (in.ok()) {
    in.solver(contents.pace, contents.easing, contents.arena_is_stale);
    in.solver.require(contents.pace.is_sound(), "its number of substeps is out of range");
    read_arena(in.solver, machine, contents);
    for (std::uint32_t row = 0; row < contents.circles.size() && in.ok(); ++row) {
      in.solver.require(moves_in_range(contents.arena.view(contents.circles, row)),
                        "a body is out of range");
    }
  }
  if (in.ok()) {
    in.world.require(in.world.finished() && in.solver.finished(), "it holds more than it lists");
  }
  if (in.ok()) return {};
  const std::string_view fault = in.world.ok() ? in.solver.fault() : in.world.fault();
  return detail::snapshot_envelope.refuse(std::string("is damaged: ").append(fault));
}

template <class Id>
void Archivist::read_slots(Reader& in, Slots<Id>& slots) {
  slots.slots_.resize(in.count());
  for (auto& slot : slots.slots_) in(slot.generation);
  const auto live = in.next<std::vector<std::uint32_t>>();
  in(slots.free_);

  std::vector<bool> taken(slots.index_count());
  const auto is_new = [&](std::uint32_t index) {
    return claim(taken, index) && slots.generation(index) != 0;
  };
  if (!in.require(std::ranges::all_of(live, is_new) && std::ranges::all_of(slots.free_, is_new),
                  "a handle is out of range, or is listed twice")) {
    return;
  }
  for (const std::uint32_t index : live) {
    slots.slots_[index].row = size32(slots.ids_);
    slots.ids_.push_back({index, slots.generation(index)});
  }
}

void Archivist::read_settings(Source& in, Contents& contents) {
  const auto settings = in.world.next<Settings>();
  const auto bounds = in.world.next<std::optional<Bounds>>();
  const auto walls = in.world.next<Walls>();
  const WorldOptions options{.gravity = settings.gravity,
                             .bounds = bounds,
                             .material = settings.material,
                             .impact_velocity = settings.impact_velocity};
  const bool has_pace =
      settings.step_duration >= 1 / highest_hz && settings.step_duration <= 1 / lowest_hz;
  if (!in.world.require(has_pace && validate(options).ok(), "a setting is out of range")) return;
  contents.begin(settings, Enclosure(bounds, walls));
  in.world(contents.has_pair_rule, contents.step_count);
}

void Archivist::read_circles(Source& in, Circles& circles) {
  Slots<CircleId> slots;
  read_slots(in.world, slots);
  const auto next_birth = in.world.next<std::uint64_t>();
  for (std::uint32_t row = 0; row < slots.ids().size() && in.ok(); ++row) {
    Circle circle;
    const auto birth = in.world.next<std::uint64_t>();
    in.world(circle.position, circle.radius, circle.velocity, circle.angle, circle.spin,
             circle.density, circle.kind, circle.material);
    const Traits traits = in.world.next<std::optional<Traits>>().value_or(Traits{});
    const CircleOptions options = options_of(circle, traits);
    in.world.require(validate(options).ok() && is_angle(circle.angle) && moves_in_range(circle),
                     "a circle is out of range");

    circles.add(options, {});
    circles.births[row] = birth;
    circles.positions[row] = circle.position;
    circles.angles[row] = circle.angle;
    circles.traits.set(row, traits);
    CircleDetail& detail = circles.details[row];
    detail.velocity = circle.velocity;
    detail.spin = circle.spin;
    in.world(detail.entry);
    if (in.exact) {
      in.solver(detail.residual, detail.placed, detail.struck_until, detail.threshold,
                circles.watches[row]);
    }
  }
  if (in.ok()) circles.slots = std::move(slots);
  circles.next_birth = next_birth;
}

void Archivist::read_obstacles(Source& in, Surfaces& surfaces) {
  read_slots(in.world, surfaces.slots_);
  if (in.exact) read_slots(in.solver, surfaces.piece_slots_);
  Slots<PieceId>& piece_slots = surfaces.piece_slots_;
  std::vector<bool> taken(piece_slots.index_count());
  std::size_t piece_total = 0;
  const auto next_piece = [&]() -> Surface {
    ++piece_total;
    if (!in.exact) return first_piece + piece_slots.add().index;
    const std::uint32_t index = in.solver.next<Surface>() - first_piece;
    in.solver.require(claim(taken, index) && piece_slots.row(index) != no_index,
                      "an obstacle's piece is missing");
    return first_piece + index;
  };

  std::vector<Surface> pieces;
  for (const ObstacleId id : surfaces.slots().ids()) {
    const auto saved = in.world.next<ObstacleRecord>();
    const ObstacleOptions options = options_of(saved);
    const double leash = in.exact ? in.solver.next<double>() : 0;
    if (!in.world.require(
            validate(options).ok() && is_reachable(saved.pose) && is_reachable(saved.target),
            "an obstacle is out of range")) {
      return;
    }
    pieces.resize(piece_count(options.shape));
    std::ranges::generate(pieces, next_piece);
    if (!in.ok()) return;

    surfaces.install(id, options, pieces);
    surfaces.put(id, saved.pose);
    surfaces.drive(id, saved.velocity, saved.spin);
    ObstacleRecord& record = surfaces.obstacles_[id.index];
    record.material = saved.material;
    record.errand = saved.errand;
    record.target = saved.target;
    record.leash = leash;
    surfaces.file(id);
  }
  in.solver.require(piece_total == piece_slots.ids().size(), "a piece has no obstacle");
}

void Archivist::read_islands(Source& in, Circles& circles, Islands& islands) {
  const std::uint32_t count = in.world.count();
  for (std::uint32_t index = 0; index < count && in.ok(); ++index) {
    Islands::Island& island = islands.islands_.emplace_back();
    for (const CircleId id : in.world.next<std::vector<CircleId>>()) {
      if (!in.world.require(circles.slots.contains(id) && !circles.asleep(circles.row(id)),
                            "a sleeper is missing, or is listed twice")) {
        return;
      }
      islands.add(index, circles, circles.row(id));
    }
    if (in.exact) in.solver(island.contacts, island.substeps);
  }
  in.world(islands.free_, islands.woken);
  if (in.exact) in.solver(islands.arrivals);

  std::vector<bool> taken(islands.islands_.size());
  for (const std::uint32_t index : islands.free_) {
    in.world.require(claim(taken, index) && islands.islands_[index].circles.empty(),
                     "an island is both in use and not");
  }
}

void Archivist::read_links(Reader& in, const Circles& circles, Links& links) {
  read_slots(in, links.slots_);
  const auto island_of = [&](CircleId id) { return circles.details[circles.row(id)].island; };
  for (const LinkId id : links.slots().ids()) {
    const auto record = in.next<LinkRecord>();
    const CircleId a = record.circles[0];
    const CircleId b = record.is_fixed() ? a : record.circles[1];
    if (!in.require(circles.slots.contains(a) && circles.slots.contains(b),
                    "a link's circle is missing") ||
        !in.require(island_of(a) == island_of(b), "linked circles do not sleep together") ||
        !in.require(
            validate(options_of(record)).ok() && record.tie.length >= 0 && record.tie.rest >= 0,
            "a link is out of range")) {
      return;
    }
    links.install(id, record);
  }
}

}  // namespace cairn
