// What is first in the way of a ray or a swept circle.
#include <algorithm>
#include <tuple>

#include "features.hpp"
#include "probes.hpp"
#include "queries.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// A swept circle that starts this many radii inside a one-way obstacle is passing through it, as
/// `Cast` says. One that is less deep in a surface starts on it.
constexpr double passing_depth = 0.05;

/// Keeps the first of the hits that it is shown, in whatever order and however often.
class Race {
 public:
  /// What does not stick out of a `footing`, which is a surface that the probe starts on, is
  /// passed.
  Race(const Model& model, const Probe& probe, const QueryFilter& filter,
       std::optional<Clearance> footing)
      : model_(model), probe_(probe), filter_(filter), footing_(footing) {}

  [[nodiscard]] std::optional<Arrival> first() const {
    return leader_ ? std::optional(leader_->arrival) : std::nullopt;
  }

  [[nodiscard]] bool counts(const Arrival& hit) const {
    if (!footing_) return true;
    const Precise2 normal = footing_->normal;
    const Clearance there{footing_->distance + dot(probe_.travel, normal) * hit.time, normal};
    return sticks_out(hit.clearance, there, probe_.radius);
  }

  /// The time after which nothing can win.
  [[nodiscard]] const double& deadline() const { return deadline_; }

  void try_body(std::uint32_t row) {
    const BodyTable& bodies = model_.bodies;
    if (row == no_index || !admits(filter_, bodies, row)) return;
    const auto hit = bodies.is_shaped(row)
                         ? arrival_at(bodies.solid(row).hulls, bodies.frame(row))
                         : arrival(probe_, {disc_at(bodies.positions[row], bodies.radii[row])});
    if (hit) enter({*hit, {}, bodies.id(row)});
  }

  /// `search(box, visit)` goes through the members in a grid.
  void try_grid(const RowGrid& grid, auto search) {
    if (grid.levels.empty()) return;
    const double row_height = 1 / grid.levels.back().rows_per_unit;
    for_each_stretch(probe_, grid.extent, 4 * row_height, size32(grid.order) / 8, deadline_,
                     [&](Bounds box) {
                       search(box, [&](Place place) {
                         try_body(model_.islands.row_at(place));
                         return true;
                       });
                     });
  }

  void try_obstacle(ObstacleId id) {
    const ObstacleRecord& obstacle = model_.scenery[id];
    if (!admits(filter_, obstacle.filter)) return;
    const auto offer = [&](const std::optional<Arrival>& hit) {
      if (hit && hit->time <= deadline_ && !(obstacle.one_way && passes(obstacle, *hit))) {
        enter({*hit, Surface::of(id)});
      }
    };
    if (const Compound* cut = obstacle.contour().cut()) {
      return offer(arrival_at(*cut, obstacle.frame_at(0)));
    }
    for_each_piece(obstacle, probe_, [&](const Convex& piece) { offer(arrival(probe_, piece)); });
  }

  void try_wall(Side side, Precise2 normal, float place) {
    const double distance = dot(probe_.from, normal) - place * (normal.x + normal.y);
    const double gap = distance - probe_.radius;
    const double approach = -dot(probe_.travel, normal);
    if (gap > 0 ? gap > approach : !probe_.presses_on(normal)) return;
    enter({{gap > 0 ? gap / approach : 0, {std::min(distance, probe_.radius), normal}},
           Surface::of(side)});
  }

  [[nodiscard]] std::optional<CastHit> winner() const {
    if (!leader_) return std::nullopt;
    const auto [time, clearance] = leader_->arrival;
    const Precise2 point = probe_.at(time) - clearance.normal * clearance.distance;
    const Surface surface = leader_->surface;
    return CastHit{.other = surface.exists() ? surface.party() : Party(leader_->circle),
                   .fraction = static_cast<float>(time),
                   .position = rounded(probe_.at(time)),
                   .point = rounded(point),
                   .normal = rounded(clearance.normal),
                   .velocity = surface.exists()
                                   ? model_.scenery.motion_at(surface, point, 0).velocity +
                                         model_.scenery.belt_at(surface, clearance.normal)
                                   : velocity_at(model_.bodies.row(leader_->circle), point)};
  }

 private:
  struct Runner {
    Arrival arrival;
    Surface surface{};
    CircleId circle{};

    /// Of those that the probe starts in, the deepest wins.
    [[nodiscard]] auto rank() const {
      return std::tuple(arrival.time, arrival.clearance.distance, surface.exists(), surface.number,
                        circle);
    }
  };

  [[nodiscard]] std::optional<Arrival> arrival_at(const Compound& hulls, const Frame& frame) const {
    std::optional<Arrival> hit = hulls.arrival_of(frame.to_local(probe_), [&](const Arrival& own) {
      return counts({own.time, frame.to_world(own.clearance)});
    });
    if (hit) hit->clearance = frame.to_world(hit->clearance);
    return hit;
  }

