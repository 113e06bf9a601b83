#include "impacts.hpp"

#include <algorithm>

#include "cairn/rules.hpp"
#include "reported.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

constexpr std::uint32_t trapping_hits = tuning::most_hits / 8;

/// The hits of one moment, from the first that is taken to the new paths.
class Collision {
 public:
  Collision(const Model& model, Agenda& agenda, Referee& referee, ImpactSpace& space,
            EventLog& events)
      : model_(model), agenda_(agenda), referee_(referee), space_(space), events_(events) {}

  /// Whether a hit on a sleeper wakes it.
  bool wakes(const Hit& hit) {
    const PairAction action =
        referee_.ask(model_, attendee(hit.a), Attendee::of(model_, hit.b.index), events_);
    if (action == PairAction::consume) note_hit(hit.a);
    return action != PairAction::pass;
  }

  void answer(const Hit& first) {
    if (!admit(first)) return;
    if (is_jammed(first)) return jam(batches_[first.a], first.a.index);
    cluster_.clear();
    bodies_.clear();
    add(first);
    gather_simultaneous();
    if (cluster_.empty()) return;

    const auto most_of = [&](auto value_of) {
      std::uint32_t most = 0;
      for (const BodyRef body : bodies_) {
        most = std::max<std::uint32_t>(most, value_of(batches_.track(body)));
      }
      return most;
    };
    const std::uint32_t hits =
        most_of([](const Track& track) { return track.stalled ? tuning::most_hits : track.hits; });
    if (hits >= trapping_hits / 2) remember_partners();
    const bool trapped =
        hits >= trapping_hits && restitution_of(model_.scenery, batches_, first) < 1;

    if (batches_[first.a].is_over_budget(first.a.index) || hits >= tuning::most_hits) {
      for (const BodyRef body : bodies_) agenda_.stall(body);
    } else if (cluster_.size() == 1 && !trapped) {
      bounce(cluster_[0]);
    } else {
      if (trapped) add_partners();
      reflect(trapped);
    }
    batches_[first.a].budget_of(first.a.index).hits += size32(cluster_);

    for (const Hit& hit : cluster_) {
      batches_.track(hit.a).partner = row(hit.b);
      batches_.track(hit.b).partner = row(hit.a);
    }
    for (const BodyRef body : bodies_) note_hit(body);
    agenda_.prefetch_around_next(model_.bodies);
    foresee_again();
  }

 private:
  // ---- Gathering

  [[nodiscard]] std::uint32_t row(BodyRef body) const { return batches_[body].row(body.index); }
  [[nodiscard]] float radius(BodyRef body) const {
    return batches_[body].bodies.form[body.index].radius;
  }

  [[nodiscard]] Precise2 position(BodyRef body) const {
    return batches_[body].path(body.index).position(batches_[body].remaining(agenda_.now));
  }
  [[nodiscard]] Vec2 velocity(BodyRef body) const {
    return batches_[body].path(body.index).velocity(batches_[body].remaining(agenda_.now));
  }
  [[nodiscard]] Attendee attendee(BodyRef body) const {
    return {row(body), rounded(position(body)), velocity(body)};
  }

  Contacts& contacts_of(const Hit& hit) { return batches_[hit.a].set->contacts; }

  void foresee_again() {
    const Outlook outlook{model_, referee_, agenda_, space_.candidates};
    for (const BodyRef body : bodies_) foresee(outlook, batches_[body], body.index);
  }

  bool rule_allows(const Hit& hit) {
    if (!referee_.rule || hit.with != Hit::With::body) return true;
    const PairAction action = referee_.ask(model_, attendee(hit.a), attendee(hit.b), events_);
    if (hit.lane != no_index) {
      contacts_of(hit).at(&BundleNotes::unasked, hit.lane) = 0;
      if (action == PairAction::pass) contacts_of(hit).switch_off(hit.lane);
    }
    if (action == PairAction::consume) {
      note_hit(hit.a);
      note_hit(hit.b);
    }
    return action == PairAction::bounce;
  }

