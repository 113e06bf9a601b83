#include "easing.hpp"

#include <algorithm>
#include <cmath>

#include "backstop.hpp"
#include "joint_stages.hpp"
#include "narrow_phase.hpp"
#include "stand_ins.hpp"
#include "tuning.hpp"
#include "validation.hpp"

namespace cairn {
namespace {

constexpr std::uint32_t most_passes = tuning::easing_work / (4 * large_island);
constexpr std::uint32_t fewest_passes = most_passes / 10;

/// The worst of some reports, and the sum of their excesses.
Report sum_of(std::span<const Report> reports) {
  Report sum;
  for (const Report& report : reports) {
    sum = {std::max(sum.strain, report.strain), 0, sum.excess + report.excess,
           std::max(sum.notable, report.notable)};
  }
  return sum;
}

Report sum_of_crowd(std::span<const Report> reports, const Island& island,
                    std::vector<float>& strains) {
  constexpr std::size_t few = 4;
  Report sum;
  strains.resize((reports.size() + few - 1) / few);
  for (std::size_t at = 0; at < strains.size(); ++at) {
    const Report some = sum_of(reports.subspan(at * few, std::min(few, reports.size() - at * few)));
    strains[at] = some.strain;
    sum = {0, 0, sum.excess + some.excess, std::max(sum.notable, some.notable)};
  }
  sum.strain = governing_strain(strains, island.contact_count, island.census.stirring > 0);
  return sum;
}

std::uint32_t passes_for(const IslandSet& set) {
  if (set.state == SetState::loose || set.members.size() < large_island) return most_passes;
  return std::clamp(tuning::easing_work / (set.islands[0].contact_count + 1), fewest_passes,
                    most_passes);
}

/// A crowd in motion always has a little slack somewhere. Unless that is deep, it is eased only
/// once in as many steps as keep to the work that it is allowed.
bool may_wait(const Island& island, std::span<const Report> reports) {
  const std::uint32_t interval =
      std::clamp(island.contact_count * fewest_passes / tuning::easing_work, 1U, 4U);
  return (island.patience.steps - 1) % interval != 0 &&
         std::ranges::none_of(
             reports, [](const Report& report) { return report.excess > tuning::buried_depth; });
}

void hold_back_eased(const Model& model, Batch& batch) {
  const IslandSet& set = *batch.set;
  const bool has_obstacles = !model.scenery.solids().empty();
  for (std::uint32_t body = 0; body < batch.circle_count(); ++body) {
    const Shift& from = batch.starts[body];
    const bool may_be_near =
        has_obstacles && (set.is_astray(body) || set.island_of(body).census.has_joints);
    if (set.is_shaped(body)) {
      if (may_be_near || set.shaped.find(body, no_index) != nullptr) {
        hold_back_outline(model, batch, body, from);
      }
    } else if ((may_be_near || !set.members[body].slots.empty()) &&
               set.bodies.shift[body].offset != from.offset) {
      hold_back(model, batch, body, precise(set.bodies.form[body].anchor) + precise(from.offset),
                batch.end, Braking::none);
    }
  }
}

}  // namespace

void review_contacts(Model& model, Batch& batch, Machine& machine) {
  Contacts& contacts = batch.set->contacts;
  const Island& first = batch.set->islands[0];  // A large island has its set to itself.
  const float hidden_depth =
      first.members.size() < large_island ? 0 : hidden_depth_for(first.contact_count);
  batch.start = batch.end;
  std::fill(batch.bodies.report + batch.circle_count(),
            batch.bodies.report + batch.set->first_stand_in(), Report{});
  machine.workers.for_each(contacts.band_count, [&](std::uint32_t index) {
    const Band& band = contacts.bands[index];
    std::fill_n(batch.bodies.report + band.bodies.begin, band.bodies.size(), Report{});
    place_stand_ins(model, batch, index, Placing::last);
    machine.kernels.review(batch.bodies, contacts, band, batch.substep, hidden_depth);
  });
  Shaped& shaped = batch.set->shaped;
  if (shaped.empty()) return;
  contacts.for_each_band_in_turn(machine.workers, [&](std::uint32_t band) {
    survey_manifolds(model, batch, band, Survey::at_review, machine);
    machine.kernels.manifolds.review(batch.bodies, shaped.bundles.data(), shaped.bands[band],
                                     batch.substep);
  });
}

bool judge_islands(Batch& batch) {
  const float duration = batch.substep.step_duration;
  const float most = most_substeps(duration);
  bool any = false;
  for (Island& island : batch.set->islands) {
    if (island.contact_count == 0 && !island.notable && !island.census.has_joints) continue;
    const std::span reports(batch.bodies.report + island.members.begin, island.members.size());
    const Report sum = island.contact_count > tuning::crowd
                           ? sum_of_crowd(reports, island, batch.strains)
                           : sum_of(reports);
    island.notable = sum.notable != 0 || island.census.has_joints;
    island.need = std::min(most, static_cast<float>(batch.substeps) * std::sqrt(sum.strain));
    island.has_slack = sum.excess > 0;
    if (!island.has_slack) {
      island.patience = {};
      continue;
    }
    const bool eases = island.patience.should_ease(std::min(largest_quantity, sum.excess),
                                                   island.capped, duration) &&
                       !may_wait(island, reports);
    for (Report& report : reports) report.excess = eases ? 1 : 0;
    any = any || eases;
  }
  return any;
}

void ease_overlaps(const Model& model, Batch& batch, Machine& machine) {
  IslandSet& set = *batch.set;
  const ManifoldKernels& manifolds = machine.kernels.manifolds;
  ManifoldBundle* const bundles = set.shaped.bundles.data();
  const bool has_manifolds = !set.shaped.empty();
  Contacts& contacts = batch.set->contacts;
  const BodyArrays& bodies = batch.bodies;
  const bool may_cross = has_manifolds || !model.scenery.solids().empty();
  if (may_cross) batch.starts.assign(bodies.shift, bodies.shift + batch.circle_count());

  machine.workers.for_each(contacts.band_count, [&](std::uint32_t band) {
    machine.kernels.begin_easing(bodies, contacts, contacts.bands[band], batch.substep);
    if (has_manifolds) {
      manifolds.begin_easing(bodies, bundles, set.shaped.bands[band], batch.substep);
    }
  });
  for (std::uint32_t left = passes_for(set); left > 0; --left) {
    contacts.for_each_band_in_turn(machine.workers, [&](std::uint32_t band) {
      slide_stand_ins(batch, band);
      machine.kernels.ease(bodies, contacts, contacts.bands[band]);
      if (has_manifolds) manifolds.ease(bodies, bundles, set.shaped.bands[band]);
    });
  }

  mend_eased_joints(batch);
  if (may_cross) hold_back_eased(model, batch);
  machine.workers.for_each(contacts.band_count, [&](std::uint32_t band) {
    slide_stand_ins(batch, band);
    machine.kernels.end_easing(bodies, contacts, contacts.bands[band]);
  });
  if (!has_manifolds) return;
  contacts.for_each_band_in_turn(machine.workers, [&](std::uint32_t band) {
    manifolds.survey(bodies, bundles, set.shaped.bands[band], 0);
    manifolds.end_easing(bodies, bundles, set.shaped.bands[band]);
  });
}

}  // namespace cairn
