#include "scene/maps.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "scene/fields.hpp"
#include "scene/problem.hpp"
#include "tiled/files.hpp"

namespace cairn::scene {
namespace {

/// Pixels a second squared: about the Earth's, if a metre is 100 pixels.
constexpr Vec2 gravity_of_a_map{0, 1000};

/// A scene gives each name once, and a map may give one often. Later bearers get "#2", "#3" and so
/// on after it.
class NameGiver {
 public:
  explicit NameGiver(const Scene& scene) {
    const auto note = [this](const auto& things) {
      for (const auto& thing : things) bearers_.emplace(thing.name, 1);
    };
    note(scene.obstacles);
    note(scene.circles);
    note(scene.bodies);
    note(scene.links);
    note(scene.joints);
  }

  std::string give(const std::string& wish) {
    std::string name = wish;
    while (!wish.empty() && !bearers_.emplace(name, 1).second) {
      name = fmt::format("{}#{}", wish, ++bearers_[wish]);
    }
    return name;
  }

 private:
  std::unordered_map<std::string, std::size_t> bearers_;
};

/// All things but the repeats of a layer's tiles, which differ only in their places.
template <class Things>
Things without_repeats(const Things& things) {
  Things sample;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> ends;  // By layer and gid.
  for (std::size_t i = 0; i < things.size(); ++i) {
    // A tile's shapes come one after the other.
    std::size_t& end = ends.try_emplace({things[i].layer, things[i].gid}, i).first->second;
    if (things[i].object == 0 && end != i) continue;
    sample.push_back(things[i]);
    ++end;
  }
  return sample;
}

/// Later, a thing that the engine refuses would be known only by its place in the scene's lists.
Status try_out(const tiled::Map& map) {
  const tiled::Map sample{.file = map.file,
                          .layers = map.layers,
                          .obstacles = without_repeats(map.obstacles),
                          .bodies = without_repeats(map.bodies)};
  World world = World::create().value();
  const Result<tiled::Placed> tried = tiled::add(world, sample);
  return tried ? Status{} : tried.error();
}

Status add_map(std::string_view path, const tiled::ReadFile& read, tiled::Options options,
               Scene& scene) {
  options.material = scene.world.material;
  Result<tiled::Map> loaded = tiled::load(path, read, options);
  if (!loaded) return loaded.error();
  tiled::Map& map = loaded.value();
  for (tiled::Layer& layer : map.layers) layer.chunks.clear();
  if (Status tried = try_out(map); !tried) return tried;

  NameGiver names(scene);
  scene.obstacles.reserve(scene.obstacles.size() + map.obstacles.size());
  for (auto& thing : map.obstacles) {
    // Events tell of a sensor by its name.
    if (thing.options.sensor && thing.name.empty()) thing.name = map.layers[thing.layer].name;
    scene.obstacles.push_back({names.give(thing.name), std::move(thing.options)});
  }
  for (auto& thing : map.bodies) {
    scene.bodies.push_back({names.give(thing.name), std::move(thing.options)});
  }
  return {};
}

/// The nodes of an object's keys. Each is followed by its value.
std::vector<Document::Index> keys_of(const Document& document, Document::Index object) {
  std::vector<Document::Index> keys;
  for (auto key = object + 1; key < document.after(object); key = document.after(key + 1)) {
    keys.push_back(key);
  }
  return keys;
}

Document::Index member_of(const Document& document, Document::Index object, std::string_view name) {
  Document::Index key = object + 1;
  while (document.text(key) != name) key = document.after(key + 1);
  return key + 1;
}

std::vector<tiled::LayerRole> read_roles(Reading& reading, Document::Index layers) {
  const Document& document = reading.document;
  std::vector<tiled::LayerRole> roles;
  if (const Value value(reading, layers); !value.is_object()) {
    value.expected(R"(an object such as {"Ground": "solid"})");
    return roles;
  }
  std::set<std::string_view> seen;
  for (const Document::Index key : keys_of(document, layers)) {
    const Value value(reading, key + 1);
    if (!seen.insert(document.text(key)).second) {
      value.refuse("expected this key once, found it twice");
    }
    const std::size_t role = value.one_of(tiled::role_names).value_or(0);
    roles.push_back({std::string(document.text(key)), static_cast<tiled::Role>(role)});
    if (reading.fault) break;
  }
  return roles;
}

}  // namespace

Result<Scene> parse_with_map(std::string bytes, std::string_view path,
                             const tiled::ReadFile& read) {
  return parse(std::move(bytes), [&](Reading& reading, Scene& scene) {
    const Document::Index key = member_of(reading.document, Document::root, "tiled");
    Fields fields(Value(reading, key));
    std::string file;
    fields.require("file", file);
    tiled::Options options{.fallback = tiled::Role::solid};
    if (fields.find("layers")) {
      options = {.layers = read_roles(reading, member_of(reading.document, key, "layers"))};
    }
    fields.finish();
    if (reading.fault) return;
    const Status added = add_map(tiled::path_beside(path, file), read, std::move(options), scene);
    if (!added) reading.fault = problem("tiled", added.error().message, added.error().code);
  });
}

bool is_map(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto next_is = [&](std::size_t from, char wanted) {
    const std::size_t at = text.find_first_not_of(blanks, from);
    return at != std::string_view::npos && text[at] == wanted;
  };
  // Every map has this key, and no scene does.
  constexpr std::string_view key = R"("tilewidth")";
  const std::size_t found = text.find(key);
  return next_is(0, '<') || (found != std::string_view::npos && next_is(found + key.size(), ':'));
}

Result<Scene> scene_of_map(std::string_view path, const tiled::ReadFile& read,
                           std::vector<tiled::LayerRole> layers) {
  Scene scene{.world = {.gravity = gravity_of_a_map, .y_down = true}};
  const Status added =
      add_map(path, read, {.layers = std::move(layers), .fallback = tiled::Role::solid}, scene);
  if (!added) return added.error();
  return scene;
}

}  // namespace cairn::scene
