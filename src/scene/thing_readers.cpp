#include <cstdint>
#include <limits>

#include "scene/readers.hpp"

namespace cairn::scene {
namespace {

Filter read_filter(Fields& fields) {
  constexpr Filter usual;
  return {.layers = read_layers(fields, "layers").value_or(usual.layers),
          .mask = read_layers(fields, "mask").value_or(usual.mask)};
}

Shape read_box(Fields& fields) {
  Box box;
  fields.require("min", box.min);
  fields.require("max", box.max);
  fields.read("radius", box.radius);
  return box;
}

Shape read_segment(Fields& fields) {
  Segment segment;
  fields.require("from", segment.from);
  fields.require("to", segment.to);
  fields.read("radius", segment.radius);
  return segment;
}

Shape read_disc(Fields& fields) {
  Disc disc;
  fields.require("center", disc.center);
  fields.require("radius", disc.radius);
  return disc;
}

Shape read_polygon(Fields& fields) {
  Polygon polygon;
  fields.require("points", polygon.points);
  fields.read("radius", polygon.radius);
  return polygon;
}

Shape read_chain(Fields& fields) {
  Chain chain;
  fields.require("points", chain.points);
  fields.read("radius", chain.radius);
  fields.read("loop", chain.loop);
  return chain;
}

Shape read_arc(Fields& fields) {
  Arc arc;
  fields.require("center", arc.center);
  fields.require("radius", arc.radius);
  fields.read("from", arc.from);
  fields.read("to", arc.to);
  fields.read("thickness", arc.thickness);
  return arc;
}

bool names_a_material(const Fields& fields) {
  return fields.has("restitution") || fields.has("friction") || fields.has("rolling_resistance") ||
         fields.has("absorbs");
}

void read_shape_or_parts(Fields& fields, Material material, BodyOptions& options) {
  const std::optional<Value> parts = fields.find("parts");
  if (!parts) {
    options.shape = read_shape(fields);
    return;
  }
  if (const auto shape = fields.find("shape")) {
    shape->refuse(R"(expected either this or "parts", found both)");
  }
  if (parts->size() == 0) parts->expected("at least one part");
  options.parts = parts_of(read_parts(*parts), material);
}

/// The keys that circles and bodies share.
void read_movable(Fields& fields, Material material, auto& thing) {
  auto& options = thing.options;
  fields.read("velocity", options.velocity);
  fields.read("angle", options.angle);
  fields.read("spin", options.spin);
  fields.read("density", options.density);
  fields.read("kind", options.kind);
  fields.read("name", thing.name);
  fields.read("gravity_scale", options.gravity_scale);
  fields.read("drag", options.drag);
  fields.read("lock_rotation", options.lock_rotation);
  fields.read("report_contacts", options.report_contacts);
  options.material = material.with(read_material(fields));
  options.filter = read_filter(fields);
  options.user = read_user(fields);
}

}  // namespace

MaterialChange read_material(Fields& fields) {
  MaterialChange material;
  fields.read("restitution", material.restitution);
  fields.read("friction", material.friction);
  fields.read("rolling_resistance", material.rolling_resistance);
  fields.read("absorbs", material.absorbs);
  return material;
}

MaterialChange read_material_object(Value value) {
  Fields fields(value);
  const MaterialChange material = read_material(fields);
  fields.finish();
  return material;
}

std::optional<Layers> read_layers(Fields& fields, std::string_view key) {
  const std::optional<Value> value = fields.find(key);
  if (!value) return std::nullopt;
  return static_cast<Layers>(value->bits(all_layers));
}

std::uint64_t read_user(Fields& fields) {
  const std::optional<Value> user = fields.find("user");
  return user ? user->bits(std::numeric_limits<std::uint64_t>::max()) : 0;
}

Shape read_shape(Fields& fields) {
  constexpr Words<6> names{"box", "segment", "circle", "polygon", "chain", "arc"};
  constexpr std::array readers{read_box,     read_segment, read_disc,
                               read_polygon, read_chain,   read_arc};

  if (const auto shape = fields.require("shape")) {
    return readers[shape->one_of(names).value_or(0)](fields);
  }
  // Any shape's keys are then in order, so that the missing one is what gets reported.
  for (const std::string_view key :
       {"min", "max", "radius", "from", "to", "center", "points", "loop", "thickness"}) {
    fields.find(key);
  }
  return {};
}

std::vector<WrittenPart> read_parts(Value list) {
  std::vector<WrittenPart> parts;
  list.for_each([&](Value item) {
    Fields fields(item);
    auto& [part, material] = parts.emplace_back(WrittenPart{{read_shape(fields)}});
    fields.read("density", part.density);
    const MaterialChange own = read_material(fields);
    if (names_a_material(fields)) material = own;
    fields.finish();
  });
  return parts;
}

Field read_field(Value value) {
  constexpr Words<3> falloffs{"none", "inverse", "inverse_square"};
  Fields fields(value);
  Field field;
  fields.read("gravity", field.gravity);
  fields.read("attraction", field.attraction);
  if (const auto falloff = fields.find("falloff")) {
    field.falloff = static_cast<Falloff>(falloff->one_of(falloffs).value_or(0));
  }
  fields.read("drag", field.drag);
  fields.read("wind", field.wind);
  fields.read("density", field.density);
  fields.read("sliding_friction", field.sliding_friction);
  fields.read("rolling_friction", field.rolling_friction);
  fields.finish();
  return field;
}

LinkType read_link_type(Value value) {
  constexpr Words<3> names{"rod", "rope", "spring"};
  return static_cast<LinkType>(value.one_of(names).value_or(0));
}

void read_far_end(Value value, NamedLink& link) {
  if (value.is_text()) {
    value.read(link.b);
  } else if (value.is_list()) {
    value.read(link.options.b.emplace<Vec2>());
  } else {
    value.expected("the name of a circle or body, or a point such as [0, 1]");
  }
}

NamedCircle read_circle(Value value, Material material) {
  Fields fields(value);
  NamedCircle circle;
  fields.require("position", circle.options.position);
  fields.require("radius", circle.options.radius);
  read_movable(fields, material, circle);
  fields.read("roll", circle.options.roll);
  fields.finish();
  return circle;
}

NamedBody read_body(Value value, Material material) {
  Fields fields(value);
  NamedBody body;
  fields.require("position", body.options.position);
  read_movable(fields, material, body);
  read_shape_or_parts(fields, body.options.material.value_or(material), body.options);
  fields.finish();
  return body;
}

BodyOptions read_outline(Value value, Material material) {
  Fields fields(value);
  BodyOptions options;
  read_shape_or_parts(fields, material, options);
  fields.finish();
  return options;
}

NamedObstacle read_obstacle(Value value, Material material) {
  Fields fields(value);
  NamedObstacle obstacle;
  ObstacleOptions& options = obstacle.options;
  options.shape = read_shape(fields);
  fields.read("velocity", options.velocity);
  fields.read("spin", options.spin);
  fields.read("name", obstacle.name);
  fields.read("pivot", options.pivot);
  fields.read("one_way", options.one_way);
  fields.read("sensor", options.sensor);
  fields.read("position", options.position);
  fields.read("angle", options.angle);
  fields.read("surface_speed", options.surface_speed);
  fields.read("kick", options.kick);
  if (const auto field = fields.find("field")) options.field = read_field(*field);
  options.material = material.with(read_material(fields));
  options.filter = read_filter(fields);
  options.user = read_user(fields);
  fields.finish();
  return obstacle;
}

NamedLink read_link(Value value) {
  Fields fields(value);
  NamedLink link;
  LinkOptions& options = link.options;
  const std::optional<Value> type = fields.require("type");
  if (type) options.type = read_link_type(*type);
  fields.require("a", link.a);
  if (const auto end = fields.require("b")) read_far_end(*end, link);
  fields.read("a_point", options.a_point);
  if (const auto point = fields.find("b_point")) {
    if (fields.has("b") && !link.b) point->refuse(R"(expected only where "b" is a name)");
    point->read(options.b_point);
  }
  fields.read("length", options.length);
  fields.read("name", link.name);
  const auto read_for_spring = [&](std::string_view key, float& target) {
    const std::optional<Value> number = fields.find(key);
    if (!number) return;
    if (type && options.type != LinkType::spring) number->refuse("expected only for a spring");
    number->read(target);
  };
  read_for_spring("frequency", options.frequency);
  read_for_spring("damping", options.damping);
  options.user = read_user(fields);
  fields.finish();
  return link;
}

}  // namespace cairn::scene
