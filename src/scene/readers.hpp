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

/// Those of a material's keys that are among an object's own.
MaterialChange read_material(Fields& fields);
/// An object with such keys and no others.
MaterialChange read_material_object(Value value);
WalledBounds read_bounds(Value value);
std::optional<Layers> read_layers(Fields& fields, std::string_view key);
std::uint64_t read_user(Fields& fields);
JointLimits read_limits(Value value);
Motor read_motor(Value value);
Spring read_spring(Value value);
Shape read_shape(Fields& fields);
std::vector<WrittenPart> read_parts(Value list);
Field read_field(Value value);
LinkType read_link_type(Value value);
void read_far_end(Value value, NamedLink& link);

NamedCircle read_circle(Value value, Material material);
NamedBody read_body(Value value, Material material);
/// An object with a `shape` or with `parts`, and nothing else of a body.
BodyOptions read_outline(Value value, Material material);
NamedObstacle read_obstacle(Value value, Material material);
NamedLink read_link(Value value);
NamedJoint read_joint(Value value);
Edit read_edit(Value value);
Action read_action(Value value, Material material);

}  // namespace cairn::scene
