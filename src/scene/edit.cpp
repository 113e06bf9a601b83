#include "scene/edit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

/// Hands the entries of an edit to the options that have a use for them.
class Patch {
 public:
  explicit Patch(const Edit& edit) {
    for (const Edit::Entry& entry : edit.entries) unused_.push_back(&entry);
  }

  template <class T>
  void take(std::string_view key, T& target) {
    const Edit::Entry* entry = claim(key);
    if (entry == nullptr) return;
    if (const T* value = std::get_if<T>(&entry->value)) {
      target = *value;
    } else {
      status_ = fault_of(key, "expected a value, found null");
    }
  }

  template <class T>
  void take(std::string_view key, std::optional<T>& target) {
    const Edit::Entry* entry = claim(key);
    if (entry == nullptr) return;
    const T* value = std::get_if<T>(&entry->value);
    target = value != nullptr ? std::optional(*value) : std::nullopt;
  }

  void take(Material& material) {
    take("restitution", material.restitution);
    take("friction", material.friction);
    take("rolling_resistance", material.rolling_resistance);
    take("absorbs", material.absorbs);
  }

  /// The world's may also be in an object, as at the top of a scene.
  void take_world_material(Material& material) {
    MaterialChange change;
    take("material", change);
    material = material.with(change);
    take(material);
  }

  /// The keys that circles, bodies and obstacles share.
  void take_common(auto& options) {
    take("position", options.position);
    take("velocity", options.velocity);
    take("angle", options.angle);
    take("spin", options.spin);
    take("layers", options.filter.layers);
    take("mask", options.filter.mask);
    take("user", options.user);
    if (options.material) take(*options.material);
  }

  void take_movable(auto& options) {
    take_common(options);
    take("density", options.density);
    take("kind", options.kind);
    take("gravity_scale", options.gravity_scale);
    take("drag", options.drag);
    take("lock_rotation", options.lock_rotation);
    take("report_contacts", options.report_contacts);
  }

  /// Makes the change, unless a key is left that this sort of thing has not.
  [[nodiscard]] Status finish(std::string_view sort, auto change) const {
    if (!status_) return status_;
    if (unused_.empty()) return change();
    return fault_of(unused_[0]->key, fmt::format("expected a key that {} has", sort));
  }

 private:
  const Edit::Entry* claim(std::string_view key) {
    const auto found = std::ranges::find(unused_, key, &Edit::Entry::key);
    if (found == unused_.end()) return nullptr;
    const Edit::Entry* entry = *found;
    unused_.erase(found);
    return entry;
  }

  std::vector<const Edit::Entry*> unused_;
  Status status_;
};

}  // namespace

std::vector<Part> parts_of(const std::vector<WrittenPart>& written, const Material& of_body) {
  std::vector<Part> parts;
  for (const auto& [part, material] : written) {
    parts.push_back(part);
    if (material) parts.back().material = of_body.with(*material);
  }
  return parts;
}

Material world_material_after(const Edit& edit, Material material) {
  if (!edit.name) Patch(edit).take_world_material(material);
  return material;
}

bool Edit::has(std::string_view key) const {
  return std::ranges::find(entries, key, &Entry::key) != entries.end();
}

Status apply(const Edit& edit, World& world) {
  Patch patch(edit);
  WorldOptions options = world.options();
  patch.take("gravity", options.gravity);
  patch.take("impact_velocity", options.impact_velocity);
  patch.take("sleep", options.sleep);
  patch.take("hz", options.hz);
  patch.take("y_down", options.y_down);
  patch.take_world_material(options.material);
  if (edit.has("bounds")) {
    std::optional<WalledBounds> room;
    patch.take("bounds", room);
    options.bounds = room ? std::optional(room->bounds) : std::nullopt;
    options.walls = room ? room->walls : Walls{};
  }
  return patch.finish(R"(the world, which is changed if there is no "name",)",
                      [&] { return world.change(options); });
}

Status apply(const Edit& edit, World& world, BodyId id) {
  Patch patch(edit);
  if (world.is_circle(id) && !edit.has("shape") && !edit.has("parts")) {
    CircleOptions options = options_of(world.circle(id).value());
    patch.take_movable(options);
    patch.take("radius", options.radius);
    patch.take("roll", options.roll);
    return patch.finish("a circle", [&] { return world.change(id, options); });
  }
  BodyOptions options = options_of(world.body(id).value());
  if (edit.has("shape")) options.parts.clear();
  patch.take_movable(options);
  patch.take("shape", options.shape);
  if (edit.has("parts")) {
    std::vector<WrittenPart> parts;
    patch.take("parts", parts);
    options.parts = parts_of(parts, options.material.value_or(Material{}));
  }
  return patch.finish("a body", [&] { return world.change(id, options); });
}

Status apply(const Edit& edit, World& world, ObstacleId id) {
  Patch patch(edit);
  ObstacleOptions options = options_of(world.obstacle(id).value());
  // A new shape is where it says, as when it is added.
  if (edit.has("shape")) {
    options.pivot = options.position = std::nullopt;
    options.angle = 0;
  }
  patch.take_common(options);
  patch.take("shape", options.shape);
  patch.take("pivot", options.pivot);
  patch.take("one_way", options.one_way);
  patch.take("sensor", options.sensor);
  patch.take("surface_speed", options.surface_speed);
  patch.take("kick", options.kick);
  patch.take("field", options.field);
  return patch.finish("an obstacle", [&] { return world.change(id, options); });
}

Status apply(const Edit& edit, World& world, LinkId id, const NewEnds& ends) {
  Patch patch(edit);
  LinkOptions options = options_of(world.link(id).value());
  // A new end is held by its centre, as when the link is added.
  std::string name;
  patch.take("a", name);
  if (ends.a) {
    options.a = *ends.a;
    options.a_point.reset();
  }
  if (edit.has("b")) options.b_point.reset();
  if (ends.b) {
    patch.take("b", name);
    options.b = *ends.b;
  } else if (edit.has("b")) {
    patch.take("b", options.b.emplace<Vec2>());
  }
  patch.take("user", options.user);
  patch.take("type", options.type);
  patch.take("length", options.length);
  patch.take("frequency", options.frequency);
  patch.take("damping", options.damping);
  patch.take("a_point", options.a_point);
  patch.take("b_point", options.b_point);
  return patch.finish("a link", [&] { return world.change(id, options); });
}

Status apply(const Edit& edit, World& world, JointId id) {
  Patch patch(edit);
  Joint joint = world.joint(id).value();
  patch.take("limits", joint.limits);
  patch.take("motor", joint.motor);
  patch.take("spring", joint.spring);
  patch.take("break_force", joint.break_force);
  patch.take("break_torque", joint.break_torque);
  patch.take("collide", joint.collide);
  patch.take("user", joint.user);
  if (edit.has("a") || edit.has("b")) {
    return fault_of(edit.has("a") ? "a" : "b",
                    "a joint keeps its bodies, so remove it and add another");
  }
  return patch.finish("a joint", [&] {
    Status status = world.set_limits(id, joint.limits);
    if (status) status = world.set_motor(id, joint.motor);
    if (status) status = world.set_spring(id, joint.spring);
    if (status) status = world.set_break(id, joint.break_force, joint.break_torque);
    if (status) status = world.set_collide(id, joint.collide);
    return status ? world.set_user(id, joint.user) : status;
  });
}

}  // namespace cairn::scene
