#include "response.hpp"

#include <algorithm>

#include "cairn/rules.hpp"
#include "foresight_shapes.hpp"
#include "reported.hpp"
#include "transmission.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Solving so many rows of a `Clash` takes about as long as a hit.
constexpr std::uint32_t rows_per_hit = 32;

class Response : Moment {
 public:
  explicit Response(const Moment& moment) : Moment(moment) {}

  void give(bool trapped) {
    exchange(trapped);
    send_off();
  }

 private:
  void exchange(bool trapped) {
    const bool is_round = space.geared.empty() &&
                          std::ranges::none_of(cluster, [](const Hit& hit) { return hit.shaped; });
    if (is_round && cluster.size() == 1 && !trapped) return bounce(cluster[0]);
    put_in_order();
    return is_round ? reflect(trapped) : clash(trapped);
  }

  /// Gives each body what it lacks of the least speed at which its surfaces let it go.
  void send_off() {
    for (const Hit& hit : space.kickers) note_departure(hit);
    for (const auto& [body, gain] : space.departures.all) jolt(body, {gain});
    space.kickers.clear();
    space.departures.all.clear();
  }

  void note_surface(const Hit& hit) {
    const auto is_belt = [&](Surface surface) {
      return !surface.is_wall() && model.scenery[surface].surface_speed != 0;
    };
    const Surface before = std::exchange(latest_surface_, hit.surface);
    const auto differs = [&] {
      return !model.scenery.move_alike(before, hit.surface) || is_belt(before) ||
             is_belt(hit.surface);
    };
    is_squeezed_ = is_squeezed_ || (before.exists() && differs());
    if (hit.surface.is_wall()) return;
    const ObstacleRecord& obstacle = model.scenery[hit.surface];
    if (obstacle.kick != 0 || (!obstacle.is_peg() && obstacle.contour().bow())) {
      space.kickers.push_back(hit);
    }
  }

  void note_departure(const Hit& hit) {
    const ObstacleRecord& obstacle = model.scenery[hit.surface];
    const Precise2 center = position(hit.a);
    const auto depart = [&](double least, Precise2 way) {
      space.departures.add(hit.a,
                           shortfall(obstacle, least, center, velocity(hit.a), way, agenda.now));
    };
    const Precise2 normal = precise(-hit.normal);
    if (obstacle.kick != 0) depart(obstacle.kick, normal);
    const Batch& batch = batches[hit.a];
    const auto chord = chord_for(batch.collider(hit.a.index, agenda.now), model.scenery,
                                 hit.surface, normal, agenda.now, batch.substep);
    // A body's next hit is looked for only at each piece, and must not be overdue by then.
    if (chord && chord->is_cut_short) {
      depart(chord->speed * (is_shaped(hit.a) ? 1.5 : 1), chord->inward);
    }
  }

  [[nodiscard]] Striker striker(BodyRef body) const {
    const Batch& batch = batches[body];
    return {
        .velocity = velocity(body),
        .rim_speed = batch.bodies.motion[body.index].rim_speed,
        .radius = radius(body),
        .inverse_mass = batch.bodies.form[body.index].inverse_mass,
        .finish = batch.bodies.finish[body.index],
        .turning = batch.locked.empty() && !is_shaped(body) ? 2 : model.bodies.turning(row(body))};
  }

  void jolt(BodyRef body, Jolt change) {
    apply(change, batches[body].bodies, body.index, batches[body].remaining(agenda.now));
  }

  /// A surface strikes as its stand-in would: an immovable twin of the circle, fixed to the
  /// surface.
  [[nodiscard]] Striker surface_striker(const Hit& hit) {
    note_surface(hit);
    const float size = radius(hit.a);
    const Precise2 center = position(hit.a) + precise(hit.normal * (2 * size));
    const SurfaceMotion motion = model.scenery.motion_at(hit.surface, center, agenda.now);
    return {.velocity = motion.velocity + model.scenery.belt_at(hit.surface, precise(-hit.normal)),
            .rim_speed = motion.spin * size,
            .radius = size,
            .finish = model.scenery.finish(hit.surface)};
  }

  /// Decides how fast a pair is to part, and reports it.
  float parting_speed(const Hit& hit, const Striker& other) {
    return parting_speed(hit, restitution_of(model.scenery, batches, hit), other.velocity,
                         rounded(position(hit.a)) + hit.normal * radius(hit.a));
  }

