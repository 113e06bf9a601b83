#include "layout.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "families.hpp"
#include "prefetch.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

void make_bands(IslandSet& set) {
  Contacts& contacts = set.contacts;
  contacts.band_count = size32(set.band_ends);
  if (contacts.bands.size() < contacts.band_count) contacts.bands.resize(contacts.band_count);
  for (std::uint32_t index = 0, begin = 0; index < contacts.band_count;
       begin = set.band_ends[index++]) {
    const Member& first = set.members[begin];
    const Member& last = set.members[set.band_ends[index] - 1];
    Band& band = contacts.bands[index];
    band.has_give = false;
    band.bodies = {begin, set.band_ends[index]};
    band.pairs = {first.pairs.begin, last.pairs.end};
    band.slots = {first.slots.begin, last.slots.end};
  }
}

/// Returns how many they come to.
template <class SomeBand>
std::uint32_t allot_bundles(std::span<SomeBand> bands) {
  std::uint32_t count = 0;
  for (SomeBand& band : bands) {
    const std::uint32_t lanes = band.colours.empty() ? 0 : band.colours.back().end;
    band.bundles = {count, count + whole_bundles(lanes) / bundle_width};
    count = band.bundles.end;
  }
  return count;
}

/// A small island must get the same colours whether or not it has its set to itself.
Colouring::Fit fit_for(const IslandSet& set) {
  return set.islands[0].members.size() < large_island ? Colouring::Fit::local
                                                      : Colouring::Fit::packed;
}

BodyArrays lasting_arrays(SolverBodies& bodies) {
  return {bodies.form.data(),
          bodies.finish.data(),
          bodies.shift.data(),
          bodies.motion.data(),
          nullptr,
          nullptr,
          bodies.allowance.data(),
          nullptr};
}

void make_stand_ins(const Scenery& scenery, IslandSet& set) {
  SolverBodies& bodies = set.bodies;
  const auto make_inert = [&](std::uint32_t body, Form form, Finish finish) {
    bodies.form[body] = {form.anchor, form.radius};
    bodies.finish[body] = finish;
    bodies.shift[body] = {};
    bodies.motion[body] = {};
  };
  const std::uint32_t first = set.first_stand_in();
  bodies.resize(first + set.slots.size());
  for (std::uint32_t body = size32(set.members); body < first; ++body) make_inert(body, {}, {});

  for (std::uint32_t index = 0; index < set.slots.size(); ++index) {
    const SurfaceSlot& slot = set.slots[index];
    Edge& edge = set.contacts.slots[index];
    Form form = bodies.form[edge.a];
    if (slot.kind == SurfaceSlot::Kind::peg) {
      form = {scenery[slot.surface].peg.center, scenery[slot.surface].peg.radius};
    }
    make_inert(edge.b = first + index, form,
               slot.kind == SurfaceSlot::Kind::tracking ? Finish{} : scenery.finish(slot.surface));
  }

  Shaped& shaped = set.shaped;
  std::uint32_t count = size32(bodies.form);
  for (SlotOwner& owner : shaped.owners) {
    const ShapeContact& contact = shaped.contacts[owner.contact];
    owner.second = contact.is_with_scenery() ? count++ : contact.b;
  }
  std::uint32_t body = size32(bodies.form);
  for (bodies.resize(count); body < count; ++body) make_inert(body, {}, {});
}

bool is_jointed(const Model& model, const Member& member) {
  return member.row != no_index && model.joints.first_of(model.bodies.id(member.row)) != no_index;
}

void set_allowances(const Model& model, IslandSet& set, float gravity) {
  for (const Island& island : set.islands) {
    if (island.contact_count == 0) continue;
    Allowance allowance = allowance_for(island.contact_count);
    if (island.census.has_joints) {
      const auto jointed =
          std::ranges::count_if(part_of(set.members, island.members),
                                [&](const Member& member) { return is_jointed(model, member); });
      allowance.depth = depth_among_joints(
          island.contact_count, static_cast<std::uint32_t>(jointed), island.members.size());
    }
    allowance.weight = island.census.mass * gravity;
    for (Allowance& own : part_of(set.bodies.allowance, island.members)) {
      own = allowance;
      ++allowance.ordinal;
    }
  }
}

/// Also finds which bands reach far.
void list_pairs_by_b(IslandSet& set) {
  const std::vector<Edge>& pairs = set.contacts.pairs;
  set.first_as_b.assign(set.members.size(), no_index);
  set.next_as_b.resize(pairs.size());
  const std::span bands = set.contacts.active_bands();
  for (std::size_t index = 0; index < bands.size(); ++index) {
    std::uint32_t farthest = 0;
    for (const std::uint32_t at : bands[index].pairs.indices()) {
      farthest = std::max(farthest, pairs[at].b);
      set.next_as_b[at] = std::exchange(set.first_as_b[pairs[at].b], at);
    }
    for (const ShapeContact& contact : set.shaped.contacts_from(bands[index].bodies)) {
      if (!contact.is_with_scenery()) farthest = std::max({farthest, contact.a, contact.b});
    }
    bands[index].reaches_far = farthest >= bands[std::min(index + 1, bands.size() - 1)].bodies.end;
  }
}

