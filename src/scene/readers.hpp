// Reading the items of a scene's lists. A material is the scene's, for the keys that are left out.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "scene/action.hpp"
#include "scene/fields.hpp"

namespace cairn::scene {

template <std::size_t Count>
using Words = std::array<std::string_view, Count>;

/// Replaces those of a material's properties that the object names.
Material read_material(Fields& fields, Material material);
std::optional<Layers> read_layers(Fields& fields, std::string_view key);
std::uint64_t read_user(Fields& fields);
JointLimits read_limits(Value value);
Shape read_shape(Fields& fields);
std::vector<Part> read_parts(Value list, Material of_body);
Field read_field(Value value);
LinkType read_link_type(Value value);

NamedCircle read_circle(Value value, Material material);
NamedBody read_body(Value value, Material material);
/// An object with a `shape` or with `parts`, and nothing else of a body.
BodyOptions read_outline(Value value, Material material);
NamedObstacle read_obstacle(Value value, Material material);
NamedLink read_link(Value value);
NamedJoint read_joint(Value value);
Edit read_edit(Value value, Material material);
Action read_action(Value value, Material material);

}  // namespace cairn::scene
