// Finding the contacts: making a new arena from the circles, and the old arena's memory.
#pragma once

#include <cstdint>
#include <vector>

#include "arena.hpp"
#include "colouring.hpp"
#include "islands.hpp"
#include "machine.hpp"
#include "settings.hpp"

namespace cairn {

class ArenaBuilder {
 public:
  ArenaBuilder(const Settings& settings, Circles& circles, Surfaces& surfaces, Islands& islands,
               Machine& machine, Arena& arena)
      : settings_(settings),
        circles_(circles),
        surfaces_(surfaces),
        islands_(islands),
        machine_(machine),
        arena_(arena) {}

  /// Replaces the arena, whose circles must have been published.
  void rebuild(float substep_duration);

 private:
  /// A circle on its way in.
  struct Entrant {
    std::uint32_t row = 0;
    std::uint32_t old_body = no_index;
    float leash = 0;
  };

  /// Where a circle's body comes from.
  struct Origin {
    std::uint32_t old_body = no_index;
    bool placed = false;
  };

  /// A group's working space.
  struct Workbench {
    Range rows;
    PairList pairs;
    std::vector<Ghost> ghosts;
    std::vector<Surface> found;
    Colouring colouring;
  };

  void enlist_awake();
  void enlist(std::uint32_t row, std::uint32_t old_body);
  void enlist_guests();
  void cut_into_groups();
  void admit_circles(std::uint32_t group);
  void find_pairs(std::uint32_t group);
  void find_surfaces(std::uint32_t group);
  void allot_edges_and_ghosts();
  void make_edges(std::uint32_t group);
  void allot_batches();
  void fill_batches(std::uint32_t group);
  void restore_woken_contacts(float substep_duration);
  void part_guests();
  [[nodiscard]] ContactMemory recall(const Edge& edge) const;

  const Settings& settings_;
  Circles& circles_;
  Surfaces& surfaces_;
  Islands& islands_;
  Machine& machine_;
  Arena& arena_;

  Arena old_;
  std::vector<Entrant> entrants_;
  std::vector<Territory> territories_;
  std::vector<Origin> origins_;
  std::vector<Workbench> benches_;
  std::vector<std::uint64_t> colours_taken_;
  std::vector<std::uint32_t> found_;
  std::vector<std::uint32_t> guests_;
};

}  // namespace cairn
