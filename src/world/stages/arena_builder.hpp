// Finding the contacts: making a new arena from the old one.
#pragma once

#include <cstdint>
#include <vector>

#include "colouring.hpp"
#include "contents/contents.hpp"
#include "stages/inheritance.hpp"

#include "machine.hpp"
#include "stages/roster.hpp"

namespace cairn {

class ArenaBuilder {
 public:
  ArenaBuilder(Contents& contents, Machine& machine) : contents_(contents), machine_(machine) {}

  /// Replaces the arena. Contacts that last keep their impulses, which are for this substep.
  void rebuild(float substep_duration);

  /// Lays out an arena as it once was, around sorted circles and a grid that are in place. Each
  /// pair has a < b, and both lists are in order of their first circle. The contacts start blank.
  void reinstate(std::span<const Edge> pairs, std::span<const Ghost> ghosts);

 private:
  /// A group's working space.
  struct Workbench {
    Range rows;
    PairList pairs;
    std::vector<Ghost> ghosts;
    std::vector<Surface> found;
    Colouring colouring;
  };

  void sort_circles();
  void search();
  void prepare_contacts(float substep_duration);

  void cut_into_groups();
  void move_in(std::uint32_t group);
  void find_pairs(std::uint32_t group);
  void screen_pairs(std::uint32_t group);
  void note_reach(std::uint32_t group);
  void find_surfaces(std::uint32_t group);
  void face_surfaces(std::uint32_t body, Bounds territory, Workbench& bench) const;
  void allot_edges_and_ghosts();
  void make_edges(std::uint32_t group);
  void allot_batches();
  void fill_batches(std::uint32_t group);
  void make_ghosts(std::uint32_t group);
  void part_guests();

  Contents& contents_;
  Machine& machine_;
  const Settings& settings_ = contents_.settings;
  Circles& circles_ = contents_.circles;
  Surfaces& surfaces_ = contents_.surfaces;
  Islands& islands_ = contents_.islands;
  Arena& arena_ = contents_.arena;

  Arena old_;
  Roster roster_;
  Inheritance inheritance_;
  std::vector<std::uint32_t> old_bodies_;  ///< For each circle of the new arena.
  std::vector<Workbench> benches_;
  std::vector<std::uint64_t> colours_taken_;
};

}  // namespace cairn
