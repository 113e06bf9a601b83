// The solver's vector kernels. Each works on one band.
#pragma once

#include "bodies.hpp"
#include "contact_state.hpp"
#include "contacts.hpp"
#include "instruction_set.hpp"
#include "manifold_bundle.hpp"

namespace cairn {

/// These do for manifolds what those of the same names below do for circles. All may change both
/// bodies of a slot, or the report of one that is in the next band.
struct ManifoldKernels {
  /// Fills the bundles from the slots that are seated in them.
  void (*pack)(ManifoldSlot*, ManifoldBundle*, const ManifoldBand&);
  /// Gives the slots their states back.
  void (*unpack)(ManifoldSlot*, ManifoldBundle*, const ManifoldBand&);
  /// Measures the gaps, and lists as `stale` the slots whose bodies have moved by more than so many
  /// sizes, or that are below their floors.
  void (*survey)(BodyArrays, ManifoldBundle*, ManifoldBand&, float tolerance);
  void (*warm_start)(BodyArrays, ManifoldBundle*, const ManifoldBand&, Substep);
  void (*solve)(BodyArrays, ManifoldBundle*, ManifoldBand&, Substep);
  void (*review)(BodyArrays, ManifoldBundle*, const ManifoldBand&, Substep);
  void (*begin_easing)(BodyArrays, ManifoldBundle*, const ManifoldBand&, Substep);
  void (*ease)(BodyArrays, ManifoldBundle*, const ManifoldBand&);
  void (*end_easing)(BodyArrays, ManifoldBundle*, const ManifoldBand&);
};

struct Kernels {
  // ---- When the contacts have been found

  /// Copies out the states of old contacts, each under the number of its lane.
  void (*remember)(Contacts&, const Band&, ContactState*);

  /// Fills in new contacts of which only the bodies and the heritage are known.
  void (*prepare)(BodyArrays, Contacts&, const Band&, const ContactState*);

  // ---- At the start of a step

  /// Suits the contacts to the substep and to where their bodies are, and adds each one's impulse
  /// and load to the `Forecast` of both its bodies, which must start at zero.
  void (*warm_start)(BodyArrays, Contacts&, const Band&, Substep);

  /// Turns those sums into the forecast for the first substep, under plain gravity. Lists as
  /// `restless` the bodies at rest that it would throw.
  void (*launch)(BodyArrays, Band&, Substep);

  // ---- In every substep

  /// Corrects the forecast by one pass over the contacts, and lists those that are `struck`.
  void (*solve)(BodyArrays, Contacts&, Band&, Substep, bool has_pair_rule);

  /// Moves the bodies, makes the next forecast, and lists those that are `restless`.
  void (*advance)(BodyArrays, Band&, Substep);

  // ---- At the end of a step

  /// Measures the gaps, mends the slack, and fills in each `Report`, which must start at zero.
  void (*review)(BodyArrays, Contacts&, const Band&, Substep, float hidden_depth);

  /// These move bodies apart without changing their speed or their loads, in the islands whose
  /// bodies have a `Report::excess`.
  void (*begin_easing)(BodyArrays, Contacts&, const Band&, Substep);
  void (*ease)(BodyArrays, Contacts&, const Band&);
  void (*end_easing)(BodyArrays, Contacts&, const Band&);

  /// Lists as `restless` the bodies that are off their margins, or whose places and speeds add up
  /// to more than so many of their radii or than `most`, or to a NaN. Returns how many are on
  /// course to be off their margins after another step.
  std::uint32_t (*inspect)(BodyArrays, Band&, Substep, float radii, float most);

  ManifoldKernels manifolds;
};

const Kernels& kernels_for(InstructionSet set);

}  // namespace cairn
