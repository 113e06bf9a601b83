// The impact stage: within one substep, each hit at its own moment and in order of time.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "contents/contents.hpp"
#include "event_log.hpp"
#include "impulse.hpp"
#include "paths.hpp"
#include "stages/meetings.hpp"
#include "time_queue.hpp"

namespace cairn {

/// Starts from the contacts that the solver found struck, the bodies that it found restless, and
/// the surfaces that it did not see. Each impact bends two paths, which are then swept again, so a
/// hit passes along a row and a deflected ball cannot miss what lies on its new course.
///
/// A body on its leash need only look at its own contacts, and at the strays. A stray, which has
/// left its leash, searches the whole world.
class Impacts {
 public:
  Impacts(Contents& contents, Meetings& meetings, EventLog& events)
      : contents_(contents), meetings_(meetings), events_(events) {}

  void begin_step();
  /// Must follow every rebuilding or replacing of the arena.
  void forget_arena();

  /// Mends the substep that the kernels have just taken. The surfaces must still be at its start.
  void resolve(Substep substep);

  /// Whether a stray touched something with which it has no contact.
  [[nodiscard]] bool met_unlisted() const { return met_unlisted_; }

 private:
  /// A foreseen impact. It is void if either party has been hit since.
  struct Hit {
    float remaining = 0;  ///< Seconds from its moment to the end of the substep.
    std::uint32_t a = 0;
    std::uint32_t b = 0;  ///< A body, or a `Surface`.
    std::uint32_t contact = no_index;
    std::uint32_t hits_of_a = 0;
    std::uint32_t hits_of_b = 0;
    bool with_surface = false;
    bool optional = false;  ///< Whether the contact solver could absorb it in the next substep.
    Vec2 normal{};          ///< From a to b.
    float closing_speed = 0;
  };

  /// What has happened to a body in this substep.
  struct Record {
    std::uint32_t hits = 0;
    std::array<std::uint32_t, 2> partners{no_index, no_index};  ///< The latest two, latest first.
    std::uint32_t stray = no_index;                             ///< Its place in `strays_`.
    bool near_stray = false;  ///< Whether one has passed through its territory.
    bool stalled = false;     ///< It waits out the substep where it is, and keeps its velocity.
  };

  // Foreseeing, in foresee.cpp.
  void foresee_struck(std::uint32_t contact);
  void foresee(std::uint32_t body);
  void foresee_listed_pairs(std::uint32_t body);
  void foresee_unlisted_pairs(std::uint32_t body, Bounds sweep);
  void foresee_strays(std::uint32_t body, Bounds sweep);
  void foresee_if_unlisted(std::uint32_t body, std::uint32_t other);
  void foresee_pair(std::uint32_t a, std::uint32_t b, std::uint32_t contact, bool struck);
  [[nodiscard]] bool may_meet(std::uint32_t a, std::uint32_t b, float least_speed = 0) const;
  [[nodiscard]] bool is_astray(std::uint32_t body) const;
  [[nodiscard]] bool is_in_heap(std::uint32_t body) const;
  void list_edges_by_b();
  [[nodiscard]] std::uint32_t body_of_sleeper(std::uint32_t index);
  [[nodiscard]] bool matters(Hit& hit, float radius, bool struck) const;
  [[nodiscard]] bool exceeds_rounding(Hit& hit, float radius) const;
  [[nodiscard]] Bounds sweep_of(std::uint32_t body) const;

  // The same for surfaces, in foresee_surfaces.cpp.
  void foresee_unseen_surfaces();
  void foresee_unlisted_surfaces(std::uint32_t body, Bounds sweep);
  void foresee_surface(std::uint32_t a, Surface surface, std::uint32_t contact, bool struck);
  [[nodiscard]] bool is_sinking(const Hit& hit, const Clearance& clearance, Vec2 velocity) const;
  [[nodiscard]] bool is_barred(std::uint32_t body, Surface surface, const Clearance& clearance,
                               double delay) const;
  [[nodiscard]] std::optional<Clearance> face_hiding(const Hit& hit, const Clearance& corner,
                                                     Precise2 center);

  // Answering, in impacts.cpp.
  void clear_records();
  void begin_substep(Substep substep);
  void foresee_first_hits();
  void answer_in_order();
  void schedule(const Hit& hit);
  void prefetch(std::uint32_t body) const;
  void answer(const Hit& hit);
  [[nodiscard]] bool rule_allows(const Hit& hit);
  void bounce(const Hit& hit);
  void collapse(const Hit& hit);
  [[nodiscard]] float restitution(const Hit& hit) const;
  [[nodiscard]] bool note_driven_strike(std::uint32_t body);
  void report(const Hit& hit, float share_kept);
  void stall(std::uint32_t body);
  void count_hit(std::uint32_t body, std::uint32_t partner = no_index);
  [[nodiscard]] Striker striker(std::uint32_t body) const;
  [[nodiscard]] Striker surface_striker(const Hit& hit) const;

  [[nodiscard]] const Traits& traits(std::uint32_t body) const {
    return circles_.traits[arena_.identities[body].row];
  }
  [[nodiscard]] Path path(std::uint32_t body) const {
    if (records_[body].stalled) {
      return {.end = arena_.position(body), .final_velocity{}, .acceleration{}};
    }
    return path_of(arena_.bodies, body, substep_, settings_.gravity);
  }

  Contents& contents_;
  Meetings& meetings_;
  EventLog& events_;
  const Settings& settings_ = contents_.settings;
  Circles& circles_ = contents_.circles;
  const Surfaces& surfaces_ = contents_.surfaces;
  const Islands& islands_ = contents_.islands;
  Arena& arena_ = contents_.arena;

  float elapsed_ = 0;  ///< Of the step, when this substep began.
  Substep substep_;
  float remaining_ = 0;  ///< The present moment.
  TimeQueue<Hit> queue_;
  std::vector<Record> records_;
  std::vector<std::uint32_t> hit_bodies_;
  std::vector<std::uint32_t> near_strays_;
  std::vector<std::uint32_t> strays_;

  SpatialHash stray_index_;  ///< By place in `strays_`.
  std::int64_t optional_budget_ = 0;
  std::int64_t budget_ = 0;

  // Lists of the edges in which each body is `b`.
  std::vector<std::uint32_t> first_edge_;
  std::vector<std::uint32_t> next_edge_;
  bool edges_are_listed_ = false;

  bool met_unlisted_ = false;
  bool any_stalled_ = false;

  std::vector<std::uint32_t> found_;
  std::vector<Surface> faces_;
  std::vector<std::uint32_t> chain_;
};

}  // namespace cairn