  bool admit(const Hit& hit) {
    if (hit.lane == no_index) {
      for (const BodyRef body : {hit.a, hit.b}) {
        const std::uint32_t set = batches_[body].set_number;
        if (space_.met.empty() || space_.met.back() != set) space_.met.push_back(set);
      }
    }
    if (!rule_allows(hit) || hit.closing_speed <= 0) return false;
    // Passing over a hit on the scenery would lose those that lie beyond it.
    return !hit.optional || --batches_[hit.a].budget_of(hit.a.index).optional_hits >= 0 ||
           hit.with == Hit::With::surface;
  }

  [[nodiscard]] bool has_the_like_of(const Hit& hit) const {
    return std::ranges::any_of(cluster_, [&](const Hit& known) {
      if (known.with != hit.with) return false;
      if (hit.with == Hit::With::body) {
        return (known.a == hit.a && known.b == hit.b) || (known.a == hit.b && known.b == hit.a);
      }
      return known.a == hit.a && dot(known.normal, hit.normal) > 1 - tuning::negligible;
    });
  }

  void add(const Hit& hit) {
    cluster_.push_back(hit);
    for (const BodyRef body : {hit.a, hit.b}) {
      if (std::ranges::find(bodies_, body) == bodies_.end()) bodies_.push_back(body);
    }
  }

  /// Takes in the hits on the same bodies that have no more than a negligible way left to go.
  void gather_simultaneous() {
    for (std::size_t next = 0; next < bodies_.size();) {  // The list grows on the way.
      const BodyRef body = bodies_[next++];
      const float way = tuning::negligible * radius(body);
      agenda_.for_each_pending(body, [&](Hit& hit) {
        if (hit.with == Hit::With::sleeper || (hit.time - agenda_.now) * hit.closing_speed > way ||
            hit.closing_speed <= 0 || cluster_.size() >= large_island) {
          return;
        }
        hit.done = true;
        if (!has_the_like_of(hit) && admit(hit)) add(hit);
      });
    }
    if (!referee_.rule) return;
    const auto is_consumed = [&](BodyRef body) { return referee_.is_consumed(row(body)); };
    std::erase_if(cluster_,
                  [&](const Hit& hit) { return is_consumed(hit.a) || is_consumed(hit.b); });
    std::erase_if(bodies_, is_consumed);
    // What is left of their hits must be foreseen again.
    if (cluster_.empty()) foresee_again();
  }

  // ---- Traps

  void remember_partners() {
    const auto remember = [&](BodyRef body, ImpactSpace::Partner partner) {
      std::uint32_t& trap = batches_.track(body).trap;
      if (trap == no_index) {
        trap = size32(space_.traps);
        space_.traps.emplace_back();
      }
      auto& [latest, earlier] = space_.traps[trap];
      const bool is_same =
          partner.body == latest.body && dot(partner.normal, latest.normal) > tuning::gentle_bend;
      if (!is_same) earlier = latest;
      latest = partner;
    };
    for (const Hit& hit : cluster_) {
      remember(hit.a, {hit.b, hit.surface, hit.normal});
      if (hit.with == Hit::With::body) remember(hit.b, {hit.a, {}, -hit.normal});
    }
  }

  /// A light circle between two heavy things rattles ever faster, and with any loss the rattling
  /// ends with all of them moving as one. Answering them together goes straight to that end.
  void add_partners() {
    for (std::size_t at = 0; at < bodies_.size() && cluster_.size() < large_island; ++at) {
      const BodyRef body = bodies_[at];
      if (batches_.track(body).trap == no_index) continue;
      for (const auto& [other, surface, normal] : space_.traps[batches_.track(body).trap]) {
        const Hit hit{.a = body,
                      .b = other,
                      .surface = surface,
                      .normal = normal,
                      .with = surface.exists() ? Hit::With::surface : Hit::With::body};
        const bool is_free =
            surface.exists() || (other != BodyRef{} && !batches_.track(other).stalled &&
                                 !referee_.is_consumed(row(other)));
        if (is_free && !has_the_like_of(hit)) add(hit);
      }
    }
  }

