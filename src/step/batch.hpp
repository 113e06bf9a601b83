// What each awake set needs for the length of one step.
#pragma once

#include <hwy/base.h>

#include <cstdint>
#include <span>
#include <vector>

#include "coils.hpp"
#include "collider.hpp"
#include "islands.hpp"
#include "mechanism.hpp"
#include "paths.hpp"
#include "prefetch.hpp"
#include "structure.hpp"
#include "workers.hpp"

namespace cairn {

/// Names a member of an awake set.
struct BodyRef {
  std::uint32_t batch = no_index;
  std::uint32_t index = 0;

  friend bool operator==(BodyRef, BodyRef) = default;
};

/// What has happened to a body in the impact stage. Between steps it is all as new.
struct Track {
  /// Its latest hit on the agenda, if `pending_epoch` is current.
  std::uint32_t pending = no_index;
  std::uint32_t pending_epoch = 0;
  std::uint32_t stray = no_index;  ///< Its number among the agenda's strays, in this substep.
  /// The row of its latest hit in this step, or its own for a surface.
  std::uint32_t partner = no_index;
  std::uint32_t trap = no_index;  ///< Where what it has hit lately is noted, in this substep.
  /// Changes whenever its path does. No hit lasts long enough to see it come round.
  std::uint16_t version = 0;
  std::uint16_t hits = 0;    ///< In this substep.
  std::uint8_t reliefs = 0;  ///< In unloading, which leaves it at 0.

  bool marked = false;   ///< Whether it is in its batch's list of that name.
  bool watched = false;  ///< Likewise.
  bool strayed = false;  ///< Likewise.
  bool stalled = false;  ///< It waits out the substep where it is, and keeps its velocity.
  bool batted = false;   ///< By a driven obstacle, in this step.
  /// Driven obstacles have left it no room, and pass it for the rest of the step.
  bool crushed = false;
};

/// An island's hits are limited, so that a step's time is bounded whatever is in it.
struct Budget {
  std::uint32_t substep = 0;                       ///< The one that `hits` is for.
  std::uint32_t hits = 0;                          ///< That it has had.
  std::uint32_t overruns = 0;                      ///< The substeps in which it has had too many.
  std::int32_t optional_hits = tuning::most_hits;  ///< That it has left for the whole step.
  /// Lossy ones that it could not leave to its contacts while stirred, in the step.
  std::uint32_t crushing_hits = 0;
};

/// A body that is pressed deep into a fixed surface, and where it last was on the right side.
struct Guard {
  std::uint32_t body = 0;
  Precise2 position;
};

/// A set on its way through a step. Bodies are in the set's numbering.
struct Batch {
  std::uint32_t number = 0;  ///< Its own, among the batches.
  std::uint32_t set_number = 0;
  IslandSet* set = nullptr;
  BodyArrays bodies{};
  AlignedVector<Kick> kicks;
  AlignedVector<Forecast> forecasts;
  AlignedVector<Report> reports;

  Substep substep;
  std::uint32_t substeps = 1;
  std::uint32_t taken = 0;  ///< The one under way included.
  double start = 0;         ///< Of that one, in seconds into the step.
  double end = 0;
  /// Whether it has yet to be solved. The time cannot tell: a sleeper that wakes just as a substep
  /// of its own ends makes the clock stop twice at one moment.
  bool is_due = false;
  bool is_late = false;  ///< Whether its set woke within the step.

  /// Where a body is among the mechanisms that pass hits on.
  struct Seat {
    std::uint32_t mechanism = no_index;
    std::uint32_t limb = no_index;
  };
  std::vector<Mechanism*> mechanisms;
  Coils coils;
  std::vector<Seat> seats;                         ///< Empty if there are no joints.
  std::vector<std::uint32_t> relieved_mechanisms;  ///< Working space for unloading.

