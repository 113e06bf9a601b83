// What is first in the way of a ray or a swept circle.
#include <algorithm>
#include <tuple>

#include "probes.hpp"
#include "queries/candidates.hpp"
#include "queries/finder.hpp"
#include "queries/trail.hpp"
#include "stages/ghosts.hpp"

namespace cairn {
namespace {

/// A swept circle that starts this many radii inside a one-way obstacle is passing through it.
/// Lower, and a resting circle misses what it rests on; higher, and a jump that fell short hits.
constexpr double passing_depth = 0.05;

/// Keeps the first of the hits that it is shown, in whatever order and however often.
class Race {
 public:
  Race(const Contents& contents, const Probe& probe, const QueryFilter& filter,
       std::vector<std::uint32_t>& scratch)
      : contents_(contents),
        surfaces_(contents.surfaces),
        probe_(probe),
        filter_(filter),
        scratch_(scratch) {}

  /// The time after which nothing can win.
  [[nodiscard]] double deadline() const { return leader_ ? leader_->arrival.time : 1; }

  void try_circle(std::uint32_t index) {
    const std::optional<Convex> shape = admitted_circle(contents_.circles, index, filter_);
    if (!shape) return;
    if (const auto hit = arrival(probe_, *shape)) enter({*hit, false, index});
  }

  void try_piece(Surface surface) {
    if (!admits(filter_, surfaces_.owner(surface).filter)) return;
    const auto hit = arrival(probe_, surfaces_.outline(surface));
    if (!hit || (surfaces_.is_one_way(surface) && passes(surface, *hit))) return;
    enter({*hit, true, surface});
  }

  void try_wall(Side side, Precise2 normal, float place) {
    const double distance = dot(probe_.from, normal) - place * (normal.x + normal.y);
    const double gap = distance - probe_.radius;
    const double approach = -dot(probe_.travel, normal);
    if (gap > 0 ? gap > approach : !probe_.presses_on(normal)) return;
    const Arrival hit{gap > 0 ? gap / approach : 0, {std::min(distance, probe_.radius), normal}};
    enter({hit, true, static_cast<Surface>(side)});
  }

  [[nodiscard]] std::optional<CastHit> winner() const {
    if (!leader_) return std::nullopt;
    const auto [time, clearance] = leader_->arrival;
    const Precise2 point = probe_.at(time) - clearance.normal * clearance.distance;
    CastHit hit{.fraction = static_cast<float>(time),
                .position = rounded(probe_.at(time)),
                .point = rounded(point),
                .normal = rounded(clearance.normal)};
    if (leader_->is_surface) {
      hit.other = surfaces_.party(leader_->item);
      hit.velocity = surfaces_.motion(leader_->item, point).velocity;
    } else {
      const Circle circle =
          contents_.arena.view(contents_.circles, contents_.circles.slots.row(leader_->item));
      hit.other = circle.id;
      hit.velocity = circle.velocity;
    }
    return hit;
  }

 private:
  struct Entrant {
    Arrival arrival;
    bool is_surface = false;
    std::uint32_t item = 0;  ///< A `Surface`, or the index of a circle's handle.

    /// Of those that the probe starts in, the deepest wins.
    [[nodiscard]] auto rank() const {
      return std::tuple(arrival.time, arrival.clearance.distance, is_surface, item);
    }
  };

  void enter(const Entrant& entrant) {
    if (!leader_ || entrant.rank() < leader_->rank()) leader_ = entrant;
  }

  /// Whether a one-way piece lets this hit through.
  bool passes(Surface surface, const Arrival& hit) {
    if (hit.clearance.distance < (1 - passing_depth) * probe_.radius ||
        !surfaces_.is_solid_side(surface, hit.clearance.normal)) {
      return true;
    }
    if (hit.clearance.flat || surfaces_.piece(surface).round()) return false;
    // One-way tiles in a row are as one: a circle that is passing through one misses the next.
    surfaces_.solid_index().find(extent(probe_, hit.time, hit.time), scratch_);
    return std::ranges::any_of(scratch_, [&](Surface other) {
      return other != surface && surfaces_.is_one_way(other) &&
             admits(filter_, surfaces_.owner(other).filter) &&
             hides(clearance(surfaces_.outline(other), probe_.at(hit.time)), hit.clearance,
                   seam_tolerance * probe_.radius);
    });
  }

  const Contents& contents_;
  const Surfaces& surfaces_;
  const Probe& probe_;
  const QueryFilter& filter_;
  std::vector<std::uint32_t>& scratch_;
  std::optional<Entrant> leader_;
};

}  // namespace

std::optional<CastHit> Finder::cast(const Cast& cast, const QueryFilter& filter) {
  const Probe probe{precise(cast.from), precise(cast.to) - precise(cast.from), cast.radius};
  Race race(contents_, probe, filter, chosen_);
  const auto follow = [&](const SpatialHash& index, void (Race::*attempt)(std::uint32_t)) {
    for (Trail trail(index, probe); trail.next(race.deadline(), found_);) {
      for (const std::uint32_t item : found_) (race.*attempt)(item);
    }
  };

  const Surfaces& surfaces = contents_.surfaces;
  if (filter.walls) {
    // An open side is infinitely far away.
    const auto [low, high] = surfaces.enclosure.inside();
    race.try_wall(Side::left, {1, 0}, low.x);
    race.try_wall(Side::right, {-1, 0}, high.x);
    race.try_wall(Side::bottom, {0, 1}, low.y);
    race.try_wall(Side::top, {0, -1}, high.y);
  }
  if (filter.obstacles) follow(surfaces.solid_index(), &Race::try_piece);
  if (filter.sensors) follow(surfaces.sensor_index(), &Race::try_piece);
  if (filter.circles) {
    follow(contents_.islands.index(), &Race::try_circle);
    if (const SpatialHash* index = awake_.index()) {
      follow(*index, &Race::try_circle);
    } else {
      awake_.scan(extent(probe, 0, race.deadline()), found_);
      for (const std::uint32_t item : found_) race.try_circle(item);
    }
  }
  return race.winner();
}

}  // namespace cairn
