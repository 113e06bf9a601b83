#include <initializer_list>

#include "scene/readers.hpp"

namespace cairn::scene {
namespace {

using Keys = std::initializer_list<std::string_view>;

/// Adds an entry for each of the keys that is there, with what `read(value)` makes of it.
void read_entries(Fields& fields, Keys keys, Edit& edit, auto read) {
  for (const std::string_view key : keys) {
    const std::optional<Value> value = fields.find(key);
    if (!value) continue;
    Edit::Entry& entry = edit.entries.emplace_back(Edit::Entry{key, {}});
    if (!value->is_null()) entry.value = read(*value);
  }
}

template <class T>
T read_plain(Value value) {
  T plain{};
  value.read(plain);
  return plain;
}

void read_outline_entries(Fields& fields, Edit& edit) {
  if (fields.has("shape")) {
    edit.entries.push_back({"shape", read_shape(fields)});
  } else {
    fields.find("shape");
    read_entries(fields, {"radius"}, edit, read_plain<float>);
  }
  read_entries(fields, {"parts"}, edit, read_parts);
}

void read_end_entries(Fields& fields, Edit& edit) {
  read_entries(fields, {"a"}, edit, read_plain<std::string>);
  const std::optional<Value> end = fields.find("b");
  if (!end) return;
  NamedLink link;
  read_far_end(*end, link);
  if (link.b) edit.entries.push_back({"b", *link.b});
  if (const auto* point = std::get_if<Vec2>(&link.options.b)) edit.entries.push_back({"b", *point});
}

}  // namespace

Edit read_edit(Value value) {
  Fields fields(value);
  Edit edit;
  fields.read("name", edit.name);
  read_outline_entries(fields, edit);
  read_end_entries(fields, edit);
  read_entries(
      fields, {"position", "velocity", "roll", "pivot", "one_way", "a_point", "b_point", "gravity"},
      edit, read_plain<Vec2>);
  read_entries(fields,
               {"angle", "spin", "density", "gravity_scale", "drag", "restitution", "friction",
                "rolling_resistance", "surface_speed", "kick", "length", "frequency", "damping",
                "break_force", "break_torque", "impact_velocity", "hz"},
               edit, read_plain<float>);
  read_entries(
      fields,
      {"lock_rotation", "report_contacts", "absorbs", "sensor", "collide", "sleep", "y_down"}, edit,
      read_plain<bool>);
  read_entries(fields, {"kind"}, edit, read_plain<int>);
  for (const std::string_view key : {"layers", "mask"}) {
    if (const auto layers = read_layers(fields, key)) edit.entries.push_back({key, *layers});
  }
  const std::uint64_t user = read_user(fields);
  if (fields.has("user")) edit.entries.push_back({"user", user});
  read_entries(fields, {"type"}, edit, read_link_type);
  read_entries(fields, {"field"}, edit, read_field);
  read_entries(fields, {"limits"}, edit, read_limits);
  read_entries(fields, {"motor"}, edit, read_motor);
  read_entries(fields, {"spring"}, edit, read_spring);
  read_entries(fields, {"bounds"}, edit, read_bounds);
  read_entries(fields, {"material"}, edit, read_material_object);
  fields.finish();
  return edit;
}

}  // namespace cairn::scene
