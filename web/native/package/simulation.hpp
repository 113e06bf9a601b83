// What a World object of TypeScript stands for.
#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "cairn/aim.hpp"
#include "cairn/world.hpp"
#include "call.hpp"

namespace cairn::web {

using Handle = std::variant<CircleId, ObstacleId, LinkId, JointId>;

/// A world, alone or playing a scene.
class Simulation {
 public:
  Simulation() = default;
  /// The copy has no need of what previews have left behind.
  Simulation(const Simulation& /*other*/) {}
  Simulation& operator=(const Simulation&) = delete;
  virtual ~Simulation() = default;

  [[nodiscard]] virtual Simulation* clone() const = 0;
  [[nodiscard]] virtual World& world() = 0;

  /// Gives the circles that it has teleported.
  virtual Result<std::vector<CircleId>> before_step() { return std::vector<CircleId>(); }
  /// For when the world has taken a saved state.
  virtual void after_loading() {}

  [[nodiscard]] virtual std::string_view name_of(Handle /*handle*/) const { return {}; }
  [[nodiscard]] virtual std::optional<Handle> named(std::string_view /*name*/) const { return {}; }

  [[nodiscard]] Aim& aim() { return aim_; }

 private:
  Aim aim_;
};

/// Lets a function of a `World` be exported as it is.
template <>
struct Argument<World&> {
  using Wire = Simulation*;
  static World& get(Wire simulation) { return simulation->world(); }
};

template <>
struct Argument<const World&> : Argument<World&> {};

}  // namespace cairn::web