  std::vector<std::uint32_t> influenced;
  std::vector<std::uint32_t> locked;
  std::vector<std::uint32_t> watchful;
  std::vector<std::uint32_t> unloading;  ///< Bodies that may have lost a load.

  /// A body that may be in a field.
  struct Immersed {
    std::uint32_t body = 0;
    Range fields{};
    Kick dry{};  ///< What it would have outside them, as is the next.
    float dry_threshold = 0;
    float pull = 0;        ///< The acceleration that they gave in the latest substep.
    bool is_held = false;  ///< Whether it could rest in them then.
  };
  std::vector<Immersed> immersed;  ///< In the order of the bodies.
  std::vector<const ObstacleRecord*> fields;

  struct BandScenery {
    std::vector<std::uint32_t> swept;  ///< Bodies that pass it too fast for their contacts to see.
    std::vector<Guard> guards;
    /// Jointed bodies that it has stopped in this substep, each with the normal into it.
    std::vector<std::pair<std::uint32_t, Vec2>> floored;
    /// Whether a contact of a shaped body has had too few slots in this step.
    bool is_cramped = false;
    bool is_unsettled = false;      ///< Whether one with the scenery has gone stale in it.
    std::vector<Surface> surfaces;  ///< Working space for those, as are the rest.
    std::vector<std::uint32_t> stale_contacts;
    std::vector<ManifoldSlot> held;
  };
  std::vector<BandScenery> scenery;
  /// For each slot: from its circle's anchor to its twin, along the normal.
  std::vector<float> levels;

  std::vector<float> strains;  ///< Working space for the review.
  std::vector<Shift> starts;   ///< Likewise for easing.
  Structure structure;

  std::vector<Track> tracks;
  std::vector<Budget> budgets;        ///< For each island.
  std::vector<std::uint32_t> marked;  ///< Bodies that have been hit or have strayed in the substep.
  std::vector<std::uint32_t> watched;  ///< Bodies whose fat discs a stray is crossing.
  std::vector<std::uint32_t> touched;  ///< Bodies whose tracks are not as new, some of them twice.
  std::vector<std::uint32_t> strayed;  ///< Bodies that have been strays in this step.
  std::size_t merges_seen = 0;

  [[nodiscard]] std::uint32_t circle_count() const { return size32(set->members); }
  [[nodiscard]] std::uint32_t row(std::uint32_t body) const { return set->members[body].row; }

  /// The one that passes a body's hits on, if any.
  [[nodiscard]] Mechanism* mechanism_of(std::uint32_t body) const {
    if (seats.empty() || seats[body].mechanism == no_index) return nullptr;
    return mechanisms[seats[body].mechanism];
  }

  /// Asks for all that foreseeing a hit reads of a body.
  HWY_INLINE void prefetch(std::uint32_t body) const {
    const auto fetch = [=](const auto*... arrays) { prefetch_all(arrays + body...); };
    fetch(bodies.form, bodies.shift, bodies.motion, bodies.forecast, tracks.data(),
          set->members.data());
  }

  /// Sets the times of the substep that comes after so many.
  void begin_substep(std::uint32_t before) {
    // Dividing last gives the same time to every batch for which it is the same fraction.
    const auto time = [&](std::uint32_t count) {
      return double{substep.step_duration} * count / substeps;
    };
    taken = before + 1;
    start = time(before);
    end = time(taken);
    is_due = true;
  }

  [[nodiscard]] float remaining(double now) const { return static_cast<float>(end - now); }

  [[nodiscard]] HWY_INLINE Path path(std::uint32_t body) const {
    return tracks[body].stalled ? Path{bodies.position(body)} : path_of(bodies, body, substep.rate);
  }

  /// The `Shift::rim_turn` at a time of the substep.
  [[nodiscard]] double turn(std::uint32_t body, double now) const {
    return bodies.shift[body].rim_turn -
           (tracks[body].stalled ? 0 : bodies.motion[body].rim_speed * (end - now));
  }

