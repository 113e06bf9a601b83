// Which thing in a world has which of a scene's names.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "cairn/world.hpp"

namespace cairn::scene {

/// Anything that can have a name. A body has a circle's sort of handle.
using Handle = std::variant<CircleId, ObstacleId, LinkId, JointId>;

/// An item of one of the scene's lists. Its path is spelled out only for a message.
struct Origin {
  std::string_view list{};
  std::size_t index = 0;
  std::string_view key{};  ///< That of an action's change.

  [[nodiscard]] bool is_action() const { return !key.empty(); }
  [[nodiscard]] std::string path() const;
};

/// Whose each name is that an action has given.
using Newcomers = std::map<std::string, Handle>;

/// A name is taken until it is released, even if its owner has left the world. The text of the
/// names must outlive this.
class Names {
 public:
  /// Refuses a name that is taken, as a fault of the key "name". An empty one is never taken.
  Status claim(std::string_view name, Handle handle, const Origin& origin);
  void release(std::string_view name) { owners_.erase(name); }

  [[nodiscard]] std::optional<Handle> find(std::string_view name) const;
  /// Empty if it has none. A thing that has just gone keeps its name, for the sake of events.
  [[nodiscard]] std::string_view name_of(Handle handle) const;

  /// Moves the names from the things of one world to their counterparts in another, which has had
  /// the same scene and actions and also its steps. See tags.hpp.
  void carry_over(const World& from, const World& to);

  [[nodiscard]] Newcomers newcomers() const;
  /// Moves names to the owners that they had when this world was saved, which takes no tags.
  void carry_over(const Newcomers& newcomers, const World& to);

 private:
  struct Owner {
    Handle handle{};
    Origin origin{};
  };
  struct Label {
    Handle handle{};
    std::string_view name{};
  };

  void label(Handle handle, std::string_view name);
  void label_all(const World& world);

  std::unordered_map<std::string_view, Owner> owners_;
  /// For each sort of handle and each index, the latest two that had a name.
  std::array<std::vector<std::array<Label, 2>>, std::variant_size_v<Handle>> labels_;
};

}  // namespace cairn::scene