  [[nodiscard]] Vec2 velocity_at(std::uint32_t row, Precise2 point) const {
    return model_.bodies.is_shaped(row) ? rounded(model_.collider(row).flight.velocity_at(point))
                                        : model_.velocity(row);
  }

  void enter(const Runner& runner) {
    if ((leader_ && !(runner.rank() < leader_->rank())) || !counts(runner.arrival)) return;
    leader_ = runner;
    deadline_ = runner.arrival.time;
  }

  /// Visits the pieces beside a probe, where they are in the world.
  static void for_each_piece(const ObstacleRecord& obstacle, const Probe& probe,
                             FunctionRef<void(const Convex&)> visit) {
    const Frame frame = obstacle.frame_at(0);
    obstacle.contour().for_each_run(frame.to_local(probe), [&](Range run) {
      for (const std::uint32_t number : run.indices()) {
        const Convex piece = obstacle.contour().piece(number);
        visit({frame.to_world(piece.box), piece.faces});
      }
    });
  }

  /// Whether a one-way obstacle lets this hit through.
  [[nodiscard]] bool passes(const ObstacleRecord& obstacle, const Arrival& hit) const {
    const Clearance& corner = hit.clearance;
    if (corner.distance < (1 - passing_depth) * probe_.radius ||
        !obstacle.is_solid_side(corner.normal, 0)) {
      return true;
    }
    if (corner.flat || obstacle.contour().is_disc()) return false;

    // One-way tiles in a row are as one: a circle that is passing through one misses the next.
    const Probe there{probe_.at(hit.time), {}, probe_.radius};
    bool hidden = false;
    model_.scenery.solids().for_each(extent(there), {}, [&](std::uint32_t index) {
      const ObstacleRecord& other = model_.scenery[model_.scenery.id(index)];
      if (!other.one_way || !admits(filter_, other.filter)) return;
      for_each_piece(other, there, [&](const Convex& piece) {
        const Clearance face = clearance(piece, there.from);
        hidden = hidden || (face.flat && face.distance <= corner.distance &&
                            !sticks_out(corner, face, probe_.radius));
      });
    });
    return hidden;
  }

  const Model& model_;
  Probe probe_;
  const QueryFilter& filter_;
  std::optional<Clearance> footing_;
  std::optional<Runner> leader_;
  double deadline_ = 1;
};

Race run(const Model& model, const Probe& probe, const QueryFilter& filter,
         std::optional<Clearance> footing = {}) {
  Race race(model, probe, filter, footing);
  const Scenery& scenery = model.scenery;
  if (filter.walls) {
    // An open side is infinitely far away.
    const auto [low, high] = scenery.enclosure.inside();
    race.try_wall(Side::left, {1, 0}, low.x);
    race.try_wall(Side::right, {-1, 0}, high.x);
    race.try_wall(scenery.enclosure.low_side(), {0, 1}, low.y);
    race.try_wall(scenery.enclosure.high_side(), {0, -1}, high.y);
  }

  const auto try_obstacle = [&](std::uint32_t index) { race.try_obstacle(scenery.id(index)); };
  if (filter.obstacles) scenery.solids().follow(probe, race.deadline(), try_obstacle);
  if (filter.sensors) scenery.sensors().follow(probe, race.deadline(), try_obstacle);
  if (filter.circles) {
    const Islands& islands = model.islands;
    islands.index.follow(probe, race.deadline(), [&](std::uint32_t set) {
      race.try_grid(islands.sets[set].grid,
                    [&](Bounds box, auto visit) { islands.search_set(set, box, {}, visit); });
    });
    race.try_grid(islands.loose_grid,
                  [&](Bounds box, auto visit) { islands.search_loose(box, {}, visit); });
    islands.displaced.follow(probe, race.deadline(), [&](std::uint32_t index) {
      race.try_body(model.bodies.slots.row(index));
    });
  }
  return race;
}

}  // namespace

std::optional<CastHit> cast(const Model& model, const Cast& cast, const QueryFilter& filter) {
  const Probe probe{precise(cast.from), precise(cast.to) - precise(cast.from), cast.radius};
  const Race race = run(model, probe, filter);
  const std::optional<Arrival> hit = race.first();
  if (!hit || hit->clearance.flat || probe.radius == 0) return race.winner();

  // It may be going along a surface that it starts on, and have met a seam of that.
  const std::optional<Arrival> start = run(model, {probe.from, {}, probe.radius}, filter).first();
  if (!start || probe.presses_on(start->clearance.normal) ||
      start->clearance.distance < (1 - passing_depth) * probe.radius) {
    return race.winner();
  }
  return run(model, probe, filter, start->clearance).winner();
}

}  // namespace cairn
