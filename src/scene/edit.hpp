// The action "change", which gives new values to some keys of a thing or of the world.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cairn/world.hpp"

namespace cairn::scene {

/// A part as a file gives it, with only those material keys that it names.
struct WrittenPart {
  Part part{};
  std::optional<MaterialChange> material{};
};

std::vector<Part> parts_of(const std::vector<WrittenPart>& written, const Material& of_body);

/// What the key "bounds" says.
struct WalledBounds {
  Bounds bounds{};
  Walls walls{};
};

/// What sort of thing has the name is known only when the action is due, so until then the keys of
/// all sorts are in order.
struct Edit {
  struct Entry {
    std::string_view key;
    /// The first stands for null, which takes an optional value away.
    std::variant<std::monostate, bool, int, Layers, std::uint64_t, float, Vec2, std::string,
                 LinkType, Field, Shape, std::vector<WrittenPart>, JointLimits, Motor, Spring,
                 WalledBounds, MaterialChange>
        value;
  };

  [[nodiscard]] bool has(std::string_view key) const;

  /// Null unless the key has a value of this type.
  template <class T>
  [[nodiscard]] const T* find(std::string_view key) const {
    const auto entry = std::ranges::find(entries, key, &Entry::key);
    return entry != entries.end() ? std::get_if<T>(&entry->value) : nullptr;
  }

  std::optional<std::string> name{};  ///< If none, it changes the world.
  std::vector<Entry> entries{};
};

/// The world's material as an edit leaves it.
Material world_material_after(const Edit& edit, Material material);

/// The bodies whose names an edit gives for the ends of a link.
struct NewEnds {
  std::optional<BodyId> a{};
  std::optional<BodyId> b{};
};

// An error's field is a key of the edit's own.
Status apply(const Edit& edit, World& world);
Status apply(const Edit& edit, World& world, BodyId id);
Status apply(const Edit& edit, World& world, ObstacleId id);
Status apply(const Edit& edit, World& world, LinkId id, const NewEnds& ends);
Status apply(const Edit& edit, World& world, JointId id);

}  // namespace cairn::scene
