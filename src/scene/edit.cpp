#include "scene/edit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>

#include "scene/problem.hpp"
#include "scene/readers.hpp"

namespace cairn::scene {
namespace {

using Keys = std::initializer_list<std::string_view>;

template <class T>
void read_entries(Fields& fields, Keys keys, Edit& edit) {
  for (const std::string_view key : keys) {
    const std::optional<Value> value = fields.find(key);
    if (!value) continue;
    Edit::Entry& entry = edit.entries.emplace_back(Edit::Entry{key, {}});
    if (!value->is_null()) value->read(entry.value.emplace<T>());
  }
}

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

  /// The keys that circles, bodies and obstacles share.
  void take_common(auto& options) {
    take("position", options.position);
    take("velocity", options.velocity);
    take("angle", options.angle);
    take("spin", options.spin);
    take("layers", options.filter.layers);
    take("mask", options.filter.mask);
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

Edit read_edit(Value value, Material material) {
  Fields fields(value);
  Edit edit;
  fields.read("name", edit.name);
  if (fields.has("shape")) {
    edit.entries.push_back({"shape", read_shape(fields)});
  } else {
    fields.find("shape");
    read_entries<float>(fields, {"radius"}, edit);
  }
  if (const auto parts = fields.find("parts")) {
    edit.entries.push_back({"parts", read_parts(*parts, material)});
  }
  read_entries<Vec2>(
      fields,
      {"position", "velocity", "roll", "pivot", "one_way", "b", "a_point", "b_point", "gravity"},
      edit);
  read_entries<float>(fields,
                      {"angle", "spin", "density", "gravity_scale", "drag", "restitution",
                       "friction", "rolling_resistance", "surface_speed", "kick", "length",
                       "frequency", "damping", "impact_velocity"},
                      edit);
  read_entries<bool>(
      fields, {"lock_rotation", "report_contacts", "absorbs", "sensor", "sleep", "collide"}, edit);
  read_entries<int>(fields, {"kind"}, edit);
  for (const std::string_view key : {"layers", "mask"}) {
    if (const auto layers = read_layers(fields, key)) edit.entries.push_back({key, *layers});
  }
  if (const auto type = fields.find("type")) {
    edit.entries.push_back({"type", read_link_type(*type)});
  }
  if (const auto field = fields.find("field")) {
    edit.entries.push_back({"field", {}});
    if (!field->is_null()) edit.entries.back().value = read_field(*field);
  }
  fields.finish();
  return edit;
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
  patch.take(options.material);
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
  patch.take("parts", options.parts);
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

Status apply(const Edit& edit, World& world, LinkId id) {
  Patch patch(edit);
  LinkOptions options = options_of(world.link(id).value());
  if (edit.has("b")) {
    patch.take("b", options.b.emplace<Vec2>());
    options.b_point.reset();
  }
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
  patch.take("collide", joint.collide);
  return patch.finish("a joint", [&] { return world.set_collide(id, joint.collide); });
}

}  // namespace cairn::scene