  float parting_speed(const Hit& hit, float restitution, Vec2 velocity_of_other, Vec2 point) {
    const BounceRule rule{.restitution = restitution,
                          .genuine_impact_velocity = model.settings.genuine_impact_velocity()};
    float speed = rebound(hit.closing_speed, rule);
    const float advance = -dot(velocity_of_other, hit.normal);
    if (hit.with == Hit::With::surface && advance > 0 &&
        std::exchange(batches.track(hit.a).batted, true)) {
      // It is rattling in a gap that is about to close. It leaves no faster than it came, or than
      // it would have from rest.
      speed =
          std::min(speed, std::max(hit.closing_speed - 2 * advance, rule.restitution * advance));
    }
    report(hit, speed / hit.closing_speed, point);
    return speed;
  }

  void bounce(const Hit& hit) {
    const Striker a = striker(hit.a);
    const Striker b = hit.with == Hit::With::body ? striker(hit.b) : surface_striker(hit);
    const auto [on_a, on_b] = strike(a, b, hit.normal, hit.closing_speed + parting_speed(hit, b));
    jolt(hit.a, on_a);
    if (hit.with == Hit::With::body) jolt(hit.b, on_b);
  }

  /// The order in which hits were found may depend on other islands, and must not reach the sums.
  void put_in_order() {
    const auto birth = [&](BodyRef body) { return batches[body].set->members[body.index].birth; };
    heap_sort(bodies, birth);
    heap_sort(cluster, [&](const Hit& hit) {
      return std::tuple(birth(hit.a), hit.normal.x, hit.normal.y, birth(hit.b));
    });
  }

  [[nodiscard]] std::uint32_t place(BodyRef body) const {
    return static_cast<std::uint32_t>(std::ranges::find(bodies, body) - bodies.begin());
  }

