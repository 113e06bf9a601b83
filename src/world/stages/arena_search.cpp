// The half of the arena builder that finds what each circle may touch.
#include <algorithm>

#include "extent.hpp"
#include "stages/arena_builder.hpp"

namespace cairn {
namespace {

/// The length of a row that is searched for surfaces at once. Shorter means more searches, and
/// longer more surfaces to try against each circle.
constexpr std::uint32_t columns_in_a_stretch = 4 * RowGrid::columns_per_row_height;

}  // namespace

void ArenaBuilder::find_pairs(std::uint32_t group) {
  Workbench& bench = benches_[group];
  arena_.grid.find_pairs(machine_.instruction_set, bench.rows.begin, bench.rows.end, bench.pairs);
}

/// Drops the pairs that filters or links keep from colliding.
void ArenaBuilder::screen_pairs(std::uint32_t group) {
  PairList& pairs = benches_[group].pairs;
  std::uint32_t kept = 0;
  std::uint32_t at = 0;
  for (std::uint32_t& end : std::span(pairs.starts).subspan(1)) {
    for (; at < end; ++at) {
      pairs.owners[kept] = pairs.owners[at];
      pairs.partners[kept] = pairs.partners[at];
      const auto row_of = [&](std::uint32_t body) {
        return old_.identities[roster_.entrants()[arena_.grid.order[body].index].old_body].row;
      };
      kept += contents_.may_collide(row_of(pairs.owners[at]), row_of(pairs.partners[at])) ? 1 : 0;
    }
    end = kept;
  }
}

void ArenaBuilder::note_reach(std::uint32_t group) {
  const Workbench& bench = benches_[group];
  std::vector<Group>& groups = arena_.contacts.groups;
  const std::uint32_t next = std::min(group + 1, arena_.contacts.group_count - 1);
  std::uint32_t farthest = 0;
  for (const std::uint32_t partner :
       std::span(bench.pairs.partners).first(bench.pairs.starts.back())) {
    farthest = std::max(farthest, partner);
  }
  groups[group].reaches_far = farthest >= groups[next].bodies.end;
}

/// Neighbours in a row share one search, which costs little more than that of each would.
void ArenaBuilder::find_surfaces(std::uint32_t group) {
  Workbench& bench = benches_[group];
  const Range bodies = arena_.contacts.groups[group].bodies;
  const RowGrid& grid = arena_.grid;
  const auto territory = [&](std::uint32_t body) {
    return around({grid.x[body], grid.y[body]}, grid.radius[body]);
  };
  bench.ghosts.clear();
  std::ranges::fill(part_of(arena_.first_ghost_of, bodies), no_index);

  for (std::uint32_t row = bench.rows.begin; row < bench.rows.end; ++row) {
    const std::uint32_t row_end = grid.rows[row].end;
    for (std::uint32_t body = grid.rows[row].begin; body < row_end;) {
      Bounds stretch = territory(body);
      std::uint32_t end = body + 1;
      for (; end < row_end && grid.column[end] - grid.column[body] < columns_in_a_stretch; ++end) {
        stretch = joined(stretch, territory(end));
      }
      bench.found.clear();
      if (surfaces_.may_enter(stretch)) surfaces_.find(stretch, bench.found);
      if (bench.found.empty()) body = end;
      for (; body < end; ++body) face_surfaces(body, territory(body), bench);
    }
  }
}

/// Gives a body ghosts for those of the surfaces found that it can reach.
inline void ArenaBuilder::face_surfaces(std::uint32_t body, Bounds territory,
                                        Workbench& bench) const {
  for (const Surface surface : bench.found) {
    if (!surfaces_.may_enter(territory, surface) || arena_.is_guest(body)) continue;
    Ghost ghost{.circle = body,
                .surface = surface,
                .generation = surfaces_.generation(surface),
                .simple = true};
    if (surface >= first_piece) {
      const Piece& piece = surfaces_.piece(surface);
      const ObstacleRecord& obstacle = surfaces_.owner(surface);
      const double distance =
          clearance(piece.outline(), precise(arena_.bodies.form[body].anchor)).distance;
      if (distance > arena_.grid.radius[body] + obstacle.leash ||
          !meets(obstacle.filter, circles_.traits[arena_.identities[body].row].filter)) {
        continue;
      }
      ghost.simple = piece.round() && piece.box.radius > 0 && distance > 0 && !obstacle.driven() &&
                     !obstacle.is_one_way;
    }
    bench.ghosts.push_back(ghost);
  }
}

}  // namespace cairn
