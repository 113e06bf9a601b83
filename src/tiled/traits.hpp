// The custom properties that mean something to the physics.
#pragma once

#include <optional>
#include <string_view>

#include "cairn/body.hpp"
#include "cairn/field.hpp"
#include "cairn/tiled/map.hpp"
#include "tiled/import.hpp"

namespace cairn::tiled {

/// What a thing is like, apart from its shape. Traits pass from a group to a layer, to a tileset,
/// to a tile or an object, to a collision shape, and each may replace some.
struct Traits {
  Role role = Role::none;
  std::string name{};
  Material material{};
  bool has_material = false;  ///< Whether any property has changed that.
  std::optional<float> thickness{};
  float surface_speed = 0;
  float kick = 0;
  Field field{};
  BodyOptions body{};  ///< An obstacle takes its filter and its user value from here too.

  /// These traits, with what some properties change.
  [[nodiscard]] Traits with(const Properties& properties, const Place& place) const;

  [[nodiscard]] std::optional<Material> own_material() const {
    return has_material ? std::optional(material) : std::nullopt;
  }
};

/// The role that some properties give, if any.
std::optional<Role> role_in(const Properties& properties, const Place& place);

}  // namespace cairn::tiled
