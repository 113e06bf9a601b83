// Merging by tiers. It is an ordinary pair rule, with no special hold on the engine.
#include <string>
#include <utility>

#include "cairn/pair_rule.hpp"
#include "cairn/rules.hpp"
#include "validation.hpp"

namespace cairn {
namespace {

PairOutcome merge_twins(const Tiers& tiers, const Circle& first, const Circle& second) {
  const auto tier = static_cast<std::size_t>(first.kind);
  if (first.kind != second.kind || first.kind < 0 || tier >= tiers.radii.size()) return {};
  if (tier + 1 == tiers.radii.size()) {
    return {.action = tiers.last == LastTier::vanish ? PairAction::consume : PairAction::bounce};
  }
  // The child goes on with the velocity of its parents' centre of mass.
  const float sizes = first.radius / second.radius;
  const float share = 1 / (1 + first.density / second.density * sizes * sizes);
  const Entity child = merge({.position = first.position}, {.position = second.position},
                             first.kind + 1, tiers.radii[tier + 1]);
  return {.action = PairAction::consume,
          .replacement =
              CircleOptions{.position = child.position,
                            .radius = child.radius,
                            .velocity = first.velocity * (1 - share) + second.velocity * share,
                            .spin = (first.spin + second.spin) / 2,
                            .density = (first.density + second.density) / 2,
                            .kind = child.kind,
                            .material = first.material,
                            .filter = first.filter,
                            .gravity_scale = first.gravity_scale,
                            .drag = first.drag,
                            .lock_rotation = first.lock_rotation && second.lock_rotation,
                            .report_contacts = first.report_contacts}};
}

}  // namespace

Result<PairRule> merge_by_tiers(Tiers tiers) {
  if (tiers.radii.empty()) {
    return refusal(ErrorCode::out_of_range, "radii", "must list at least one radius");
  }
  for (std::size_t tier = 0; tier < tiers.radii.size(); ++tier) {
    const Status status = validate_size("radii[" + std::to_string(tier) + "]", tiers.radii[tier]);
    if (!status) return status.error();
  }
  return PairRule([chain = std::move(tiers)](const Circle& first, const Circle& second) {
    return merge_twins(chain, first, second);
  });
}

}  // namespace cairn
