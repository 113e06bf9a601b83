// The part of the impact stage that finds which walls and obstacles each path will run into.
#include <algorithm>
#include <optional>

#include "extent.hpp"
#include "stages/impacts.hpp"
#include "stages/passages.hpp"
#include "sweep.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Once a circle has been hit, looking at a surface this many times counts as another. Fewer, and
/// ordinary sweeps use up the budget; more, and it does not bound the time of a whirling obstacle.
constexpr std::uint32_t looks_per_hit = 16;

/// How much of `approach` takes a circle from a hidden corner to where the face beyond is due to
/// stop it. That is halfway from the edge of the face to `abeam` of the corner, where its clearance
/// is `beyond`. Any later, and it would sink at each join of a curve.
double past_corner(Precise2 from_corner, Precise2 approach, double abeam, const Clearance& beyond) {
  const double along_face = cross(beyond.normal, approach);
  if (!beyond.flat || along_face == 0) return abeam;
  const double edge = -cross(beyond.normal, from_corner) / along_face;
  return (std::clamp(edge, 0.0, abeam) + abeam) / 2;
}

}  // namespace

void Impacts::foresee_unseen_surfaces() {
  for (const Group& group : arena_.contacts.active_groups()) {
    for (const std::uint32_t index : group.unseen) {
      const Ghost& ghost = arena_.ghosts[index];
      foresee_surface(ghost.circle, ghost.surface, ghost.contact, false);
    }
  }
}

void Impacts::foresee_unlisted_surfaces(std::uint32_t body, Bounds sweep) {
  if (!surfaces_.may_enter(sweep)) return;
  surfaces_.find(sweep, traits(body).filter, found_);
  for (const Surface surface : found_) {
    if (arena_.find(body, surface, surfaces_.generation(surface)) != no_index) continue;
    foresee_surface(body, surface, no_index, !arena_.is_guest(body));
  }
}

void Impacts::foresee_surface(std::uint32_t a, Surface surface, std::uint32_t contact,
                              bool struck) {
  if (records_[a].stalled || meetings_.consumed(a)) return;
  const Path course = path(a);
  const float radius = arena_.bodies.form[a].radius;
  const Precise2 from = course.position(remaining_);
  const Precise2 travel = course.end - from;
  const auto delay_at = [&](double share) { return substep_.duration - remaining_ * (1 - share); };
  std::uint32_t looks = 0;
  const auto clearance_at = [&](double share) {
    if (++looks % looks_per_hit == 0 && records_[a].hits != 0) --budget_;
    return surfaces_.clearance(surface, from + travel * share, radius, delay_at(share));
  };
  const bool one_way = surfaces_.is_one_way(surface);
  if (one_way && !is_barred(a, surface, clearance_at(0), delay_at(0))) return;
  const auto [carried, swing] = surfaces_.course(surface, remaining_, delay_at(0));
  const Precise2 approach = travel - carried;

  // Beyond a hidden corner there may be a face to run into, and beyond that only another corner.
  double start = 0;
  for (int leg = 0; leg < 2 && start < 1; ++leg) {
    const double rest = 1 - start;
    const std::optional<double> part =
        sweep_to_surface([&](double share) { return clearance_at(start + rest * share); },
                         approach * rest, swing * rest, radius);
    if (!part) return;

    const double share = start + rest * *part;
    const Clearance clearance = clearance_at(share);
    const Precise2 center = from + travel * share;
    const Vec2 surface_velocity = surfaces_.motion(surface, center, delay_at(share)).velocity;
    Hit hit{.remaining = static_cast<float>(remaining_ * (1 - share)),
            .a = a,
            .b = surface,
            .contact = contact,
            .hits_of_a = records_[a].hits,
            .with_surface = true};
    const auto strikes = [&](Precise2 normal) {
      hit.normal = rounded(normal * -1);
      const Vec2 velocity = course.velocity(hit.remaining) - surface_velocity;
      hit.closing_speed = dot(velocity, hit.normal);
      return matters(hit, radius, struck) ||
             (is_sinking(hit, clearance, velocity) && exceeds_rounding(hit, radius));
    };
    if (!strikes(clearance.normal)) return;
    if (one_way && !surfaces_.is_solid_side(surface, clearance.normal, delay_at(share))) return;
    const std::optional<Clearance> face = face_hiding(hit, clearance, center);
    if (!face) return schedule(hit);
    // On the very seam, the sweeps of two faces may each end a hair onto the other, and so each
    // find only a hidden corner.
    if (coincide(*face, clearance, seam_tolerance * radius) && strikes(face->normal)) {
      return schedule(hit);
    }

    const Precise2 from_corner =
        clearance.normal * (clearance.distance + surfaces_.piece(surface).box.radius);
    if (dot(from_corner, approach) >= 0) return;
    const double abeam = -dot(from_corner, approach) / dot(approach, approach);
    start = share + past_corner(from_corner, approach, abeam, clearance_at(share + abeam));
  }
}

/// A fast circle goes round a curve from hit to hit, with no contact to bear it. Each of the joins
/// that are too slight to matter lets it a little further in, so once it is in, they all matter.
bool Impacts::is_sinking(const Hit& hit, const Clearance& clearance, Vec2 velocity) const {
  const float radius = arena_.bodies.form[hit.a].radius;
  return hit.b >= first_piece && hit.contact != no_index &&
         !arena_.contacts.is_loaded(hit.contact) &&
         clearance.distance < (1 - tuning::sliding_depth) * radius &&
         length(velocity) * substep_.duration > tuning::blind_travel * radius;
}

/// Whether a one-way surface can stop a body on a path that starts with this clearance.
bool Impacts::is_barred(std::uint32_t body, Surface surface, const Clearance& clearance,
                        double delay) const {
  const float radius = arena_.bodies.form[body].radius;
  if (const Ghost* ghost = arena_.find_ghost(body, surface, surfaces_.generation(surface))) {
    return ghost->passage == Passage::barred ||
           (ghost->passage == Passage::passing && is_clear(clearance, radius));
  }
  // A guest has no ghosts, and may have been resting on it. A stray may have just met it.
  const float depth = arena_.is_guest(body) ? tuning::yield_depth : tuning::touching_gap;
  return clearance.distance >= radius ||
         first_passage(surfaces_, surface, clearance, radius, depth, delay) == Passage::barred;
}

/// The clearance from what hides the place of a hit, if that is a corner and is hidden.
std::optional<Clearance> Impacts::face_hiding(const Hit& hit, const Clearance& corner,
                                              Precise2 center) {
  if (corner.flat || surfaces_.piece(hit.b).round()) return std::nullopt;

  const float radius = arena_.bodies.form[hit.a].radius;
  const float delay = substep_.duration - hit.remaining;
  surfaces_.find(around(rounded(center), radius * (1 + tuning::touching_gap)), traits(hit.a).filter,
                 faces_);
  for (const Surface surface : faces_) {
    const Clearance face = surfaces_.clearance(surface, center, radius, delay);
    if (!surfaces_.hides(surface, face, corner, center, radius, delay)) continue;
    // What a circle is passing through hides only its like.
    if (!surfaces_.is_one_way(surface) || surfaces_.is_one_way(hit.b)) return face;
    const Ghost* ghost = arena_.find_ghost(hit.a, surface, surfaces_.generation(surface));
    if ((ghost == nullptr || ghost->passage == Passage::barred) &&
        first_passage(surfaces_, surface, face, radius, tuning::yield_depth, delay) ==
            Passage::barred) {
      return face;
    }
  }
  return std::nullopt;
}

}  // namespace cairn
