// The eleven tiers. A stone's tier is its circle's `kind`.
#pragma once

#include <array>
#include <cstddef>

namespace cairn::games::tiers {

inline constexpr int tier_count = 11;
/// Drops come from this many of the smallest tiers.
inline constexpr int drop_tiers = 5;

inline constexpr std::array<float, tier_count> radii{4, 6, 7.5F, 8.5F, 11, 14, 16, 19, 22, 27, 32};

constexpr float radius_of(int tier) { return radii[static_cast<std::size_t>(tier)]; }

/// What it scores to merge two of a tier: 1, 3, 6, 10 and so on to 66.
constexpr int points_for(int tier) { return (tier + 1) * (tier + 2) / 2; }

}  // namespace cairn::games::tiers
