// The solver's vector kernels. Each works on one group.
#pragma once

#include "bodies.hpp"
#include "contacts.hpp"
#include "instruction_set.hpp"
#include "pace.hpp"

namespace cairn {

struct Kernels {
  // ---- After the contacts are found

  /// Copies out the memories of the old contacts, each under its own number. Returns whether
  /// any has a load or slack or is pressing.
  bool (*remember)(Contacts&, const Group&, Memories&);
  /// Fills in new contacts of which only the bodies and the heritage are known.
  void (*prepare)(const Bodies&, Contacts&, const Group&, const Memories&);
  /// Finishes them, once their bodies are in place.
  void (*settle_slack)(const Bodies&, Contacts&, const Group&, float substep_duration);

  // ---- Once a step

  /// How many bodies will leave their leashes within `duration` if nothing but gravity acts.
  std::uint32_t (*count_leaving)(const Bodies&, const Group&, float duration, Vec2 gravity);
  /// Measures gaps, slack and strain, and adds each contact's impulse and load to the `Trial` of
  /// both its bodies, which must start at zero.
  void (*survey)(Bodies&, Contacts&, Group&, Pacing);
  /// Keeps the contacts' forces as they are when the substep becomes `ratio` times as long.
  void (*rescale)(Contacts&, const Group&, Substep, float ratio);
  /// Turns those sums, multiplied by `ratio`, into the forecast for the first substep.
  void (*launch)(Bodies&, const Group&, Substep, float ratio);

  /// Whether each body's place, movement and speeds add up, on each axis, to no more than so many
  /// of its radii and no more than `most`. False for a NaN.
  bool (*all_within)(const Bodies&, const Group&, float radii, float most);

  // ---- Every substep

  /// Corrects the forecast by one pass over the contacts, and lists those that are `struck`.
  void (*solve)(Bodies&, Contacts&, Group&, Substep, bool has_pair_rule);
  /// Moves the bodies, makes the next forecast, and lists the bodies that are `restless`.
  void (*advance)(Bodies&, Group&, Substep, float smallest_radius);

  // ---- In steps with slack: moving bodies apart without changing their speed or their loads

  void (*begin_easing)(const Bodies&, Contacts&, const Group&, Pacing);
  void (*ease)(Bodies&, Contacts&, const Group&);
  void (*end_easing)(const Bodies&, Contacts&, const Group&);
};

const Kernels& kernels_for(InstructionSet set);

}  // namespace cairn