  /// An obstacle that leaps into a crowd would set off hits by the ten thousand, which all lose
  /// energy, and would end with the crowd at rest around it. Once there have been many, this is
  /// that case.
  bool is_jammed(const Hit& hit) {
    if (hit.optional || model_.scenery.driven().empty()) return false;
    Batch& batch = batches_[hit.a];
    const Island& island = batch.set->island_of(hit.a.index);
    return island.census.stirring > 0 && restitution_of(model_.scenery, batches_, hit) < 1 &&
           ++batch.budget_of(hit.a.index).crushing_hits ==
               tuning::most_hits / 2 + 2 * island.members.size();
  }

  /// Stops what has been hit in a body's island where it is, and lets the obstacles pass over it.
  void jam(Batch& batch, std::uint32_t body) {
    bodies_.clear();
    for (const std::uint32_t member : batch.set->island_of(body).members.indices()) {
      Track& track = batch.tracks[member];
      if (track.version != 0 || member == body) {
        agenda_.stall({batch.number, member});
        const Motion motion = batch.bodies.motion[member];
        apply({-motion.velocity, -motion.rim_speed}, batch.bodies, member, 0);
      }
      track.crushed = true;
      bodies_.push_back({batch.number, member});
    }
    for (const BodyRef member : bodies_) note_hit(member);
    foresee_again();
  }

  // ---- Answering

  [[nodiscard]] Striker striker(BodyRef body) const {
    const Batch& batch = batches_[body];
    return {.velocity = velocity(body),
            .rim_speed = batch.bodies.motion[body.index].rim_speed,
            .radius = radius(body),
            .inverse_mass = batch.bodies.form[body.index].inverse_mass,
            .finish = batch.bodies.finish[body.index],
            .locked = !batch.locked.empty() && model_.bodies[row(body)].traits.lock_rotation};
  }

  void jolt(BodyRef body, Jolt change) {
    apply(change, batches_[body].bodies, body.index, batches_[body].remaining(agenda_.now));
  }

  /// A surface strikes as its stand-in would: an immovable twin of the circle, fixed to the
  /// surface.
  [[nodiscard]] Striker surface_striker(const Hit& hit) const {
    const float size = radius(hit.a);
    const Precise2 center = position(hit.a) + precise(hit.normal * (2 * size));
    const SurfaceMotion motion = model_.scenery.motion_at(hit.surface, center, agenda_.now);
    return {.velocity = motion.velocity,
            .rim_speed = motion.spin * size,
            .radius = size,
            .finish = model_.scenery.finish(hit.surface)};
  }

  /// Decides how fast a pair is to part, and reports it.
  float parting_speed(const Hit& hit, const Striker& other) {
    const BounceRule rule{.restitution = restitution_of(model_.scenery, batches_, hit),
                          .genuine_impact_velocity = model_.settings.genuine_impact_velocity()};
    float speed = rebound(hit.closing_speed, rule);
    const float advance = -dot(other.velocity, hit.normal);
    if (hit.with == Hit::With::surface && advance > 0 &&
        std::exchange(batches_.track(hit.a).batted, true)) {
      // It is rattling in a gap that is about to close. It leaves no faster than it came, or than
      // it would have from rest.
      speed =
          std::min(speed, std::max(hit.closing_speed - 2 * advance, rule.restitution * advance));
    }
    report(hit, speed / hit.closing_speed);
    return speed;
  }

  void bounce(const Hit& hit) {
    const Striker a = striker(hit.a);
    const Striker b = hit.with == Hit::With::body ? striker(hit.b) : surface_striker(hit);
    const auto [on_a, on_b] = strike(a, b, hit.normal, hit.closing_speed + parting_speed(hit, b));
    jolt(hit.a, on_a);
    if (hit.with == Hit::With::body) jolt(hit.b, on_b);
  }

