// The bodies that are about to be built into islands, and what each of them can reach.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "machine.hpp"
#include "model.hpp"
#include "prefetch.hpp"

namespace cairn {

struct Entrant {
  Place origin;
  std::uint32_t row = 0;
  float size = 0;  ///< The unit of its tolerances.
  float inverse_mass = 0;
  float speed = 0;
  float margin = 0;
  Marks marks{};
  bool remembers = false;  ///< Whether its old island has anything to pass on.
  bool has_joints = false;
};

/// The pairs among some discs, band by band.
struct PairScan {
  RowGrid grid;
  std::vector<Range> bands;  ///< Of rows.
  std::vector<PairList> lists;

  void run(Discs discs, RowGrid::Sorter& sorter, Machine& machine);

  /// Calls `visit(disc, later_disc)` for each pair, in the grid's order and numbering.
  template <class Visit>
  void for_each_pair(Visit visit) const {
    for (const PairList& list : std::span(lists).first(bands.size())) list.for_each(visit);
  }
};

/// Consecutive groups of entrants, by their numbers.
struct Groups {
  std::vector<std::uint32_t> entrants;
  std::vector<std::uint32_t> ends;

  [[nodiscard]] std::span<std::uint32_t> operator[](std::size_t group) {
    return part_of(entrants, {group == 0 ? 0 : ends[group - 1], ends[group]});
  }
};

class Entrants {
 public:
  void clear();

  /// Adds the living members of a set, each with a margin for its speed.
  void enlist_set(const Model& model, std::uint32_t number);

  /// Adds a body that stands still.
  void enlist_one(const Model& model, Place place, float margin);

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] Entrant& operator[](std::uint32_t number) { return list_[number]; }
  [[nodiscard]] const Entrant& operator[](std::uint32_t number) const { return list_[number]; }
  [[nodiscard]] const FatDisc& disc(std::uint32_t number) const { return discs_[number]; }

  /// All that any of them may have.
  [[nodiscard]] Marks marks() const { return marks_; }

  void prefetch(std::uint32_t number) const { prefetch_all(&list_[number], &discs_[number]); }

  [[nodiscard]] Filter filter(std::uint32_t number) const {
    return number < filters_.size() ? filters_[number] : Filter{};
  }

  /// When all have been enlisted.
  [[nodiscard]] Discs discs();

  /// False if nothing but their places decides who collides.
  [[nodiscard]] bool are_screened(const Model& model) const {
    return !filters_.empty() || !model.joints.empty();
  }

  [[nodiscard]] bool may_collide(const Model& model, std::uint32_t one, std::uint32_t other) const {
    return meets(filter(one), filter(other)) &&
           (!list_[one].has_joints || !list_[other].has_joints ||
            model.may_collide(list_[one].row, list_[other].row));
  }

  /// Finds who can reach a wall in this step, and which patches of the obstacles. The grid is of
  /// all of them.
  void find_scenery(const Model& model, const RowGrid& grid);

  /// A byte for each, which is 0 if it can reach neither.
  [[nodiscard]] std::span<const std::uint8_t> by_scenery() const { return by_scenery_; }

  [[nodiscard]] std::span<const Patch> patches(std::uint32_t number) const {
    return patches_.empty() ? std::span<const Patch>() : part_of(patches_, nearby_[number]);
  }

  /// Groups those that can reach one another. The scan is of all of them, and gives the order.
  void group_by_reach(const Model& model, const PairScan& scan, Groups& groups);

 private:
  struct Candidate {
    Surface surface;
    const ObstacleRecord* obstacle;
    Bounds swept;
  };

  struct Node {
    std::uint32_t parent = 0;
    std::uint32_t count = 0;  ///< At a root, the size of its group, and then where that goes on.
  };

  void find_obstacles(const Model& model, const RowGrid& grid);
  void join_pairs(const Model& model, const PairScan& scan);
  void join(std::uint32_t one, std::uint32_t other);

  /// The arrays of one set, and where the next of its members goes. As locals, they stay in
  /// registers.
  struct Intake {
    std::uint32_t set;
    const Member* members;
    const Island* islands;
    const Form* forms;
    const Shift* shifts;
    Entrant* entrant;
    FatDisc* disc;

    /// Fills in an entrant, but for what follows from its marks and joints.
    void enlist(std::uint32_t index, float speed, float margin);
  };

  /// Makes room for so many from the set of this number.
  Intake open_intake(const Model& model, std::uint32_t number, std::size_t most);

  /// Counts in those that were filled in, and does the rest for them.
  void complete(const Model& model, const Intake& intake);

  Marks marks_;
  std::uint32_t size_ = 0;  ///< Of the next two, which never shrink.
  std::vector<Entrant> list_;
  std::vector<FatDisc> discs_;
  std::vector<Filter> filters_;  ///< Up to the last that is not the default.
  std::vector<float> cores_;     ///< Likewise, up to the last that is shaped.
  std::vector<std::uint8_t> by_scenery_;
  std::vector<Range> nearby_;
  std::vector<Patch> patches_;
  std::vector<Candidate> candidates_;
  std::vector<Node> nodes_;
  std::vector<std::array<std::uint32_t, 2>> bridges_;
  std::vector<std::uint32_t> node_of_row_;
};

}  // namespace cairn
