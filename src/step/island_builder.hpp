// Making islands, with their contacts, out of bodies.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ambience.hpp"
#include "entrants.hpp"
#include "furnishing.hpp"
#include "inheritance.hpp"
#include "layout.hpp"
#include "machine.hpp"
#include "model.hpp"
#include "pool.hpp"
#include "shape_contacts.hpp"
#include "sorting.hpp"

namespace cairn {

/// Bodies are enlisted and then built into sets. They take their motion and their contacts' states
/// from the sets that they were in, which must stay until then.
class IslandBuilder {
 public:
  void clear();

  /// The set is recycled once its members have all gone into others.
  void dissolve(Model& model, std::uint32_t set, Machine& machine);

  /// Stops a body, and gives it a margin that only holds it where it lies.
  void enlist_sleeper(Model& model, std::uint32_t row, Machine& machine);

  /// Builds an island of each group of entrants that can reach one another, and decides its pace.
  void build_awake(Model& model, Machine& machine);

  /// Builds a sleeping island of each run of entrants, where the runs end at these numbers.
  void build_asleep(Model& model, Machine& machine, std::span<const std::uint32_t> ends);

  /// Gives each set about the memory that it will need to become a copy of another's.
  void make_room_for(const Islands& other, Islands& islands);

  Entrants entrants;
  Layout layout;
  NearFields fields;  ///< Working space for deciding a pace.

 private:
  /// Small islands of one pace that are waiting to be built into a set.
  struct Queue {
    std::vector<Island> islands;
    std::vector<std::uint32_t> members;
  };

  void build_large(Model& model, Machine& machine, std::span<const std::uint32_t> group,
                   SetState state);
  std::uint32_t open_queue();
  void queue_small(Model& model, Machine& machine, std::span<std::uint32_t> group);
  void build_loose(Model& model, Machine& machine, Queue& queue);
  void file_loose(Model& model);
  void sort_by_birth(std::span<std::uint32_t> group) const;
  void decide(const Model& model, std::span<const std::uint32_t> group, Island& island);

  /// The number of an empty set that has room for `members_`.
  std::uint32_t open_set(Islands& islands);
  /// Completes the set of this number, whose members are `members_`, and puts it to use.
  void install(Model& model, std::uint32_t number, SetState state, Machine& machine);
  void take_digests(const Islands& islands, IslandSet& set) const;
  /// Tells the table of bodies where they now are.
  void register_members(Model& model, std::uint32_t number) const;
  void leave_old_sets(Islands& islands, SetState state);

  void recycle(Islands& islands, std::uint32_t set);

  std::vector<std::uint32_t> unmoved_;  ///< For each dissolved set, how many are still in it.
  Inheritance inheritance_;
  ShapeContactFinder shape_contacts_;
  Sorting sorting_;
  PairScan all_;
  PairScan own_;  ///< Of one large island.
  std::vector<FatDisc> own_discs_;
  std::vector<Filter> own_filters_;
  std::vector<float> own_cores_;
  Pairing pairing_;
  Groups groups_;

  std::vector<Queue> queues_;
  std::vector<std::uint32_t> queue_of_pace_;
  std::uint32_t open_queues_ = 0;
  std::uint32_t loose_count_ = 0;
  std::vector<std::uint32_t> members_;
  std::vector<Place> loose_places_;  ///< For each entrant.
  Pool<IslandSet> spares_;
};

}  // namespace cairn
