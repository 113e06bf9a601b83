// How many substeps an island gets.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "bodies.hpp"
#include "tuning.hpp"

namespace cairn {

/// A contact's depth goes with the square of the substep, so the count rises at once with the root
/// of the strain. It falls only after a calm spell, because every change makes a pile settle anew.
struct Pace {
  /// The highest need over the latest steps.
  struct Calm {
    std::uint32_t steps = 0;
    float peak = 0;
  };

  std::uint32_t substeps = 1;
  std::array<Calm, 2> calms{};  ///< A short spell and a long one.

  /// Decides the next step, given the substeps that the contacts' load needs and that motion needs.
  void decide(float for_load, float for_motion, float step_duration);
};

float most_substeps(float step_duration);

/// At any `hz`, since that may have been another when a contact was last solved.
inline constexpr float shortest_substep = 0.5F / tuning::highest_rate;

/// The depths that an island with so many contacts is held to.
Allowance allowance_for(std::uint32_t contact_count);

/// In radii: the depth that the contacts of circles may have in such an island, as long as slack
/// keeps it from showing.
float hidden_depth_for(std::uint32_t contact_count);

/// The `Allowance::depth` of an island in which so many of its members have joints. Their substeps
/// are dear, so a heap of them gets the leniency of a crowd. A frame on a few feet would sway on
/// it.
float depth_among_joints(std::uint32_t contact_count, std::uint32_t jointed, std::uint32_t members);

/// The strain that sets the pace of a crowd, out of the worst of each few of its bodies, which it
/// overwrites. Where an obstacle stirs it, the worst contacts are those that it crushes, and no
/// pace relieves them.
float governing_strain(std::span<float> strains, std::uint32_t contact_count, bool stirred);

}  // namespace cairn
