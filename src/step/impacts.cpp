#include "impacts.hpp"

#include <algorithm>

#include "foresight_shapes.hpp"
#include "moment.hpp"
#include "narrow_phase.hpp"
#include "response.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

constexpr std::uint32_t trapping_hits = tuning::most_hits / 8;

/// The hits of one moment, from the first that is taken to the new paths.
class Collision : Moment {
 public:
  explicit Collision(const Moment& moment) : Moment(moment) {}

  /// Whether a hit on a sleeper wakes it.
  bool wakes(const Hit& hit) {
    const PairAction action =
        referee.ask(model, attendee(hit.a), Attendee::of(model, hit.b.index), events);
    if (action == PairAction::consume) note_hit(hit.a);
    return action != PairAction::pass;
  }

  void answer(const Hit& first) {
    if (!admit(first)) return look_past(first);
    if (is_jammed(first)) return jam(batches[first.a], first.a.index);
    cluster.clear();
    bodies.clear();
    space.geared.clear();
    space.carried.clear();
    add(first);
    gather_simultaneous();
    if (cluster.empty()) return;

    const auto most_of = [&](auto value_of) {
      std::uint32_t most = 0;
      for (const BodyRef body : bodies) {
        most = std::max<std::uint32_t>(most, value_of(batches.track(body)));
      }
      return most;
    };
    const std::uint32_t hits =
        most_of([](const Track& track) { return track.stalled ? tuning::most_hits : track.hits; });
    // A trap must be found while the island can still afford the hits that show it.
    const std::uint32_t enough =
        first.optional && first.shaped ? trapping_hits / tuning::cost_of_shaped_hit : trapping_hits;
    if (hits >= enough / 2) remember_partners();
    const bool trapped = hits >= enough && restitution_of(model.scenery, batches, first) < 1;

    if (batches[first.a].is_over_budget(first.a.index) || hits >= tuning::most_hits) {
      for (const BodyRef body : bodies) agenda.stall(body);
    } else {
      if (trapped) add_partners();
      respond(*this, trapped);
    }
    batches[first.a].budget_of(first.a.index).hits += size32(cluster);

    for (const Hit& hit : cluster) {
      batches.track(hit.a).partner = row(hit.b);
      batches.track(hit.b).partner = row(hit.a);
    }
    for (const BodyRef body : space.carried) bodies.push_back(body);
    for (const BodyRef body : bodies) note_hit(body);
    agenda.prefetch_around_next(model.bodies);
    foresee_again();
  }

 private:
  // ---- Gathering

  [[nodiscard]] Attendee attendee(BodyRef body) const {
    return {row(body), rounded(position(body)), velocity(body)};
  }

  void foresee_again() {
    for (const BodyRef body : bodies) foresee(outlook, batches[body], body.index);
  }

  /// A touch of shapes that only brought the pair before the rule has hidden its later hits.
  void look_past(const Hit& hit) {
    if (!hit.shaped || hit.closing_speed > 0) return;
    foresee_shapes(outlook, hit.a, hit.b, hit.listed ? Cause::struck : Cause::path);
  }

  bool rule_allows(const Hit& hit) {
    if (!referee.rule || hit.with != Hit::With::body) return true;
    const PairAction action = referee.ask(model, attendee(hit.a), attendee(hit.b), events);
    if (hit.lane != no_index) {
      contacts_of(hit).at(&BundleNotes::unasked, hit.lane) = 0;
      if (action == PairAction::pass) contacts_of(hit).switch_off(hit.lane);
    }
    if (hit.listed) {
      Shaped& shaped = batches[hit.a].set->shaped;
      ShapeContact& contact = *shaped.find(hit.a.index, hit.b.index);
      set_unasked(shaped, contact, false);
      if (action == PairAction::pass) switch_off(shaped, contact);
    }
    if (action == PairAction::consume) {
      note_hit(hit.a);
      note_hit(hit.b);
    }
    return action == PairAction::bounce;
  }

  bool admit(const Hit& hit) {
    if (hit.lane == no_index && !hit.listed) {
      for (const BodyRef body : {hit.a, hit.b}) {
        const std::uint32_t set = batches[body].set_number;
        if (space.met.empty() || space.met.back() != set) space.met.push_back(set);
      }
    }
    if (!rule_allows(hit) || hit.closing_speed <= 0) return false;
    if (!hit.optional) return true;
    std::int32_t& left = batches[hit.a].budget_of(hit.a.index).optional_hits;
    const bool is_afforded = left > 0;
    left -= hit.shaped ? tuning::cost_of_shaped_hit : 1;
    // Passing over a hit on the scenery would lose those that lie beyond it.
    return is_afforded || hit.with == Hit::With::surface;
  }

  [[nodiscard]] bool has_the_like_of(const Hit& hit) const {
    return std::ranges::any_of(cluster, [&](const Hit& known) {
      if (known.with != hit.with) return false;
      if (hit.with == Hit::With::body) {
        return (known.a == hit.a && known.b == hit.b) || (known.a == hit.b && known.b == hit.a);
      }
      return known.a == hit.a &&
             (hit.shaped || dot(known.normal, hit.normal) > 1 - tuning::negligible);
    });
  }

