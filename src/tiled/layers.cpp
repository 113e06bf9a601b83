#include "tiled/layers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "tiled/properties.hpp"
#include "tiled/traits.hpp"

namespace cairn::tiled {
namespace {

void gather_layers(const Node& map, std::span<const Tree> trees, std::optional<std::size_t> group,
                   std::vector<LayerEntry>& entries) {
  constexpr std::array<std::string_view, 4> types{"tilelayer", "objectgroup", "imagelayer",
                                                  "group"};
  for (const Tree& tree : trees) {
    const Layer outermost;
    const Layer& outer = group ? entries[*group].layer : outermost;
    if (!map.place().afford(sizeof(LayerEntry) + outer.path.size())) return;

    Layer layer{.name = std::string(map.at(tree).text("name"))};
    layer.path = group ? outer.path + "/" + layer.name : layer.name;
    const Node node = map.at(tree).called(label_of(layer));
    layer.class_name = node.text("class");
    layer.type = static_cast<LayerType>(node.one_of("type", types));
    layer.visible = node.flag("visible", true) && outer.visible;
    layer.offset = rounded(widened(outer.offset) + node.point("offsetx", "offsety"));
    layer.image = node.path("image");
    layer.properties = read_properties(node);
    entries.push_back({std::move(layer), node, group});
    gather_layers(map, node.list("layers"), entries.size() - 1, entries);
  }
}

void refuse_unknown(std::string_view name, const std::vector<LayerEntry>& entries,
                    const Place& place) {
  constexpr std::size_t most_listed = 20;
  std::string known;
  for (std::size_t i = 0; i < std::min(entries.size(), most_listed); ++i) {
    known += (i > 0 ? ", " : "") + in_quotes(entries[i].layer.path);
  }
  if (entries.size() > most_listed) known += " and more";
  place.refuse("no layer is called " + in_quotes(name) + "; the map has " +
               (known.empty() ? "none" : known));
}

/// The role that the options give each layer itself. A path goes before a bare name.
std::vector<std::optional<Role>> roles_asked_for(const std::vector<LayerEntry>& entries,
                                                 const Options& options, const Place& place) {
  std::vector<std::optional<Role>> roles(entries.size());
  for (const auto& [name, role] : options.layers) {
    bool is_known = false;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const Layer& layer = entries[i].layer;
      if (layer.path != name && layer.name != name) continue;
      is_known = true;
      if (layer.path == name || !roles[i]) roles[i] = role;
    }
    if (!is_known) refuse_unknown(name, entries, place);
  }
  return roles;
}

}  // namespace

std::vector<LayerEntry> list_layers(const Node& map, const Options& options) {
  std::vector<LayerEntry> entries;
  gather_layers(map, map.list("layers"), std::nullopt, entries);

  std::vector<std::optional<Role>> roles = roles_asked_for(entries, options, map.place());
  for (std::size_t i = 0; i < entries.size() && options.layers.empty(); ++i) {
    roles[i] = role_in(entries[i].layer.properties, entries[i].node.place());
  }
  const bool falls_back = std::ranges::none_of(roles, [](auto role) { return role.has_value(); });
  for (std::size_t i = 0; i < entries.size(); ++i) {
    auto& [layer, node, group] = entries[i];
    if (falls_back) {
      layer.role = layer.visible ? options.fallback : Role::none;
    } else {
      layer.role = roles[i].value_or(group ? entries[*group].layer.role : Role::none);
    }
  }
  return entries;
}

}  // namespace cairn::tiled
