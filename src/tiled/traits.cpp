#include "tiled/traits.hpp"

#include <algorithm>
#include <cmath>
#include <concepts>
#include <limits>

#include "tiled/node.hpp"

namespace cairn::tiled {
namespace {

/// Reads properties into traits. A number or a flag may have been typed as text, which is the
/// editor's first choice of type.
class TraitReader {
 public:
  TraitReader(const Properties& properties, const Place& place)
      : properties_(&properties), place_(&place) {}

  /// Each says whether the property is there.
  bool read(std::string_view name, float& target) const {
    if (!properties_->contains(name)) return false;
    const std::optional<double> value = number(name);
    if (value && std::abs(*value) <= farthest) {
      target = static_cast<float>(*value);
    } else {
      expected(name, "a number such as 0.5");
    }
    return true;
  }

  bool read(std::string_view name, bool& target) const {
    if (!properties_->contains(name)) return false;
    const std::optional<std::string> text = property<std::string>(*properties_, name);
    const std::optional<bool> flag = property<bool>(*properties_, name);
    if (!flag && text != "true" && text != "false") expected(name, "true or false");
    target = flag.value_or(text == "true");
    return true;
  }

  /// Names such as "kind" are common in games, so what is no number at all is left to the game.
  template <std::integral Whole>
  void read_whole(std::string_view name, Whole& target) const {
    const std::optional<double> value = number(name);
    if (!value) return;
    // The editor's integers are signed, so a mask of all layers is -1.
    const double most = std::min(static_cast<double>(std::numeric_limits<Whole>::max()), 0x1p53);
    if (*value >= INT32_MIN && *value <= most && *value == std::floor(*value)) {
      target = static_cast<Whole>(static_cast<std::int64_t>(*value));
    } else {
      expected(name, "a whole number up to " + std::to_string(static_cast<std::int64_t>(most)));
    }
  }

  void expected(std::string_view name, std::string_view description) const {
    const std::optional<std::string> text = property<std::string>(*properties_, name);
    place_->within("property " + in_quotes(name))
        .refuse("expected " + std::string(description) +
                (text ? ", found " + in_quotes(*text) : ""));
  }

 private:
  [[nodiscard]] std::optional<double> number(std::string_view name) const {
    const std::optional<std::string> text = property<std::string>(*properties_, name);
    return text ? number_in(*text) : property<double>(*properties_, name);
  }

  const Properties* properties_;
  const Place* place_;
};

void read_field(const TraitReader& reader, Field& field) {
  Vec2 gravity = field.gravity.value_or(Vec2{});
  const bool has_x = reader.read("field.gravity_x", gravity.x);
  if (reader.read("field.gravity_y", gravity.y) || has_x) field.gravity = gravity;
  reader.read("field.attraction", field.attraction);
  reader.read("field.drag", field.drag);
  reader.read("field.wind_x", field.wind.x);
  reader.read("field.wind_y", field.wind.y);
  reader.read("field.density", field.density);
  reader.read("field.sliding_friction", field.sliding_friction);
  reader.read("field.rolling_friction", field.rolling_friction);
}

}  // namespace

std::optional<Role> role_in(const Properties& properties, const Place& place) {
  constexpr std::string_view name = "physics_role";
  if (!properties.contains(name)) return std::nullopt;
  const std::optional<std::string> word = property<std::string>(properties, name);
  for (std::size_t i = 0; i < role_names.size(); ++i) {
    if (word == role_names[i]) return static_cast<Role>(i);
  }
  TraitReader(properties, place).expected(name, choice_of(role_names));
  return std::nullopt;
}

Traits Traits::with(const Properties& properties, const Place& place) const {
  Traits next = *this;
  if (properties.empty()) return next;
  next.role = role_in(properties, place).value_or(role);
  next.name = property<std::string>(properties, "name").value_or(name);

  const TraitReader reader(properties, place);
  next.has_material |= reader.read("restitution", next.material.restitution);
  next.has_material |= reader.read("friction", next.material.friction);
  next.has_material |= reader.read("rolling_resistance", next.material.rolling_resistance);
  next.has_material |= reader.read("absorbs", next.material.absorbs);
  if (float value = 0; reader.read("thickness", value)) next.thickness = value;
  reader.read("surface_speed", next.surface_speed);
  reader.read("kick", next.kick);
  read_field(reader, next.field);
  reader.read("density", next.body.density);
  reader.read("gravity_scale", next.body.gravity_scale);
  reader.read("drag", next.body.drag);
  reader.read("lock_rotation", next.body.lock_rotation);
  reader.read("report_contacts", next.body.report_contacts);
  reader.read_whole("kind", next.body.kind);
  reader.read_whole("layers", next.body.filter.layers);
  reader.read_whole("mask", next.body.filter.mask);
  reader.read_whole("user", next.body.user);
  return next;
}

}  // namespace cairn::tiled
