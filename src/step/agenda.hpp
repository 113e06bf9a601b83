// The impacts that have been foreseen, in order of time.
//
// All batches share one agenda and one clock, so a body that flies from one island into another
// meets it at the right moment, whatever their paces. Times are seconds into the step.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "batch.hpp"
#include "spatial_hash.hpp"

namespace cairn {

/// A foreseen impact. It is void if either party has been hit since.
struct Hit {
  enum class With : std::uint8_t { body, surface, sleeper };

  double time = 0;
  BodyRef a{};
  BodyRef b{};  ///< The same as `a` for a surface. For a sleeper, the index is its row.
  Surface surface{};
  Vec2 normal{};  ///< From a to the other.
  float closing_speed = 0;
  std::uint32_t lane = no_index;  ///< Of their contact, in a's batch.
  With with = With::body;
  bool optional : 1 = false;  ///< Whether their contact could absorb it in the next substep.
  bool in_touch : 1 = false;  ///< Whether the two bodies were so already.
  /// Whether a only glances off the next piece of an outline that it was on.
  bool sliding : 1 = false;
  /// Whether a body is no circle. Such a hit has no lane, and its points are found when it is due.
  bool shaped : 1 = false;
  bool listed : 1 = false;  ///< For one of those, whether the two have a contact.

  // The agenda fills these in.
  bool done = false;
  std::array<std::uint16_t, 2> versions{};
  std::array<std::uint32_t, 2> next{};  ///< In the pending list of each party.
};

class Agenda {
 public:
  explicit Agenda(Batches& all) : batches(all) {}

  void begin_step();
  void end_step();

  void schedule(const Hit& foreseen);

  /// Takes the next hit that still holds, if it is no later than `horizon`, and sets the clock to
  /// it.
  bool take_next(double horizon, Hit& hit);

  /// In order of time, hits leap all over memory. So taking one fetches the bodies of the next, and
  /// a little later this fetches what those point to.
  void prefetch_around_next(const BodyTable& table) const;

  /// Visits the hits on a body that still hold. Each may be marked as `done`.
  template <class Visit>
  void for_each_pending(BodyRef body, Visit visit) {
    const Track& track = batches.track(body);
    if (track.pending_epoch != epoch_) return;
    for (std::uint32_t at = track.pending; at != no_index;) {
      Hit& hit = hits_[at];
      at = hit.next[hit.a == body ? 0 : 1];
      if (holds(hit)) visit(hit);
    }
  }

  /// Voids the hits that were foreseen for a body.
  void note_new_path(BodyRef body);

  void stall(BodyRef body);
  void add_stray(BodyRef body);
  void end_substep(Batch& batch);

  /// Sets the clock at the start of a substep.
  void set_time(double time) {
    now = time;
    wave_ = 0;
  }

  Batches& batches;
  double now = 0;
  std::vector<BodyRef> strays;  ///< Some are no longer.
  SpatialHash stray_index;  ///< Those that are, each under all that it will cover in its substep.
  bool any_stalled = false;

 private:
  /// The bits of a positive number sort as it does.
  struct Key {
    std::uint64_t time = 0;

    /// The wave, which is how many hits of the same moment have led to it; then a's birth, which
    /// orders it whichever batch that is in; and in the low bits its place in `hits_`.
    std::uint64_t tie = 0;

    [[nodiscard]] bool precedes(Key other) const {
      return time < other.time + (tie < other.tie ? 1 : 0);
    }
  };

  [[nodiscard]] bool holds(const Hit& hit) {
    return !hit.done && batches.track(hit.a).version == hit.versions[0] &&
           (hit.with != Hit::With::body || batches.track(hit.b).version == hit.versions[1]);
  }

  void rise(std::size_t hole, Key key);
  void pop();
  void prefetch(BodyRef body) const;

  std::vector<Key> heap_;
  static_assert(sizeof(Hit) == cache_line);
  AlignedVector<Hit> hits_;
  std::uint32_t epoch_ = 1;  ///< Rises whenever those are cleared.
  std::uint64_t wave_ = 0;
};

}  // namespace cairn