void give_under_joints(const Model& model, IslandSet& set) {
  if (std::ranges::none_of(set.islands, [](const Island& one) { return one.census.has_joints; })) {
    return;
  }
  Contacts& contacts = set.contacts;
  for (Band& band : contacts.active_bands()) band.has_give = true;
  for (const auto [a, b, lane] : contacts.pairs) {
    contacts.at(&BundleNotes::give, lane) = give_between(
        model, set, a, b, contacts.at(&Bundle::share_a, lane), contacts.at(&Bundle::share_b, lane));
  }
  for (const auto [a, stand_in, lane] : contacts.slots) {
    contacts.at(&BundleNotes::give, lane) = give_between(model, set, a, a, 1, 0);
  }
}

}  // namespace

float give_between(const Model& model, const IslandSet& set, std::uint32_t a, std::uint32_t b,
                   float share_a, float share_b) {
  if (!set.island_of(a).census.has_joints) return 1;
  return give_for((is_jointed(model, set.members[a]) ? share_a : 0) +
                  (is_jointed(model, set.members[b]) ? share_b : 0));
}

void Layout::lay_out(const Model& model, IslandSet& set, Machine& machine) {
  states_.assign(1, {});
  states_.insert(states_.end(), set.states.begin(), set.states.end());
  set.states.clear();
  for (auto* edges : {&set.contacts.pairs, &set.contacts.slots}) {
    for (Edge& edge : *edges) ++edge.lane;
  }
  lay_out(model, set, states_, machine);
}

void Layout::lay_out(const Model& model, IslandSet& set, std::span<const ContactState> states,
                     Machine& machine) {
  assert(!set.is_laid_out() && !states[0].is_loaded());
  Contacts& contacts = set.contacts;
  make_bands(set);
  make_stand_ins(model.scenery, set);
  set_allowances(model, set, length(model.settings.gravity));
  list_pairs_by_b(set);

  const auto make_room = [](auto& list, std::size_t size) {
    list.resize(std::max(list.size(), size));
  };
  make_room(colourings_, contacts.band_count);
  make_room(colours_taken_, set.members.size());
  const bool has_manifolds = !set.shaped.empty();
  if (has_manifolds) {
    make_room(set.shaped.bands, contacts.band_count);
    make_room(manifolds_, contacts.band_count);
    set.shaped.slots.resize(set.shaped.owners.size() + contacts.band_count);
  }
  contacts.for_each_band_in_turn(machine.workers, [&](std::uint32_t band) {
    if (has_manifolds) colour_manifolds(set, band);
    colour_band(set, band);
  });

  lend_bundles(
      set, allot_bundles(contacts.active_bands()),
      allot_bundles(std::span(set.shaped.bands).first(has_manifolds ? contacts.band_count : 0)));
  machine.workers.for_each(contacts.band_count, [&](std::uint32_t band) {
    if (has_manifolds) {
      Shaped& shaped = set.shaped;
      seat_manifolds(set, band);
      machine.kernels.manifolds.pack(shaped.slots.data(), shaped.bundles.data(),
                                     shaped.bands[band]);
    }
    fill_band(set, band);
    machine.kernels.prepare(lasting_arrays(set.bodies), contacts, contacts.bands[band],
                            states.data());
  });
  if (!model.joints.empty()) give_under_joints(model, set);
  if (set.marks.has(Marks::filtered)) soften_under_debris(model.bodies, set);
}

void Layout::lend_bundles(IslandSet& set, std::uint32_t count, std::uint32_t for_manifolds) {
  if (for_manifolds != 0) {
    ManifoldStorage storage;
    spare_manifolds_.take(std::size_t{for_manifolds} * bundle_width, storage);
    set.shaped.bundles = std::move(storage.bundles);
    set.shaped.bundles.resize(for_manifolds);
  }
  if (count == 0) return;
  Contacts& contacts = set.contacts;
  Storage storage;
  spares_.take(std::size_t{count} * bundle_width, storage);
  // Never shrinking spares clearing.
  storage.bundles.resize(std::max<std::size_t>(storage.bundles.size(), count));
  storage.notes.resize(storage.bundles.size());
  contacts.bundles = std::move(storage.bundles);
  contacts.notes = std::move(storage.notes);
}

void Layout::take_back_bundles(IslandSet& set) {
  Contacts& contacts = set.contacts;
  spare_manifolds_.give({std::exchange(set.shaped.bundles, {})});
  spares_.give({std::exchange(contacts.bundles, {}), std::exchange(contacts.notes, {})});
  contacts.band_count = 0;
}

