// The part of the world that a step works on.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bodies.hpp"
#include "contacts.hpp"
#include "contents/circles.hpp"
#include "contents/surfaces.hpp"
#include "row_grid.hpp"

namespace cairn {

/// What a surface is to one circle. Only a one-way obstacle is ever anything but barred.
enum class Passage : std::uint8_t { barred, passing, dropping };

/// A surface's stand-in for one circle: an immovable body that is kept where the surface is
/// nearest. With it, the one kernel for pairs of circles serves walls and obstacles too.
struct Ghost {
  std::uint32_t circle = 0;  ///< The body that it faces.
  Surface surface = 0;
  std::uint32_t generation = 0;
  std::uint32_t contact = 0;
  /// A disc that stands still is its own stand-in, and a wall's only slides along it. Such a
  /// ghost's shift is `base` plus its circle's times `follow`, axis by axis.
  bool simple = false;
  Passage passage = Passage::barred;
  Vec2 base{};
  Vec2 follow{};
};

/// Which circle a body is.
struct Identity {
  CircleId id;            ///< None if the body is no circle, or the circle has been removed.
  std::uint32_t row = 0;  ///< In `Circles`.
};

/// The awake circles, the sleepers and surfaces within their reach, and the contacts among them.
/// It stays valid from step to step for as long as everything stays on its leash. While a circle
/// has a body here, that body holds its motion and its exact position.
///
/// The bodies are, in order: the circles as the grid sorted them; inert padding; an inert body for
/// each group's unused lanes; the ghosts; and circles that have come in since it was built.
///
/// A sleeper here is a guest. It has its true mass, no gravity and no leash, so it takes a hit as
/// it would awake, and the least movement marks it to be woken.
struct Arena {
  Bodies bodies;
  std::vector<Identity> identities;
  Contacts contacts;
  RowGrid grid;
  std::vector<Ghost> ghosts;                  ///< In order of the circle that they face.
  std::vector<Range> group_ghosts;            ///< Into `ghosts`.
  std::vector<std::uint32_t> first_ghost_of;  ///< Likewise for each sorted circle, or `no_index`.
  std::uint32_t circle_count = 0;             ///< The sorted ones.
  std::uint32_t first_ghost = 0;              ///< The body of `ghosts[0]`.
  float smallest_radius = 0;
  float total_mass = 0;
  float mean_travel = 0;   ///< In radii a step, when it was built.
  bool capped = false;     ///< Whether the cap on pairs left some out.
  bool has_slack = false;  ///< Whether the latest survey found any to ease.
  /// The bodies that were off their leashes in the latest substep.
  std::vector<std::uint32_t> strays;

  [[nodiscard]] bool is_ghost(std::uint32_t body) const {
    return body - first_ghost < ghosts.size();
  }
  /// For a body that is a circle. No other body has a leash either.
  [[nodiscard]] bool is_guest(std::uint32_t body) const { return bodies.shift[body].leash == 0; }

  /// The body of a circle, or `no_index`.
  [[nodiscard]] std::uint32_t body_of(const Circles& circles, std::uint32_t row) const {
    const std::uint32_t body = circles.bodies[row];
    return body < identities.size() && identities[body].id == circles.id(row) ? body : no_index;
  }

  /// For one of `ghosts`.
  [[nodiscard]] std::uint32_t body_of(const Ghost& ghost) const {
    return first_ghost + static_cast<std::uint32_t>(&ghost - ghosts.data());
  }

  [[nodiscard]] std::span<const Ghost> ghosts_of(std::uint32_t body) const {
    if (body >= circle_count || first_ghost_of[body] == no_index) return {};
    std::uint32_t end = first_ghost_of[body];
    while (end < ghosts.size() && ghosts[end].circle == body) ++end;
    return {&ghosts[first_ghost_of[body]], end - first_ghost_of[body]};
  }

  /// The ghost of a surface that faces a body, or null.
  [[nodiscard]] const Ghost* find_ghost(std::uint32_t body, Surface surface,
                                        std::uint32_t generation) const {
    for (const Ghost& ghost : ghosts_of(body)) {
      if (ghost.surface == surface && ghost.generation == generation) return &ghost;
    }
    return nullptr;
  }

  /// The contact between a body and a surface, or `no_index`.
  [[nodiscard]] std::uint32_t find(std::uint32_t body, Surface surface,
                                   std::uint32_t generation) const {
    const Ghost* ghost = find_ghost(body, surface, generation);
    return ghost != nullptr ? ghost->contact : no_index;
  }

  [[nodiscard]] Precise2 position(std::uint32_t body) const { return bodies.position(body); }

  /// Growing by steps would leave as much again in freed blocks.
  void reserve(std::uint32_t body_count) {
    if (body_count <= identities.capacity()) return;
    bodies.reserve(2 * std::size_t{body_count});
    identities.reserve(2 * std::size_t{body_count});
  }
  void resize(std::uint32_t body_count) {
    reserve(body_count);
    bodies.resize(body_count);
    identities.resize(body_count);
  }

  /// A circle's state, with its motion from here if it has a body.
  [[nodiscard]] Circle view(const Circles& circles, std::uint32_t row) const;

  /// The body of a circle, which comes in as a guest if it has none.
  std::uint32_t admit(Circles& circles, std::uint32_t row);
  /// Gives a body the place and size that its circle has been given by hand, inside the walls.
  void reseat(std::uint32_t body, const Circles& circles, const Enclosure& enclosure);
  /// Stops a body, makes it a guest, and leaves its exact position with its circle.
  void retire(std::uint32_t body, Circles& circles);
  /// Removes a circle from here and from `circles`.
  void remove(Circles& circles, CircleId id);
};

}  // namespace cairn
