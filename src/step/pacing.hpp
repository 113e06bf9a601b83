// Choosing an island's pace, from nothing but that island.
#pragma once

#include <cstdint>
#include <span>

#include "ambience.hpp"
#include "entrants.hpp"
#include "model.hpp"

namespace cairn {

/// A new island of some entrants, with the quickest pace and the greatest need of any of their old
/// ones. Its range of members and its count of contacts are left to be filled in.
Island found_island(const Model& model, const Entrants& entrants,
                    std::span<const std::uint32_t> group);

/// What the bodies of an island ask of its pace beside their census, and may change in any step.
struct Demands {
  /// Takes working space too.
  Demands(const Model& model, NearFields& fields)
      : strongest(dot(model.settings.gravity, model.settings.gravity)), fields_(fields) {}

  /// False if no body with only some of these marks would add anything.
  static bool may_be_any(const Model& model, const Island& island, Marks marks) {
    return marks.has(Marks::influenced) || island.census.has_joints ||
           !model.scenery.fields().empty();
  }

  void add(const Model& model, const Island& island, std::uint32_t row, Marks marks) {
    if (marks.has(Marks::influenced)) add_influences(model, row);
    if (island.census.has_joints) add_joints(model, row);
    if (!model.scenery.fields().empty()) add_fields(model, row);
  }

  float strongest;  ///< The square of the greatest acceleration in free flight.
  float rate = 0;   ///< Substeps a second.

 private:
  void add_influences(const Model& model, std::uint32_t row);
  void add_joints(const Model& model, std::uint32_t row);
  void add_fields(const Model& model, std::uint32_t row);

  NearFields& fields_;
};

void decide_pace(Island& island, const Demands& demands, float step_duration);

/// For an island that has kept its contacts, or has just woken.
void decide_pace(const Model& model, IslandSet& set, NearFields& fields);

}  // namespace cairn
