#include "scene/names.hpp"

#include <fmt/format.h>

#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

std::size_t index_of(Handle handle) {
  return std::visit([](auto id) { return id.index; }, handle);
}

/// None if the world does not have the thing.
std::optional<std::uint64_t> user_of(const World& world, Handle handle) {
  const auto user = [](const auto& thing) {
    return thing ? std::optional(thing.value().user) : std::nullopt;
  };
  if (const auto* circle = std::get_if<CircleId>(&handle)) return user(world.circle(*circle));
  if (const auto* link = std::get_if<LinkId>(&handle)) return user(world.link(*link));
  if (const auto* joint = std::get_if<JointId>(&handle)) return user(world.joint(*joint));
  return user(world.obstacle(std::get<ObstacleId>(handle)));
}

}  // namespace

std::string Origin::path() const { return member_path(item_path(list, index), key); }

Status Names::claim(std::string_view name, Handle handle, const Origin& origin) {
  if (name.empty()) return {};
  const auto [owner, was_free] = owners_.try_emplace(name, Owner{handle, origin});
  if (!was_free) {
    return fault_of("name", fmt::format("expected a name of its own, but {} is already called {}",
                                        owner->second.origin.path(), in_quotes(name)));
  }
  label(handle, name);
  return {};
}

void Names::label(Handle handle, std::string_view name) {
  if (std::visit([](auto id) { return id == decltype(id){}; }, handle)) return;
  auto& labels = labels_[handle.index()];
  const std::size_t index = index_of(handle);
  if (index >= labels.size()) labels.resize(index + 1);
  labels[index] = {Label{handle, name}, labels[index][0]};
}

std::optional<Handle> Names::find(std::string_view name) const {
  const auto owner = owners_.find(name);
  return owner != owners_.end() ? std::optional(owner->second.handle) : std::nullopt;
}

std::string_view Names::name_of(Handle handle) const {
  const auto& labels = labels_[handle.index()];
  const std::size_t index = index_of(handle);
  if (index >= labels.size()) return {};
  for (const Label& label : labels[index]) {
    if (label.handle == handle) return label.name;
  }
  return {};
}

void Names::carry_over(const World& from, const World& to) {
  std::unordered_map<std::uint64_t, Handle*> lost;
  for (auto& [name, owner] : owners_) {
    if (!owner.origin.is_action()) continue;
    const std::optional<std::uint64_t> tag = user_of(from, owner.handle);
    if (tag && tag == user_of(to, owner.handle)) continue;
    std::visit([](auto& id) { id = {}; }, owner.handle);
    if (tag) lost.emplace(*tag, &owner.handle);
  }

  const auto search = [&](const auto& things) {
    for (const auto& thing : things) {
      const auto match = lost.find(thing.user);
      if (match == lost.end()) continue;
      if (auto* id = std::get_if<decltype(thing.id)>(match->second)) *id = thing.id;
    }
  };
  if (!lost.empty()) {
    search(to.circles());
    search(to.bodies());
    search(to.obstacles());
    search(to.links());
    search(to.joints());
  }
  label_all(to);
}

Newcomers Names::newcomers() const {
  Newcomers found;
  for (const auto& [name, owner] : owners_) {
    if (owner.origin.is_action()) found.emplace(name, owner.handle);
  }
  return found;
}

void Names::carry_over(const Newcomers& newcomers, const World& to) {
  for (const auto& [name, handle] : newcomers) {
    if (const auto owner = owners_.find(name); owner != owners_.end()) {
      owner->second.handle = handle;
    }
  }
  label_all(to);
}

void Names::label_all(const World& world) {
  labels_ = {};
  for (const auto& [name, owner] : owners_) {
    if (user_of(world, owner.handle)) label(owner.handle, name);
  }
}

}  // namespace cairn::scene
