// Keeping the slots of shaped bodies' contacts filled with their manifolds.
#pragma once

#include <cstdint>
#include <span>

#include "batch.hpp"
#include "machine.hpp"
#include "meeting.hpp"
#include "model.hpp"

namespace cairn {

/// What a contact's slots held before, which passes to the manifolds that are most like it.
struct Legacy {
  std::span<const ManifoldSlot> slots{};
  bool as_found = false;  ///< Whether one of the bodies has been put there by hand.
};

/// Fills a contact's slots, which are in `shaped`, from a meeting of its bodies. With the scenery,
/// `b` is `a`.
void fill_slots(const Model& model, const IslandSet& set, Shaped& shaped,
                const ShapeContact& contact, const Collider& a, const Collider& b,
                const Meeting& meeting, Legacy legacy);

/// Sets what a slot knows of its bodies, and its origin to where they are.
void describe(const Model& model, const IslandSet& set, const ShapeContact& contact,
              ManifoldSlot& slot);

/// Notes what a meeting with the scenery has shown of a body and the one-way obstacles.
void note_entry(BodyTable& bodies, Member& member, const Meeting& meeting);

/// Within a step, so it recalls the body's slots with the scenery.
inline Visitor visitor_of(const BodyTable& bodies, const Batch& batch, std::uint32_t body,
                          double time) {
  if (const ShapeContact* contact = batch.set->shaped.find(body, no_index)) {
    for (const std::uint32_t slot : contact->slots.indices()) batch.set->shaped.recall(slot);
  }
  Visitor visitor = visitor_of(bodies, *batch.set, body, time);
  visitor.is_crushed = batch.tracks[body].crushed;
  return visitor;
}

/// When in a step manifolds are surveyed. Only in its course do the forecasts hold their impulses.
enum class Survey : std::uint8_t { at_launch, under_way, at_review };

/// Measures the gaps of a band's manifolds, and finds anew those that have gone stale. Takes a body
/// that has been forced too deep into a fixed surface back out.
void survey_manifolds(Model& model, Batch& batch, std::uint32_t band, Survey when,
                      const Machine& machine);

/// After the kernels' last work of a step, and before anything reads the slots.
void unpack_manifolds(Batch& batch, Machine& machine);

/// Notes whether the pair rule has yet to hear of a contact in this step.
void set_unasked(Shaped& shaped, const ShapeContact& contact, bool is_unasked);

/// The next pass takes back whatever impulses the contact still carries.
void switch_off(Shaped& shaped, ShapeContact& contact);
/// It then takes whatever overlap there is as slack.
void switch_on(Shaped& shaped, ShapeContact& contact);

/// Adds the bodies that have turned past their margins to a band's `restless`. Returns how many
/// will have, after so many more seconds.
std::uint32_t list_overturned(const IslandSet& set, Band& band, float ahead);

}  // namespace cairn