  /// A body at a time of the substep, and on its path from there.
  [[nodiscard]] Collider collider(std::uint32_t body, double now) const {
    const Path own = path(body);
    Collider flying = collider_of(*set, body, own.position(remaining(now)), turn(body, now),
                                  own.velocity(remaining(now)));
    flying.flight.acceleration = precise(own.acceleration);
    if (tracks[body].stalled) flying.flight.spin = 0;
    return flying;
  }

  void mark(std::uint32_t body) {
    if (!std::exchange(tracks[body].marked, true)) marked.push_back(body);
  }

  [[nodiscard]] Budget& budget_of(std::uint32_t body) {
    Budget& budget = budgets[set->members[body].island];
    if (std::exchange(budget.substep, taken) != taken) {
      if (is_spent(budget, body)) ++budget.overruns;
      // A jam takes the highest pace, and would otherwise use up a whole budget in every substep.
      const bool is_jammed = static_cast<float>(budget.overruns) >
                             tuning::highest_rate_for_speed * substep.step_duration;
      budget.hits = is_jammed ? tuning::most_hits : 0;
    }
    return budget;
  }

  [[nodiscard]] bool is_spent(const Budget& budget, std::uint32_t body) const {
    return budget.hits > tuning::most_hits &&
           budget.hits - tuning::most_hits >
               tuning::hits_per_circle * set->island_of(body).members.size();
  }

  [[nodiscard]] bool is_over_budget(std::uint32_t body) { return is_spent(budget_of(body), body); }

  [[nodiscard]] std::size_t capacity() const { return tracks.capacity(); }

  void reserve(std::size_t count) {
    const auto make_room = [&](auto&... lists) { (lists.reserve(count + count / 8 + 32), ...); };
    make_room(forecasts, reports, marked, watched, touched, strayed, budgets, levels, unloading);
    tracks.reserve(count);
    kicks.reserve(1);
    scenery.resize(count / least_band + 2);
    for (BandScenery& band : scenery) band.swept.reserve(large_island);
  }
};

struct Batches {
  std::vector<Batch> all;
  std::vector<std::uint32_t> of_set;  ///< For each set that is awake.
  bool is_downwards = false;          ///< Whether the latest pass over them was.

  [[nodiscard]] Batch& operator[](BodyRef body) { return all[body.batch]; }
  [[nodiscard]] const Batch& operator[](BodyRef body) const { return all[body.batch]; }
  [[nodiscard]] Track& track(BodyRef body) { return all[body.batch].tracks[body.index]; }
  [[nodiscard]] BodyRef at(Place place) const { return {of_set[place.set], place.member}; }

  /// Runs `task(batch)` for those that are `due`. Threads share the bands of a large one, which is
  /// the task's to arrange, and take the others whole.
  template <class Due, class Task>
  void for_each(Workers& workers, const Due& due, const Task& task) {
    std::uint32_t in_small = 0;
    // Going up and down by turns starts each pass with what the last one left in the cache.
    is_downwards = !is_downwards;
    for (std::size_t at = 0; at < all.size(); ++at) {
      Batch& batch = all[is_downwards ? all.size() - 1 - at : at];
      if (!due(batch)) continue;
      const bool is_large = batch.set->contacts.band_count > 1 || workers.alone();
      if (is_large) task(batch);
      in_small += is_large ? 0 : batch.circle_count();
    }
    const auto run_small = [&](std::uint32_t index) {
      if (due(all[index]) && all[index].set->contacts.band_count == 1) task(all[index]);
    };
    if (in_small >= least_band) return workers.for_each(size32(all), run_small);
    for (std::uint32_t index = 0; index < all.size() && in_small != 0; ++index) run_small(index);
  }

  template <class Task>
  void for_each(Workers& workers, const Task& task) {
    for_each(workers, [](const Batch&) { return true; }, task);
  }
};

}  // namespace cairn
