#include "entrants.hpp"

#include <hwy/base.h>

#include <algorithm>

namespace cairn {
namespace {

/// Lists the runs of an obstacle's pieces that may come within a fat disc in this step.
void add_patches(const ObstacleRecord& obstacle, Surface surface, const FatDisc& disc,
                 float duration, std::vector<Patch>& patches) {
  const Precise2 center = precise(disc.center);
  if (obstacle.is_peg()) {
    // A shade less than what `disturb_near` looks for, whatever the rounding.
    const Precise2 offset = center - precise(obstacle.peg.center);
    const double touch = disc.radius * (1 - 1e-6) + obstacle.peg.radius;
    if (dot(offset, offset) <= touch * touch) patches.push_back({surface, {0, 1}});
    return;
  }
  const double reach = disc.radius + obstacle.speed_near(center, disc.radius) * duration;
  const Precise2 local = obstacle.frame_at(0).to_local(center);
  const Contour& contour = obstacle.contour();
  const auto is_far = [&](std::uint32_t piece) {
    return clearance(contour.piece(piece), local).distance > reach + contour.bulge();
  };
  contour.for_each_run({local, {}, reach}, [&](Range run) {
    while (!run.empty() && is_far(run.begin)) ++run.begin;
    while (run.size() > 1 && is_far(run.end - 1)) --run.end;
    if (!run.empty()) patches.push_back({surface, run});
  });
}

}  // namespace

void PairScan::run(Discs discs, RowGrid::Sorter& sorter, Machine& machine) {
  grid.build(discs, sorter);
  const std::vector<RowGrid::Row>& rows = grid.rows;
  bands.clear();
  for (std::uint32_t first = 0, end = 1; first < rows.size(); ++end) {
    const std::uint32_t size = rows[end - 1].discs.end - rows[first].discs.begin;
    // The last level gets bands of its own, since its contacts never reach far.
    const bool before_last_level =
        end == grid.levels.back().rows.begin && grid.order.size() > least_band;
    if (end == rows.size() || size >= least_band || before_last_level) {
      bands.push_back({std::exchange(first, end), end});
    }
  }
  if (lists.size() < bands.size()) lists.resize(bands.size());
  machine.workers.for_each(size32(bands), [&](std::uint32_t band) {
    grid.find_pairs(machine.instruction_set, discs, bands[band], lists[band]);
  });
}

void Entrants::clear() {
  marks_ = {};
  size_ = 0;
  filters_.clear();
  cores_.clear();
  patches_.clear();
}

HWY_INLINE void Entrants::Intake::enlist(std::uint32_t index, float speed, float margin) {
  const Member& member = members[index];
  const Form& form = forms[index];

  // What rounding drops from the new anchor stays in the offset.
  const Vec2 offset = shifts[index].offset;
  const Vec2 anchor = form.anchor + offset;
  const Vec2 dropped = offset - (anchor - form.anchor);
  const float room = margin + std::abs(dropped.x) + std::abs(dropped.y);
  Marks marks = member.marks;
  marks.drop(Marks::watchful);

  // Field by field: a whole record would be put together on the stack, and stall on its way out.
  entrant->origin = {set, index};
  entrant->row = member.row;
  entrant->size = form.radius;
  entrant->inverse_mass = form.inverse_mass;
  entrant->speed = speed;
  entrant->margin = room;
  entrant->marks = marks;
  entrant->remembers = islands[member.island].notable;
  entrant->has_joints = false;
  *disc++ = {anchor, IslandSet::reach_of(entrant->size, room), member.birth};
  ++entrant;
}

Entrants::Intake Entrants::open_intake(const Model& model, std::uint32_t number, std::size_t most) {
  if (list_.size() < size_ + most) {
    list_.resize(size_ + most);
    discs_.resize(size_ + most);
  }
  const IslandSet& set = model.islands.sets[number];
  return {number,
          set.members.data(),
          set.islands.data(),
          set.bodies.form.data(),
          set.bodies.shift.data(),
          list_.data() + size_,
          discs_.data() + size_};
}

void Entrants::complete(const Model& model, const Intake& intake) {
  const IslandSet& set = model.islands.sets[intake.set];
  const auto end = static_cast<std::uint32_t>(intake.entrant - list_.data());
  const Range added{std::exchange(size_, end), end};
  marks_.add(set.marks.bits);
  if (model.joints.empty() && !set.marks.has(Marks::filtered | Marks::shaped)) return;
  for (const std::uint32_t number : added.indices()) {
    Entrant& entrant = list_[number];
    entrant.has_joints =
        !model.joints.empty() && model.joints.first_of(model.bodies.id(entrant.row)) != no_index;
    if (entrant.marks.has(Marks::shaped)) {
      if (cores_.size() < end) cores_.resize(end);
      cores_[number] = entrant.size = set.size_of(entrant.origin.member);
    }
    if (entrant.marks.has(Marks::filtered)) {
      if (filters_.size() < end) filters_.resize(end);
      filters_[number] = model.bodies[entrant.row].traits.filter;
    }
  }
}

void Entrants::enlist_set(const Model& model, std::uint32_t number) {
  const IslandSet& set = model.islands.sets[number];
  const float duration = model.settings.step_duration;
  const Vec2 fall = model.settings.gravity * duration;
  const Motion* const motions = set.bodies.motion.data();
  Intake intake = open_intake(model, number, set.members.size());
  for (const std::uint32_t index : Range{0, size32(set.members)}.indices()) {
    const Member& member = intake.members[index];
    if (member.row == no_index) continue;
    const float radius = intake.forms[index].radius;
    Vec2 gain = fall;
    float size = radius;
    if (member.marks.has(Marks::influenced | Marks::shaped)) [[unlikely]] {
      if (member.marks.has(Marks::influenced)) gain = model.acceleration(member.row) * duration;
      size = set.size_of(index);
    }
    const float speed = length(motions[index].velocity);
    const float travel = (speed + std::abs(gain.x) + std::abs(gain.y)) * duration;
    intake.enlist(index, speed,
                  std::min(tuning::widest_margin * radius,
                           tuning::least_margin * size + tuning::margin_steps * travel));
  }
  complete(model, intake);
}

void Entrants::enlist_one(const Model& model, Place place, float margin) {
  Intake intake = open_intake(model, place.set, 1);
  intake.enlist(place.member, 0, margin);
  complete(model, intake);
}

Discs Entrants::discs() {
  if (!filters_.empty()) filters_.resize(size_);
  if (!cores_.empty()) cores_.resize(size_);
  return {std::span(discs_).first(size_), filters_, cores_};
}

void Entrants::find_scenery(const Model& model, const RowGrid& grid) {
  const Bounds inside = model.scenery.enclosure.inside();
  by_scenery_.resize(size_);
  std::ranges::transform(std::span(discs_).first(size_), by_scenery_.begin(), [=](FatDisc disc) {
    return !is_well_within(around(disc.center, disc.radius), inside);
  });
  if (model.scenery.solids().may_intersect(grid.extent)) find_obstacles(model, grid);
}

/// Neighbours in a row share one search, which costs little more than that of each would.
void Entrants::find_obstacles(const Model& model, const RowGrid& grid) {
  constexpr std::uint32_t columns_in_a_stretch = 8 * RowGrid::columns_per_row_height;
  const Scenery& scenery = model.scenery;
  const float duration = model.settings.step_duration;
  nearby_.assign(size_, {});

  const auto square = [&](std::uint32_t at) {
    return around({grid.x[at], grid.y[at]}, grid.radius[at]);
  };
  const auto try_candidates = [&](std::uint32_t at) {
    const std::uint32_t number = grid.order[at];
    const std::uint32_t first = size32(patches_);
    const Bounds box = square(at);
    for (const auto& [surface, obstacle, swept] : candidates_) {
      if (intersect(swept, box) && meets(obstacle->filter, filter(number))) {
        add_patches(*obstacle, surface, discs_[number], duration, patches_);
        nearby_[number] = {first, size32(patches_)};
        if (!nearby_[number].empty()) by_scenery_[number] = 1;
      }
    }
  };
  for (const RowGrid::Row& row : grid.rows) {
    for (std::uint32_t at = row.discs.begin, end = at; at < row.discs.end; at = end) {
      Bounds stretch = square(at);
      for (; end < row.discs.end && grid.column[end] - grid.column[at] < columns_in_a_stretch;
           ++end) {
        stretch = joined(stretch, square(end));
      }
      candidates_.clear();
      scenery.for_each_solid(stretch, grid.levels[row.level].filter, [&](Surface surface) {
        candidates_.push_back({surface, &scenery[surface], scenery[surface].swept});
      });
      if (candidates_.size() > 1) {
        heap_sort(candidates_, [](const Candidate& one) { return one.obstacle->birth; });
      }
      for (; at < end && !candidates_.empty(); ++at) try_candidates(at);
    }
  }
}

HWY_INLINE void Entrants::join(std::uint32_t one, std::uint32_t other) {
  // Most trees are flat, so two steps with no branch nearly always reach the root.
  Node* const nodes = nodes_.data();
  std::uint32_t a = nodes[nodes[one].parent].parent;
  std::uint32_t b = nodes[nodes[other].parent].parent;
  if (((nodes[a].parent ^ a) | (nodes[b].parent ^ b)) != 0) [[unlikely]] {
    a = find_root(nodes_, a);
    b = find_root(nodes_, b);
  }
  const std::uint32_t low = a < b ? a : b;
  nodes[a ^ b ^ low].parent = nodes[one].parent = nodes[other].parent = low;
}

/// Each joining waits for the one before. So first each disc takes any earlier partner for its
/// parent, which waits for nothing, and only the pairs that bridge the trees so made are joined.
void Entrants::join_pairs(const Model& model, const PairScan& scan) {
  const std::vector<std::uint32_t>& order = scan.grid.order;
  Node* const nodes = nodes_.data();
  if (!are_screened(model)) {
    scan.for_each_pair(
        [=](std::uint32_t disc, std::uint32_t later) { nodes[later].parent = disc; });
    for (Node& node : nodes_) node.parent = nodes[node.parent].parent;
  }
  for (const PairList& list : std::span(scan.lists).first(scan.bands.size())) {
    if (bridges_.size() < list.size) resize_for_overwriting(bridges_, list.size);
    auto* end = bridges_.data();
    list.for_each([&](std::uint32_t disc, std::uint32_t later) {
      *end = {disc, later};
      end += nodes[disc].parent != nodes[later].parent ? 1 : 0;
    });
    const bool screened = are_screened(model);
    for (const auto& [disc, later] : std::span(bridges_.data(), end)) {
      if (!screened || may_collide(model, order[disc], order[later])) join(disc, later);
    }
  }
}

void Entrants::group_by_reach(const Model& model, const PairScan& scan, Groups& groups) {
  const std::span order = scan.grid.order;
  nodes_.resize(order.size());
  for (std::uint32_t at = 0; at < order.size(); ++at) nodes_[at] = {.parent = at};
  join_pairs(model, scan);

  if (!model.joints.empty()) {
    node_of_row_.resize(model.bodies.size());
    for (std::uint32_t at = 0; at < order.size(); ++at) node_of_row_[list_[order[at]].row] = at;
    for (std::uint32_t at = 0; at < order.size(); ++at) {
      model.joints.for_each_of(model.bodies.id(list_[order[at]].row), [&](std::uint32_t joint) {
        const JointRecord& record = model.joints[joint];
        if (!record.is_fixed()) join(at, node_of_row_[model.bodies.row(record.bodies[1])]);
      });
    }
  }

  // A root comes before the rest of its group, so one pass upwards flattens every tree.
  for (Node& node : nodes_) ++nodes_[node.parent = nodes_[node.parent].parent].count;
  groups.entrants.resize(order.size());
  groups.ends.resize(order.size());
  std::uint32_t end = 0;
  std::uint32_t group_count = 0;
  for (std::uint32_t at = 0; at < order.size(); ++at) {
    const std::uint32_t size = std::exchange(nodes_[at].count, end);
    groups.ends[group_count] = end += size;
    group_count += size != 0 ? 1 : 0;
    groups.entrants[nodes_[nodes_[at].parent].count++] = order[at];
  }
  groups.ends.resize(group_count);
}

}  // namespace cairn