/// Bodies that ignore one another can lean on one body by the dozen, all from the same side. Solved
/// one after another, each such contact answers what the ones before have done, a little late, and
/// together they flutter. So they share that body's mass among them.
void Layout::soften_under_debris(const BodyTable& bodies, IslandSet& set) {
  Contacts& contacts = set.contacts;
  const auto is_debris = [&](std::uint32_t body) {
    const Member& member = set.members[body];
    return member.marks.has(Marks::filtered) && family_of(bodies[member.row].traits.filter) != 0;
  };
  burdens_.assign(set.members.size(), 0);
  for (const auto [a, b, lane] : contacts.pairs) {
    if (is_debris(b)) burdens_[a] += contacts.at(&Bundle::share_a, lane);
    if (is_debris(a)) burdens_[b] += contacts.at(&Bundle::share_b, lane);
  }
  for (const auto [a, b, lane] : contacts.pairs) {
    const float burden = std::max(is_debris(b) ? burdens_[a] : 0, is_debris(a) ? burdens_[b] : 0);
    float gain = 1;
    while (burden * gain > tuning::most_gain) gain /= 2;
    if (gain != 1) contacts.soften(lane, gain);
  }
  for (Band& band : contacts.active_bands()) band.has_give = true;
}

void Layout::colour_band(IslandSet& set, std::uint32_t index) {
  Contacts& contacts = set.contacts;
  Band& band = contacts.bands[index];
  colourings_[index].assign(part_of(contacts.pairs, band.pairs),
                            part_of(contacts.slots, band.slots), fit_for(set), colours_taken_,
                            band.colours);
}

void Layout::colour_manifolds(IslandSet& set, std::uint32_t index) {
  Shaped& shaped = set.shaped;
  auto& [pairs, with_scenery, colouring] = manifolds_[index];
  pairs.clear();
  with_scenery.clear();
  for (const ShapeContact& contact : shaped.contacts_from(set.contacts.bands[index].bodies)) {
    for (const std::uint32_t slot : contact.slots.indices()) {
      (contact.is_with_scenery() ? with_scenery : pairs)
          .push_back({contact.earlier(), std::max(contact.a, contact.b), slot});
    }
  }
  colouring.assign(pairs, with_scenery, fit_for(set), colours_taken_, shaped.bands[index].colours);
}

void Layout::seat_manifolds(IslandSet& set, std::uint32_t index) const {
  Shaped& shaped = set.shaped;
  const ManifoldBand& band = shaped.bands[index];
  for (const Range colour : band.colours) {
    Seating& last = shaped.bundles[band.bundles.begin + (colour.end - 1) / bundle_width].seating;
    last.a.fill(address_of(whole_bundles(size32(set.members)) + index));
    last.b = last.a;
    last.slot.fill((size32(shaped.owners) + index) * slot_stride);
  }

  const auto& [pairs, with_scenery, colouring] = manifolds_[index];
  std::uint32_t number = 0;
  for (const std::vector<Edge>* edges : {&pairs, &with_scenery}) {
    for (const auto [earlier, later, slot] : *edges) {
      SlotOwner& owner = shaped.owners[slot];
      owner.lane = band.bundles.begin * bundle_width + colouring.lane(number++);
      shaped.bundles[owner.lane / bundle_width].seating.seat(
          owner.lane % bundle_width, shaped.contacts[owner.contact].a, owner.second, slot);
    }
  }
}

void Layout::fill_band(IslandSet& set, std::uint32_t index) {
  Contacts& contacts = set.contacts;
  const Band& band = contacts.bands[index];
  const std::uint32_t inert = address_of(whole_bundles(size32(set.members)) + index);
  for (const std::uint32_t bundle : band.bundles.indices()) {
    prefetch_all(&contacts.bundles[bundle].a, &contacts.bundles[bundle].b,
                 &contacts.notes[bundle].scratch);
  }
  for (const Range colour : band.colours) {
    const std::uint32_t last = band.bundles.begin + (colour.end - 1) / bundle_width;
    contacts.bundles[last].a.fill(inert);
    contacts.bundles[last].b.fill(inert);
    contacts.notes[last].scratch.fill(0);
  }

  const Colouring& colouring = colourings_[index];
  const std::uint32_t first_lane = band.bundles.begin * bundle_width;
  std::uint32_t number = 0;
  for (const auto edges :
       {part_of(contacts.pairs, band.pairs), part_of(contacts.slots, band.slots)}) {
    for (Edge& edge : edges) {
      const auto [a, b, heritage] = edge;
      const std::uint32_t lane = edge.lane = first_lane + colouring.lane(number++);
      contacts.at(&Bundle::a, lane) = address_of(a);
      contacts.at(&Bundle::b, lane) = address_of(b);
      contacts.at(&BundleNotes::scratch, lane) = heritage;
    }
  }
}

}  // namespace cairn
