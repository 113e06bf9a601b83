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
    // As locals, they stay in registers.
    const IslandSet* const sets = model.islands.sets.data();
    Member* const members = set.members.data();
    const auto [forms, finishes] = std::pair(set.bodies.form.data(), set.bodies.finish.data());
    const auto [shifts, motions] = std::pair(set.bodies.shift.data(), set.bodies.motion.data());
    for (std::size_t member = band == 0 ? 0 : set.band_ends[band - 1], end = set.band_ends[band];
         member < end; ++member) {
      if (member % 4 == 0) {
        prefetch_bytes(forms + member, 512, 1);
        prefetch_bytes(finishes + member, 512, 1);
        prefetch_bytes(shifts + member, 512, 1);
        prefetch_bytes(motions + member, 512, 1);
        prefetch_bytes(members + member, 1024, 128);
      }
      const Entrant& entrant = entrants[numbers[member]];
      const FatDisc& disc = entrants.disc(numbers[member]);
      const SolverBodies& old = sets[entrant.origin.set].bodies;
      const std::size_t at = entrant.origin.member;
      const Form& form = old.form[at];
      const Vec2 offset = old.shift[at].offset - (disc.center - form.anchor);
      const float stride = tuning::swept_travel * form.radius;
      forms[member] = form;
      finishes[member] = old.finish[at];
      motions[member] = old.motion[at];
      forms[member].anchor = disc.center;
      motions[member].stride = stride;
      shifts[member] = {.offset = offset, .margin = entrant.margin};
      Member& own = members[member];
      own.row = entrant.row;
      own.island = 0;
      own.birth = disc.birth;
      own.pairs = {};
      own.marks = entrant.marks;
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
  scan.for_each_pair(
      [&, edges = pairs.data(), members = set.members.data()](std::uint32_t a, std::uint32_t b) {
        if (screened && !entrants.may_collide(model, numbers[a], numbers[b])) return;
        edges[count++] = {a, b};
        members[a].pairs.end = count;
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
  const std::span by_scenery = entrants.by_scenery();
  Member* const members = set.members.data();
  Marks marks;
  std::uint32_t first = 0;
  for (const std::uint32_t index : Range{0, size32(numbers)}.indices()) {
    Member& member = members[index];
    member.slots = {first, first};
    marks.add(member.marks.bits);
    if (by_scenery[numbers[index]] == 0 || member.marks.has(Marks::shaped)) [[likely]] {
      continue;
    }

    const FatDisc disc = entrants.disc(numbers[index]);
    const std::span patches = entrants.patches(numbers[index]);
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
