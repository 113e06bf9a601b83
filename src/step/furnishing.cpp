#include "furnishing.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace cairn {
namespace {

/// Whether an obstacle can be its own stand-in for a body.
bool is_peg(const ObstacleRecord& obstacle, Vec2 center) {
  return obstacle.is_peg() && !overlap(center, 0, obstacle.peg.center, obstacle.peg.radius);
}

}  // namespace

void move_in(const Model& model, const Entrants& entrants, std::span<const std::uint32_t> numbers,
             IslandSet& set, Machine& machine) {
  set.members.resize(numbers.size());
  set.bodies.resize(std::max(set.bodies.form.size(), numbers.size()));
  machine.workers.for_each(size32(set.band_ends), [&](std::uint32_t band) {
    for (std::uint32_t member = band == 0 ? 0 : set.band_ends[band - 1];
         member < set.band_ends[band]; ++member) {
      const Entrant& entrant = entrants[numbers[member]];
      const FatDisc& disc = entrants.disc(numbers[member]);
      const SolverBodies& old = model.islands.sets[entrant.origin.set].bodies;
      const std::uint32_t at = entrant.origin.member;
      Member& own = set.members[member];
      own.row = entrant.row;
      own.island = 0;
      own.birth = disc.birth;
      own.pairs = {};
      own.marks = entrant.marks;
      set.bodies.form[member] = {disc.center, entrant.radius, entrant.inverse_mass};
      set.bodies.finish[member] = old.finish[at];
      set.bodies.shift[member] = {
          .offset = old.shift[at].offset - (disc.center - old.form[at].anchor),
          .margin = entrant.margin};
      set.bodies.motion[member] = {old.motion[at].velocity, old.motion[at].rim_speed,
                                   tuning::swept_travel * entrant.radius};
    }
  });
}

void take_pairs(const Model& model, const Entrants& entrants,
                std::span<const std::uint32_t> numbers, const PairScan& scan, IslandSet& set) {
  std::uint32_t most_pairs = 0;
  for (std::size_t band = 0; band < scan.bands.size(); ++band) most_pairs += scan.lists[band].size;
  const bool screened = entrants.are_screened(model);
  std::vector<Edge>& pairs = set.contacts.pairs;
  pairs.resize(most_pairs);
  std::uint32_t count = 0;
  scan.for_each_pair([&](std::uint32_t a, std::uint32_t b) {
    if (screened && !entrants.may_collide(model, numbers[a], numbers[b])) return;
    pairs[count++] = {a, b};
    set.members[a].pairs.end = count;
  });
  std::uint32_t end = 0;
  for (Member& member : set.members) {
    member.pairs.begin = end;
    member.pairs.end = end = std::max(end, member.pairs.end);
  }
  pairs.resize(count);
  set.islands[0].contact_count = count;
}

void Pairing::pair_up(const Model& model, const Entrants& entrants,
                      std::span<const std::uint32_t> numbers, IslandSet& set) {
  discs_.resize(numbers.size());
  std::ranges::transform(numbers, discs_.begin(),
                         [&](std::uint32_t number) { return entrants.disc(number); });
  resize_for_overwriting(pairs_, std::max(pairs_.size(), numbers.size() * large_island / 2));
  const FatDisc* const discs = discs_.data();
  Edge* const pairs = pairs_.data();
  const bool screened = entrants.are_screened(model);
  std::uint32_t count = 0;
  for (std::uint32_t index = 0; index < set.islands.size(); ++index) {
    const Range members = set.islands[index].members;
    const std::uint32_t first_of_island = count;
    for (const std::uint32_t a : members.indices()) {
      const FatDisc disc = discs[a];
      const std::uint32_t first = count;
      for (std::uint32_t b = a + 1; b < members.end; ++b) {
        pairs[count].a = a;
        pairs[count].b = b;
        count += overlap(disc.center, disc.radius, discs[b].center, discs[b].radius) ? 1U : 0U;
      }
      if (screened) [[unlikely]] {
        count -= size32(
            std::ranges::remove_if(std::span(pairs + first, pairs + count), [&](const Edge& edge) {
              return !entrants.may_collide(model, numbers[edge.a], numbers[edge.b]);
            }));
      }
      set.members[a].island = index;
      set.members[a].pairs = {first, count};
    }
    set.islands[index].contact_count += count - first_of_island;
  }
  set.contacts.pairs.assign(pairs, pairs + count);
}

void add_slots(const Model& model, const Entrants& entrants, std::span<const std::uint32_t> numbers,
               IslandSet& set) {
  using Kind = SurfaceSlot::Kind;
  const Scenery& scenery = model.scenery;
  const Bounds inside = scenery.enclosure.inside();
  Marks marks;
  std::uint32_t first = 0;
  for (const std::uint32_t index : Range{0, size32(numbers)}.indices()) {
    const FatDisc disc = entrants.disc(numbers[index]);
    const std::span patches = entrants.patches(numbers[index]);
    Member& member = set.members[index];
    member.slots = {first, first};
    marks.add(member.marks.bits);
    if (patches.empty() && is_well_within(around(disc.center, disc.radius), inside)) continue;
    if (member.marks.has(Marks::shaped)) continue;

    scenery.enclosure.for_each_wall(around(disc.center, disc.radius), [&](Side side) {
      const Clearance wall =
          scenery.enclosure.clearance(side, precise(disc.center), set.bodies.form[index].radius);
      set.slots.push_back({Kind::wall,
                           Surface::of(side),
                           {},
                           rounded(wall.normal),
                           static_cast<float>(wall.distance)});
    });

    if (std::ranges::all_of(patches, [&](const Patch& patch) {
          return is_peg(scenery[patch.surface], disc.center);
        })) {
      for (const Patch& patch : patches) set.slots.push_back({Kind::peg, patch.surface});
    } else {
      // A convex piece has one nearest point. A circle can lie in the bend of a chain and touch
      // three.
      std::uint32_t count = 0;
      for (const Patch& patch : patches) count += std::min(patch.run.size(), 3U);
      const Range own{size32(set.patches), size32(set.patches) + size32(patches)};
      set.slots.resize(set.slots.size() + std::min(count, most_tracking_slots), {.patches = own});
      set.patches.insert(set.patches.end(), patches.begin(), patches.end());
    }

    first = member.slots.end = size32(set.slots);
    while (set.contacts.slots.size() < member.slots.end) set.contacts.slots.push_back({.a = index});
    set.islands[member.island].contact_count += member.slots.size();
  }
  set.marks = marks;
}

}  // namespace cairn
