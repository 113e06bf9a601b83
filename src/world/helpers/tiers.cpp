// Merging by tiers. It is an ordinary pair rule, with no special hold on the engine.
#include <string>
#include <utility>

#include "cairn/pair_rule.hpp"
#include "cairn/rules.hpp"
#include "float_mode.hpp"
#include "shape_validation.hpp"
#include "validation.hpp"

namespace cairn {
namespace {

bool has_parts(const Tiers& tiers, std::size_t tier) {
  return tier < tiers.parts.size() && !tiers.parts[tier].empty();
}

std::size_t count_of(const Tiers& tiers) {
  return std::max(tiers.radii.size(), tiers.parts.size());
}

/// A body that is like a circle, with its centre of mass where that has its centre.
BodyOptions with_parts(const CircleOptions& circle, const std::vector<Part>& parts, float angle) {
  const auto& [center, radius, velocity, unturned, spin, density, kind, material, filter, user,
               gravity_scale, drag, lock_rotation, report_contacts, roll] = circle;
  const Precise2 arm = rotated(Solid(parts, density, {}).center, direction(angle));
  return {rounded(precise(center) - arm),
          {},
          parts,
          velocity,
          angle,
          spin,
          density,
          kind,
          material,
          filter,
          user,
          gravity_scale,
          drag,
          lock_rotation,
          report_contacts};
}

PairOutcome merge_twins(const Tiers& tiers, const Circle& first, const Circle& second) {
  const auto tier = static_cast<std::size_t>(first.kind);
  if (first.kind != second.kind || first.kind < 0 || tier >= count_of(tiers)) return {};
  const std::size_t next = (tier + 1) % count_of(tiers);
  if (next == 0 && tiers.last != LastTier::wrap) {
    return {.action = tiers.last == LastTier::vanish ? PairAction::consume : PairAction::bounce};
  }
  // The child goes on with the velocity of its parents' centre of mass.
  const float share = first.mass == second.mass ? 0.5F : 1 / (1 + first.mass / second.mass);
  const bool is_body = has_parts(tiers, next);
  const Entity entity = merge({.position = first.position}, {.position = second.position},
                              static_cast<int>(next), is_body ? 1 : tiers.radii[next]);
  const std::uint64_t user = first.user != 0 ? first.user : second.user;
  const CircleOptions child{.position = entity.position,
                            .radius = entity.radius,
                            .velocity = first.velocity * (1 - share) + second.velocity * share,
                            .spin = (first.spin + second.spin) / 2,
                            .density = (first.density + second.density) / 2,
                            .kind = entity.kind,
                            .material = first.material,
                            .filter = first.filter,
                            .user = tiers.keep_user ? user : 0,
                            .gravity_scale = first.gravity_scale,
                            .drag = first.drag,
                            .lock_rotation = first.lock_rotation && second.lock_rotation,
                            .report_contacts = first.report_contacts,
                            .roll = first.roll * (1 - share) + second.roll * share};
  if (!is_body) return {.action = PairAction::consume, .replacement = child};
  return {.action = PairAction::consume, .body = with_parts(child, tiers.parts[next], first.angle)};
}

Status validate_tier(const Tiers& tiers, std::size_t tier) {
  const std::string index = std::string("[").append(std::to_string(tier)).append("]");
  if (has_parts(tiers, tier)) {
    const Result<SharedSolid> solid = solid_of(tiers.parts[tier], 1, {});
    return solid ? Status{} : renamed(solid.error(), "parts", "parts" + index);
  }
  if (tier < tiers.radii.size()) return validate_size("radii" + index, tiers.radii[tier]);
  return refusal(ErrorCode::out_of_range, "radii" + index,
                 "must be given, since that kind has no parts");
}

}  // namespace

Result<PairRule> merge_by_tiers(Tiers tiers) {
  const StandardFloatMode float_mode;
  if (count_of(tiers) == 0) {
    return refusal(ErrorCode::out_of_range, "radii", "must list at least one radius");
  }
  for (std::size_t tier = 0; tier < count_of(tiers); ++tier) {
    if (const Status status = validate_tier(tiers, tier); !status) return status.error();
  }
  return PairRule([chain = std::move(tiers)](const Circle& first, const Circle& second) {
    return merge_twins(chain, first, second);
  });
}

}  // namespace cairn