  void reflect(bool trapped) {
    Reflection& problem = space.reflection;
    problem.strikers.clear();
    problem.rows.clear();
    for (const BodyRef body : bodies) problem.strikers.push_back(striker(body));
    for (const Hit& hit : cluster) {
      if (hit.with == Hit::With::surface) problem.strikers.push_back(surface_striker(hit));
      const std::uint32_t b =
          hit.with == Hit::With::body ? place(hit.b) : size32(problem.strikers) - 1;
      problem.rows.push_back(
          {place(hit.a), b, hit.normal, trapped ? 0 : parting_speed(hit, problem.strikers[b])});
    }

    if (!problem.solve()) {
      for (Reflection::Row& row : problem.rows) row.parting_speed = 0;
      if (!problem.solve() && is_squeezed_ && yield_to_crushers()) problem.solve();
    }
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      jolt(bodies[i], problem.jolts()[i]);
    }
  }

  /// The same where a body is no circle, or has joints.
  void clash(bool trapped) {
    Clash& problem = space.clash;
    problem.strikers.clear();
    problem.rows.clear();
    for (const BodyRef body : bodies) problem.strikers.push_back(striker(body));
    for (const Hit& hit : cluster) {
      const Meeting meeting = meeting_of(outlook, hit, agenda.now);
      for (const Meeting::Found& found : meeting.all()) add_row(hit, found, trapped);
    }
    const auto solve = [&] {
      if (!problem.solve()) settle_for_less(problem);
    };
    problem.couple(0);
    if (space.geared.empty()) solve();
    const double share = space.geared.empty() ? 1 : transmit(*this, solve);
    batches[bodies[0]].budget_of(bodies[0].index).hits +=
        std::exchange(problem.rows_solved, 0) / rows_per_hit;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      if (mechanism_of(bodies[i]) == nullptr) jolt(bodies[i], problem.jolt(i).times(share));
    }
  }

  /// Gives up the bounce, then friction, and then what driven obstacles ask, until the rest holds.
  void settle_for_less(Clash& problem) {
    for (const auto wish : {&Clash::Row::restitution, &Clash::Row::friction}) {
      bool had_any = false;
      for (Clash::Row& row : problem.rows) had_any = std::exchange(row.*wish, 0) != 0 || had_any;
      if (had_any && problem.solve()) return;
    }
    if (!is_squeezed_) return;
    const auto is_crusher = [&](const Clash::Row& row) {
      const Striker& other = problem.strikers[row.b];
      return other.inverse_mass == 0 && (other.velocity != Vec2{} || other.rim_speed != 0);
    };
    for (const Clash::Row& row : problem.rows) {
      if (is_crusher(row)) batches.track(bodies[row.a]).crushed = true;
    }
    if (std::erase_if(problem.rows, is_crusher) != 0) problem.solve();
  }

  /// Adds the points of a manifold that touch. A surface strikes as an immovable twin of the body.
  void add_row(Hit hit, const Meeting::Found& found, bool trapped) {
    Clash& problem = space.clash;
    const Manifold& manifold = found.manifold;
    const bool with_body = hit.with == Hit::With::body;
    const Flight a = batches[hit.a].collider(hit.a.index, agenda.now).flight;
    const Flight b = with_body ? batches[hit.b].collider(hit.b.index, agenda.now).flight
                               : flight_of(model.scenery, found.surface, agenda.now);
    const float size = std::min(batches[hit.a].set->size_of(hit.a.index),
                                batches[hit.b].set->size_of(hit.b.index));
    const float restitution = is_worn_out(batches, hit) ? 0 : found.finish.restitution;

    Clash::Row row{.a = place(hit.a),
                   .b = place(hit.b),
                   .normal = manifold.normal,
                   .count = 0,
                   .friction = found.finish.friction,
                   .rolling_resistance = found.finish.rolling_resistance * manifold.rounding};
    Precise2 middle;
    hit.closing_speed = 0;
    for (std::uint32_t i = 0; i < manifold.count; ++i) {
      const Precise2 point = manifold.points[i];
      const auto closing =
          static_cast<float>(dot(a.velocity_at(point) - b.velocity_at(point), manifold.normal));
      // Holding a point that is parting would take energy from a hit that is to lose none.
      if (manifold.gaps[i] > tuning::negligible * size || (closing < 0 && restitution == 1)) {
        continue;
      }
      hit.closing_speed = std::max(hit.closing_speed, closing);
      row.arms_a[row.count] = (point - a.start.position) * (1.0 / radius(hit.a));
      row.arms_b[row.count++] =
          (point - (with_body ? b : a).start.position) * (1.0 / radius(hit.b));
      middle = middle + (point - middle) * (1.0 / row.count);
    }
    const bool is_buried = manifold.gap < -tuning::buried_depth * size;
    if (row.count == 0 || (is_buried && !with_body)) return;
    if (!with_body) {
      row.b = size32(problem.strikers);
      const Vec2 belt = model.scenery.belt_at(found.surface, manifold.normal * -1);
      problem.strikers.push_back({rounded(b.velocity_at(a.start.position)) + belt,
                                  static_cast<float>(b.spin * radius(hit.a)), radius(hit.a)});
    }
    hit.surface = found.surface;
    hit.normal = rounded(manifold.normal);
    if (hit.closing_speed > 0 && !trapped && !is_buried) {
      row.restitution =
          parting_speed(hit, restitution, rounded(b.velocity_at(middle)), rounded(middle)) /
          hit.closing_speed;
    }
    problem.rows.push_back(row);
    if (!with_body) note_surface(hit);
  }

  /// Where there is no room, fixed surfaces win, and what is crushed ends inside the crusher.
  bool yield_to_crushers() {
    std::vector<Reflection::Row>& rows = space.reflection.rows;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < cluster.size(); ++i) {
      const Hit& hit = cluster[i];
      if (hit.with == Hit::With::surface && model.scenery.is_driven(hit.surface)) {
        batches.track(hit.a).crushed = true;
      } else {
        rows[kept++] = rows[i];
      }
    }
    rows.resize(kept);
    return kept < cluster.size();
  }

  [[nodiscard]] float* pressing_speed_of(const Hit& hit) {
    if (hit.lane != no_index) return &contacts_of(hit).at(&BundleNotes::pressing_speed, hit.lane);
    const std::uint32_t slot = slot_of(batches, hit);
    return slot != no_index ? &batches[hit.a].set->shaped.pressing_speed_of(slot) : nullptr;
  }

  void report(const Hit& hit, float share_kept, Vec2 point) {
    const float weight = tuning::weight_substeps * length(batches[hit.a].substep.fall);
    float* const pressing_speed = pressing_speed_of(hit);
    if (pressing_speed != nullptr) {
      // If the pair closes again while still in touch, with no more than twice the speed that it
      // has just lost, something is pressing it together. That is for the contact solver, and no
      // news.
      if (hit.closing_speed <= *pressing_speed) return;
      *pressing_speed = 2 * (1 - share_kept) * hit.closing_speed + (share_kept < 1 ? weight : 0);
    }
    const bool with_body = hit.with == Hit::With::body;
    const bool is_pressing = with_body ? hit.in_touch && pressing_speed == nullptr && share_kept < 1
                                       : hit.closing_speed <= weight;
    if (hit.sliding || is_pressing) return;

    const auto id = [&](BodyRef body) { return model.bodies.id(row(body)); };
    events.impacts.push_back({.circle = id(hit.a),
                              .other = with_body ? Party(id(hit.b)) : hit.surface.party(),
                              .speed = hit.closing_speed,
                              .point = point,
                              .normal = opposite(hit.normal)});
  }

  Surface latest_surface_;
  /// Surfaces that move as one, like the sides of a drum, crush nothing, however hard the sums are.
  bool is_squeezed_ = !space.geared.empty();
};

}  // namespace

void respond(const Moment& moment, bool trapped) { Response(moment).give(trapped); }

}  // namespace cairn
