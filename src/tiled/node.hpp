// Typed reading of a tree.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "tiled/affine.hpp"
#include "tiled/import.hpp"
#include "tiled/tree.hpp"

namespace cairn::tiled {

/// A record of a file. A member that is absent or at fault reads as `usual`.
class Node {
 public:
  /// The tree and the file's path must outlive it.
  Node(const Tree& tree, std::string_view file, Place place);

  /// Another record of the same file.
  [[nodiscard]] Node at(const Tree& tree) const { return {tree, file_, place_}; }
  /// The same record, with a label for messages.
  [[nodiscard]] Node called(std::string_view label) const {
    return {*tree_, file_, place_.within(label)};
  }

  [[nodiscard]] const Place& place() const { return place_; }
  [[nodiscard]] const Tree* find(std::string_view key) const { return tree_->find(key); }
  [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }
  /// Refuses the record if it lacks any of these.
  void require(std::initializer_list<std::string_view> keys) const;

  [[nodiscard]] std::optional<Node> record(std::string_view key) const;
  [[nodiscard]] std::span<const Tree> list(std::string_view key) const;
  [[nodiscard]] std::string_view text(std::string_view key, std::string_view usual = {}) const;
  [[nodiscard]] bool flag(std::string_view key, bool usual = false) const;
  [[nodiscard]] double number(std::string_view key, double usual = 0) const;
  [[nodiscard]] std::uint32_t count(std::string_view key, std::uint32_t usual = 0) const;
  [[nodiscard]] std::int32_t integer(std::string_view key) const;
  /// Two numbers, which are within the engine's range.
  [[nodiscard]] Point point(std::string_view x, std::string_view y, Point usual = {}) const;
  /// The position of a member's text among some words, or 0 if it is absent.
  [[nodiscard]] std::size_t one_of(std::string_view key,
                                   std::span<const std::string_view> words) const;
  /// A path that is written relative to this file, as `ReadFile` is to get it.
  [[nodiscard]] std::string path(std::string_view key) const;
  /// Editors call it "class" or "type", by their version.
  [[nodiscard]] std::string_view class_name(std::string_view usual = {}) const;

  /// Records that a member is not the thing described.
  void expected(std::string_view key, std::string_view description) const;

 private:
  [[nodiscard]] double whole(std::string_view key, double least, double most, double usual) const;

  const Tree* tree_;
  std::string_view file_;
  Place place_;
};

/// The largest coordinate that the engine takes.
inline constexpr double farthest = 1e12;

/// Some words as a choice: "a", "b" or "c".
std::string choice_of(std::span<const std::string_view> words);

}  // namespace cairn::tiled
