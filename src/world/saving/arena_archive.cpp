// The arena as bytes, and back. The order of its bodies and pairs decides the order in which
// contacts are solved, so a resumed run needs the very arena that the cut one had.
#include <algorithm>

#include "calls/validation.hpp"
#include "saving/archivist.hpp"
#include "saving/fields.hpp"
#include "stages/arena_builder.hpp"

namespace cairn {
namespace {

void totals(Of<Arena> auto& arena, auto& archive) {
  archive(arena.smallest_radius, arena.total_mass, arena.mean_travel, arena.capped, arena.has_slack,
          arena.strays);
}

void body_fields(Of<Arena> auto& arena, std::uint32_t body, auto& archive) {
  archive(arena.identities[body].id, arena.bodies.form[body], arena.bodies.shift[body],
          arena.bodies.motion[body]);
}

/// The rest of a contact is prepared from its bodies, or measured anew in each step.
void contact_fields(Of<Arena> auto& arena, auto& archive) {
  for (const Edge& edge : arena.contacts.edges) {
    auto& batch = arena.contacts.batches[edge.contact / batch_width];
    const std::uint32_t lane = edge.contact % batch_width;
    for (const auto field : impulse_fields) archive((batch.*field)[lane]);
    archive(batch.rest[lane],
            arena.contacts.notes[edge.contact / batch_width].pressing_speed[lane]);
  }
}

std::uint32_t first_latecomer(const Arena& arena) {
  return arena.first_ghost + size32(arena.ghosts);
}

class ArenaReader {
 public:
  ArenaReader(Reader& in, Contents& contents) : in_(in), contents_(contents) {}

  void read(Machine& machine) {
    totals(arena_, in_);
    read_grid();
    read_bodies(size32(arena_.grid.order));
    const std::vector<Edge> pairs = read_pairs();
    const std::vector<Ghost> ghosts = read_ghosts();
    if (!in_.ok()) return;
    ArenaBuilder(contents_, machine).reinstate(pairs, ghosts);
    contact_fields(arena_, in_);
    read_bodies(in_.count());
    if (in_.ok()) check_company();
  }

 private:
  void read_grid() {
    const auto typical_radius = in_.next<float>();
    const auto territories = in_.next<std::vector<Territory>>();
    const auto has_size = [](float radius) {
      return validate_size("", radius / 4) || validate_size("", radius);
    };
    if (!in_.require(
            territories.empty() || (has_size(typical_radius) && has_size(arena_.smallest_radius) &&
                                    std::ranges::all_of(territories, has_size, &Territory::radius)),
            "a territory is out of range")) {
      return;
    }
    arena_.grid.build(territories, typical_radius);
    in_.require(std::ranges::is_sorted(arena_.grid.order, {}, &Keyed::index),
                "its circles are out of order");
  }

  void read_bodies(std::uint32_t count) {
    for (; count > 0 && in_.ok(); --count) {
      const std::uint32_t body = arena_.bodies.size();
      arena_.resize(body + 1);
      body_fields(arena_, body, in_);
      const Form& form = arena_.bodies.form[body];
      in_.require(validate_size("", form.radius) && form.inverse_mass > 0 &&
                      arena_.bodies.shift[body].leash >= 0,
                  "a body is out of range");
      const CircleId id = arena_.identities[body].id;
      if (id == CircleId{}) {
        in_.require(contents_.arena_is_due() && arena_.is_guest(body), "a body has no circle");
      } else if (in_.require(
                     circles_.slots.contains(id) && circles_.bodies[circles_.row(id)] == no_index,
                     "a body has no circle of its own")) {
        const std::uint32_t row = arena_.identities[body].row = circles_.row(id);
        in_.require(form.radius == circles_.radii[row] || circles_.details[row].placed,
                    "a body is not the size of its circle");
        circles_.bodies[row] = body;
        arena_.bodies.finish[body] = finish_of(circles_.details[row].material);
      }
    }
  }

  std::vector<Edge> read_pairs() {
    std::vector<Edge> pairs;
    for (std::uint32_t a = 0; a < arena_.bodies.size(); ++a) {
      for (std::uint32_t left = in_.count(); left > 0 && in_.ok(); --left) {
        const auto b = in_.next<std::uint32_t>();
        in_.require(a < b && b < arena_.bodies.size(), "a contact's body is missing");
        pairs.push_back({a, b});
      }
    }
    return pairs;
  }

  std::vector<Ghost> read_ghosts() {
    const Surfaces& surfaces = contents_.surfaces;
    const auto is_there = [&](const Ghost& ghost) {
      if (ghost.surface < first_piece) {
        return ghost.simple && surfaces.enclosure.bounds() &&
               surfaces.enclosure.wall(Side(ghost.surface)) != Wall::open;
      }
      return surfaces.contains(ghost.surface, ghost.generation) &&
             !surfaces.owner(ghost.surface).sensor;
    };
    auto ghosts = in_.next<std::vector<Ghost>>();
    in_.require(std::ranges::is_sorted(ghosts, {}, &Ghost::circle) &&
                    (ghosts.empty() || ghosts.back().circle < arena_.bodies.size()),
                "a contact's body is missing");
    in_.require(contents_.arena_is_due() || std::ranges::all_of(ghosts, is_there),
                "a contact's surface is missing");
    return ghosts;
  }

  /// Each circle must be asleep, or about to arrive, or at work in the arena.
  void check_company() {
    std::vector<bool> arriving(circles_.size());
    for (const CircleId id : contents_.islands.arrivals.circles) {
      if (circles_.slots.contains(id)) arriving[circles_.row(id)] = true;
    }
    for (std::uint32_t row = 0; row < circles_.size(); ++row) {
      const std::uint32_t body = circles_.bodies[row];
      const bool at_work = body != no_index && !arena_.is_guest(body);
      in_.require(circles_.asleep(row) != (at_work || arriving[row]) &&
                      (!at_work || body < arena_.circle_count) &&
                      (arriving[row] || !circles_.details[row].placed),
                  "a circle is neither asleep nor awake");
    }
    for (const std::uint32_t body : arena_.strays) {
      in_.require(
          body < arena_.circle_count || (contents_.arena_is_due() && body < arena_.bodies.size()),
          "a stray is missing");
    }
  }

  Reader& in_;
  Contents& contents_;
  Arena& arena_ = contents_.arena;
  Circles& circles_ = contents_.circles;
};

}  // namespace

void write_arena(const Arena& arena, Writer& out) {
  totals(arena, out);
  const RowGrid& grid = arena.grid;
  out(grid.typical_radius, arena.circle_count);
  for (std::uint32_t body = 0; body < arena.circle_count; ++body) {
    out(Territory{{grid.x[body], grid.y[body]}, grid.radius[body]});
  }
  for (std::uint32_t body = 0; body < arena.circle_count; ++body) body_fields(arena, body, out);
  for (std::uint32_t body = 0; body < arena.circle_count; ++body) {
    out(size32(arena.contacts.pairs_from(body)));
    for (const Edge& edge : arena.contacts.pairs_from(body)) out(edge.b);
  }
  out(arena.ghosts);
  contact_fields(arena, out);
  out(arena.bodies.size() - first_latecomer(arena));
  for (auto body = first_latecomer(arena); body < arena.bodies.size(); ++body) {
    body_fields(arena, body, out);
  }
}

void read_arena(Reader& in, Machine& machine, Contents& contents) {
  ArenaReader(in, contents).read(machine);
}

}  // namespace cairn