  void reflect(bool trapped) {
    // The order in which they were found may depend on other islands, and must not reach the sums.
    const auto birth = [&](BodyRef body) { return batches_[body].set->members[body.index].birth; };
    std::ranges::sort(bodies_, {}, birth);
    std::ranges::sort(cluster_, {}, [&](const Hit& hit) {
      return std::tuple(birth(hit.a), hit.normal.x, hit.normal.y);
    });

    Reflection& problem = space_.reflection;
    problem.strikers.clear();
    problem.rows.clear();
    for (const BodyRef body : bodies_) problem.strikers.push_back(striker(body));
    const auto place = [&](BodyRef body) {
      return static_cast<std::uint32_t>(std::ranges::find(bodies_, body) - bodies_.begin());
    };
    for (const Hit& hit : cluster_) {
      if (hit.with == Hit::With::surface) problem.strikers.push_back(surface_striker(hit));
      const std::uint32_t b =
          hit.with == Hit::With::body ? place(hit.b) : size32(problem.strikers) - 1;
      problem.rows.push_back(
          {place(hit.a), b, hit.normal, trapped ? 0 : parting_speed(hit, problem.strikers[b])});
    }

    if (!problem.solve()) {
      for (Reflection::Row& row : problem.rows) row.parting_speed = 0;
      if (!problem.solve() && yield_to_crushers()) problem.solve();
    }
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
      jolt(bodies_[i], problem.jolts()[i]);
    }
  }

  /// Where there is no room, fixed surfaces win, and what is crushed ends inside the crusher.
  bool yield_to_crushers() {
    std::vector<Reflection::Row>& rows = space_.reflection.rows;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < cluster_.size(); ++i) {
      const Hit& hit = cluster_[i];
      if (hit.with == Hit::With::surface && model_.scenery.is_driven(hit.surface)) {
        batches_.track(hit.a).crushed = true;
      } else {
        rows[kept++] = rows[i];
      }
    }
    rows.resize(kept);
    return kept < cluster_.size();
  }

  void report(const Hit& hit, float share_kept) {
    const float weight = tuning::weight_substeps * length(batches_[hit.a].substep.fall);
    if (hit.lane != no_index) {
      // If the pair closes again while still in touch, with no more than twice the speed that it
      // has just lost, something is pressing it together. That is for the contact solver, and no
      // news.
      float& pressing_speed = contacts_of(hit).at(&BundleNotes::pressing_speed, hit.lane);
      if (hit.closing_speed <= pressing_speed) return;
      pressing_speed = 2 * (1 - share_kept) * hit.closing_speed + (share_kept < 1 ? weight : 0);
    }
    const bool with_body = hit.with == Hit::With::body;
    if (with_body ? hit.sliding && hit.lane == no_index && share_kept < 1
                  : hit.sliding || hit.closing_speed <= weight) {
      return;
    }

    const auto id = [&](BodyRef body) { return model_.bodies.id(row(body)); };
    events_.impacts.push_back({.circle = id(hit.a),
                               .other = with_body ? Party(id(hit.b)) : hit.surface.party(),
                               .speed = hit.closing_speed,
                               .point = rounded(position(hit.a)) + hit.normal * radius(hit.a),
                               .normal = opposite(hit.normal)});
  }

  void note_hit(BodyRef body) {
    agenda_.note_new_path(body);
    if (!model_.scenery.sensors().empty()) {
      events_.bends.push_back({row(body), agenda_.now, rounded(position(body))});
    }
  }

  const Model& model_;
  Agenda& agenda_;
  Batches& batches_ = agenda_.batches;
  Referee& referee_;
  ImpactSpace& space_;
  EventLog& events_;
  std::vector<Hit>& cluster_ = space_.cluster;
  std::vector<BodyRef>& bodies_ = space_.bodies;
};

}  // namespace

std::optional<std::uint32_t> answer_hits(const Model& model, double horizon, Agenda& agenda,
                                         Referee& referee, ImpactSpace& space, EventLog& events) {
  Collision collision(model, agenda, referee, space, events);
  for (Hit hit; agenda.take_next(horizon, hit);) {
    if (hit.with != Hit::With::sleeper) {
      collision.answer(hit);
    } else if (model.is_asleep(hit.b.index) && collision.wakes(hit)) {
      return model.bodies.places[hit.b.index].set;
    }
  }
  return std::nullopt;
}

}  // namespace cairn
