// The part of the world that a step works on.
#pragma once

#include <cstdint>
#include <vector>

#include "bodies.hpp"
#include "circles.hpp"
#include "contacts.hpp"
#include "row_grid.hpp"
#include "settings.hpp"
#include "surfaces.hpp"

namespace cairn {

/// A surface's stand-in for one circle: an immovable body that is kept where the surface is
/// nearest. With it, the one kernel for pairs of circles serves walls and obstacles too.
struct Ghost {
  std::uint32_t circle = 0;  ///< The body that it faces.
  Surface surface = 0;
  std::uint32_t generation = 0;
  std::uint32_t contact = 0;
  bool fixed = false;  ///< A disc that stands still is its own stand-in.
};

/// The awake circles, the sleepers and surfaces within their reach, and the contacts among them.
/// It stays valid from step to step for as long as everything stays on its leash.
///
/// The bodies are, in order: the circles as the grid sorted them; inert padding; an inert body for
/// each group's unused lanes; the ghosts; and sleepers that a stray has come upon since.
///
/// A sleeper here is a guest. It has its true mass, no gravity and no leash, so it takes a hit as
/// it would awake, and the least movement marks it to be woken.
struct Arena {
  Bodies bodies;
  Contacts contacts;
  RowGrid grid;
  std::vector<CircleId> ids;        ///< For each body. None unless it is a circle.
  std::vector<std::uint32_t> rows;  ///< For each body, in `Circles`, while the arena is current.
  std::vector<Ghost> ghosts;        ///< In order of the circle that they face.
  std::vector<Range> group_ghosts;
  std::uint32_t circle_count = 0;
  std::uint32_t first_ghost = 0;
  float smallest_radius = 0;
  float total_mass = 0;
  float mean_travel = 0;  ///< In radii a step, when it was built.
  bool capped = false;    ///< Whether the cap on pairs left some out.

  [[nodiscard]] bool is_ghost(std::uint32_t body) const {
    return body - first_ghost < ghosts.size();
  }
  [[nodiscard]] bool is_guest(std::uint32_t body) const { return bodies.shift[body].leash == 0; }

  /// The body of a circle, or `no_index`.
  [[nodiscard]] std::uint32_t body_of(const Circles& circles, std::uint32_t row) const {
    const std::uint32_t body = circles.details[row].body;
    return body < ids.size() && ids[body] == circles.id(row) ? body : no_index;
  }

  /// The contact between a body and a surface, or `no_index`.
  [[nodiscard]] std::uint32_t find(std::uint32_t body, Surface surface,
                                   std::uint32_t generation) const {
    for (const Edge& edge : contacts.edges_from(body)) {
      if (!is_ghost(edge.b)) continue;
      const Ghost& ghost = ghosts[edge.b - first_ghost];
      if (ghost.surface == surface && ghost.generation == generation) return edge.contact;
    }
    return no_index;
  }

  [[nodiscard]] Precise2 position(std::uint32_t body) const {
    return precise(bodies.form[body].anchor) + precise(bodies.shift[body].offset);
  }

  void resize(std::uint32_t body_count) {
    bodies.resize(body_count);
    ids.resize(body_count);
    rows.resize(body_count);
  }

  /// Makes `body` the circle in `row`. A leash of 0 makes it a guest.
  void admit(std::uint32_t body, Circles& circles, std::uint32_t row, float leash) {
    CircleDetail& detail = circles.details[row];
    const float radius = circles.radii[row];
    const bool guest = leash == 0;
    const Vec2 anchor = circles.positions[row] + detail.residual;
    const Vec2 remainder = detail.residual - (anchor - circles.positions[row]);
    bodies.form[body] = {.anchor = anchor, .radius = radius, .inverse_mass = 1 / circles.mass(row)};
    bodies.finish[body] = finish_of(detail.material);
    bodies.shift[body] = {.offset = guest ? Vec2{} : remainder, .leash = leash};
    bodies.motion[body] = {detail.velocity, detail.spin * radius, guest ? 0.0F : 1.0F};
    bodies.trial[body] = {};
    ids[body] = circles.id(row);
    rows[body] = row;
    detail.body = body;
  }
};

}  // namespace cairn
