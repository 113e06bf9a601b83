// The action "change", which gives new values to some keys of a thing or of the world.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cairn/world.hpp"

namespace cairn::scene {

/// What sort of thing has the name is known only when the action is due, so until then the keys of
/// all sorts are in order.
struct Edit {
  struct Entry {
    std::string_view key;
    /// The first stands for null, which takes an optional value away.
    std::variant<std::monostate, bool, int, Layers, float, Vec2, LinkType, Field, Shape,
                 std::vector<Part>>
        value;
  };

  [[nodiscard]] bool has(std::string_view key) const;

  std::optional<std::string> name{};  ///< If none, it changes the world.
  std::vector<Entry> entries{};
};

// An error's field is a key of the edit's own.
Status apply(const Edit& edit, World& world);
Status apply(const Edit& edit, World& world, BodyId id);
Status apply(const Edit& edit, World& world, ObstacleId id);
Status apply(const Edit& edit, World& world, LinkId id);
Status apply(const Edit& edit, World& world, JointId id);

}  // namespace cairn::scene