  void add(const Hit& hit) {
    cluster.push_back(hit);
    for (const BodyRef body : {hit.a, hit.b}) {
      if (std::ranges::find(bodies, body) != bodies.end()) continue;
      bodies.push_back(body);
      const Mechanism* const mechanism = mechanism_of(body);
      const auto is_same = [&](BodyRef other) { return mechanism_of(other) == mechanism; };
      if (mechanism != nullptr && std::ranges::none_of(space.geared, is_same)) {
        space.geared.push_back(body);
      }
    }
  }

  /// Takes in the hits on a body that have no more than a negligible way left to go.
  void gather_on(BodyRef body) {
    const float way = tuning::negligible * batches[body].set->size_of(body.index);
    agenda.for_each_pending(body, [&](Hit& hit) {
      if (hit.with == Hit::With::sleeper || (hit.time - agenda.now) * hit.closing_speed > way ||
          hit.closing_speed <= 0 || cluster.size() >= large_island) {
        return;
      }
      hit.done = true;
      if (!has_the_like_of(hit) && admit(hit)) add(hit);
    });
  }

  /// Does that for the same bodies, and for all that joints hold to them.
  void gather_simultaneous() {
    for (std::size_t next = 0, geared = 0; next < bodies.size();) {  // The lists grow on the way.
      gather_on(bodies[next++]);
      while (geared < space.geared.size()) {
        const BodyRef one = space.geared[geared++];
        for (const Limb& limb : mechanism_of(one)->limbs) {
          if (limb.body != no_index) gather_on({one.batch, limb.body});
        }
      }
    }
    if (!referee.rule) return;
    const auto is_consumed = [&](BodyRef body) { return referee.is_consumed(row(body)); };
    std::erase_if(cluster,
                  [&](const Hit& hit) { return is_consumed(hit.a) || is_consumed(hit.b); });
    std::erase_if(bodies, is_consumed);
    // What is left of their hits must be foreseen again.
    if (cluster.empty()) foresee_again();
  }

  // ---- Traps

  void remember_partners() {
    const auto remember = [&](BodyRef body, ImpactSpace::Partner partner) {
      std::uint32_t& trap = batches.track(body).trap;
      if (trap == no_index) {
        trap = size32(space.traps);
        space.traps.emplace_back();
      }
      auto& [latest, earlier] = space.traps[trap];
      const bool is_same =
          partner.body == latest.body && dot(partner.normal, latest.normal) > tuning::gentle_bend;
      if (!is_same) earlier = latest;
      latest = partner;
    };
    for (const Hit& hit : cluster) {
      remember(hit.a, {hit.b, hit.surface, hit.normal});
      if (hit.with == Hit::With::body) remember(hit.b, {hit.a, {}, -hit.normal});
    }
  }

  /// A light circle between two heavy things rattles ever faster, and with any loss the rattling
  /// ends with all of them moving as one. Answering them together goes straight to that end.
  void add_partners() {
    for (std::size_t at = 0; at < bodies.size() && cluster.size() < large_island; ++at) {
      const BodyRef body = bodies[at];
      if (batches.track(body).trap == no_index) continue;
      for (const auto& [other, surface, normal] : space.traps[batches.track(body).trap]) {
        const Hit hit{.a = body,
                      .b = other,
                      .surface = surface,
                      .normal = normal,
                      .with = surface.exists() ? Hit::With::surface : Hit::With::body,
                      .shaped = is_shaped(body) || (other != BodyRef{} && is_shaped(other))};
        const bool is_free =
            surface.exists() || (other != BodyRef{} && !batches.track(other).stalled &&
                                 !referee.is_consumed(row(other)));
        if (is_free && !has_the_like_of(hit)) add(hit);
      }
    }
  }

  /// An obstacle that leaps into a crowd would set off hits by the ten thousand, which all lose
  /// energy, and would end with the crowd at rest around it. Once there have been many, this is
  /// that case.
  bool is_jammed(const Hit& hit) {
    if (hit.optional || model.scenery.driven().empty()) return false;
    Batch& batch = batches[hit.a];
    const Island& island = batch.set->island_of(hit.a.index);
    return island.census.stirring > 0 && restitution_of(model.scenery, batches, hit) < 1 &&
           ++batch.budget_of(hit.a.index).crushing_hits ==
               std::max(tuning::most_hits / 2, 2 * island.members.size());
  }

  /// Stops what has been hit in a body's island where it is, and lets the obstacles pass over it.
  void jam(Batch& batch, std::uint32_t body) {
    bodies.clear();
    for (const std::uint32_t member : batch.set->island_of(body).members.indices()) {
      Track& track = batch.tracks[member];
      if (track.version != 0 || member == body) {
        agenda.stall({batch.number, member});
        const Motion motion = batch.bodies.motion[member];
        apply({-motion.velocity, -motion.rim_speed}, batch.bodies, member, 0);
      }
      track.crushed = true;
      bodies.push_back({batch.number, member});
    }
    for (const BodyRef member : bodies) note_hit(member);
    foresee_again();
  }

  // ---- Afterwards

  void note_hit(BodyRef body) {
    agenda.note_new_path(body);
    if (!model.scenery.sensors().empty()) {
      events.bends.push_back({row(body), agenda.now, rounded(position(body)),
                              static_cast<float>(batches[body].turn(body.index, agenda.now))});
    }
  }
};

}  // namespace

std::optional<std::uint32_t> answer_hits(const Model& model, double horizon, Agenda& agenda,
                                         Referee& referee, ImpactSpace& space, EventLog& events) {
  Collision collision({model, agenda, referee, space, events});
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
