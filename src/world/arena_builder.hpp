// Finding the contacts: making a new arena from the old one.
#pragma once

#include <cstdint>
#include <vector>

#include "arena.hpp"
#include "colouring.hpp"
#include "inheritance.hpp"
#include "islands.hpp"
#include "machine.hpp"
#include "roster.hpp"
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

  /// Replaces the arena. Contacts that last keep their impulses, which are for this substep.
  void rebuild(float substep_duration);

 private:
  /// A group's working space.
  struct Workbench {
    Range rows;
    PairList pairs;
    std::vector<Ghost> ghosts;
    std::vector<Surface> found;
    Colouring colouring;
  };

  void cut_into_groups();
  void move_in(std::uint32_t group);
  void find_pairs(std::uint32_t group);
  void find_surfaces(std::uint32_t group);
  void allot_edges_and_ghosts();
  void make_edges(std::uint32_t group);
  void allot_batches();
  void fill_batches(std::uint32_t group);
  void make_ghosts(std::uint32_t group);
  void part_guests();

  const Settings& settings_;
  Circles& circles_;
  Surfaces& surfaces_;
  Islands& islands_;
  Machine& machine_;
  Arena& arena_;

  Arena old_;
  Roster roster_;
  Inheritance inheritance_;
  std::vector<std::uint32_t> old_bodies_;  ///< For each circle of the new arena.
  std::vector<Workbench> benches_;
  std::vector<std::uint64_t> colours_taken_;
};

}  // namespace cairn
