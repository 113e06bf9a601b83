#include "tiled/node.hpp"

#include <algorithm>
#include <cmath>

#include "tiled/files.hpp"

namespace cairn::tiled {
namespace {

std::string describe(const Tree& tree) {
  if (const auto* text = tree.as<std::string>()) return in_quotes(*text);
  if (const auto* flag = tree.as<bool>()) return *flag ? "true" : "false";
  if (const auto* number = tree.as<double>()) {
    const bool is_plain = std::abs(*number) <= farthest && *number == std::floor(*number);
    return is_plain ? std::to_string(static_cast<std::int64_t>(*number)) : "another number";
  }
  if (tree.as<std::nullptr_t>() != nullptr) return "null";
  return tree.as<Tree::Record>() != nullptr ? "an object" : "a list";
}

}  // namespace

Node::Node(const Tree& tree, std::string_view file, Place place)
    : tree_(&tree), file_(file), place_(std::move(place)) {
  static const Tree blank;
  if (tree.as<Tree::Record>() == nullptr) {
    place_.refuse("expected an object, found " + describe(tree));
  }
  if (!admit_members(tree.children.size(), place_)) tree_ = &blank;
}

void Node::require(std::initializer_list<std::string_view> keys) const {
  for (const std::string_view key : keys) {
    if (!has(key)) place_.refuse(in_quotes(key) + " is missing");
  }
}

void Node::expected(std::string_view key, std::string_view description) const {
  const Tree* member = find(key);
  place_.within(key).refuse("expected " + std::string(description) + ", found " +
                            (member != nullptr ? describe(*member) : "nothing"));
}

std::optional<Node> Node::record(std::string_view key) const {
  const Tree* member = find(key);
  return member != nullptr ? std::optional(at(*member)) : std::nullopt;
}

std::span<const Tree> Node::list(std::string_view key) const {
  const Tree* member = find(key);
  if (member == nullptr) return {};
  if (member->as<Tree::List>() != nullptr) return member->children;
  expected(key, "a list");
  return {};
}

std::string_view Node::text(std::string_view key, std::string_view usual) const {
  const Tree* member = find(key);
  if (member == nullptr) return usual;
  if (const auto* text = member->as<std::string>()) return *text;
  expected(key, "text");
  return usual;
}

bool Node::flag(std::string_view key, bool usual) const {
  const Tree* member = find(key);
  if (member == nullptr) return usual;
  if (const auto* flag = member->as<bool>()) return *flag;
  const auto* text = member->as<std::string>();
  if (text != nullptr && (*text == "true" || *text == "1")) return true;
  if (text != nullptr && (*text == "false" || *text == "0")) return false;
  expected(key, "true or false");
  return usual;
}

double Node::number(std::string_view key, double usual) const {
  const Tree* member = find(key);
  if (member == nullptr) return usual;
  if (const auto* number = member->as<double>()) return *number;
  const auto* text = member->as<std::string>();
  if (const auto number = text != nullptr ? number_in(*text) : std::nullopt) return *number;
  expected(key, "a number such as 12 or 0.5");
  return usual;
}

double Node::whole(std::string_view key, double least, double most, double usual) const {
  const double value = number(key, usual);
  if (value >= least && value <= most && value == std::floor(value)) return value;
  const auto spelled = [](double limit) {
    return std::to_string(static_cast<std::int64_t>(limit));
  };
  expected(key, "a whole number from " + spelled(least) + " to " + spelled(most));
  return usual;
}

std::uint32_t Node::count(std::string_view key, std::uint32_t usual) const {
  return static_cast<std::uint32_t>(whole(key, 0, UINT32_MAX, usual));
}

std::int32_t Node::integer(std::string_view key) const {
  return static_cast<std::int32_t>(whole(key, INT32_MIN, INT32_MAX, 0));
}

Point Node::point(std::string_view x, std::string_view y, Point usual) const {
  const auto coordinate = [this](std::string_view key, double fallback) {
    const double value = number(key, fallback);
    if (std::abs(value) <= farthest) return value;
    expected(key, "a number from -1e12 to 1e12");
    return fallback;
  };
  return {coordinate(x, usual.x), coordinate(y, usual.y)};
}

std::size_t Node::one_of(std::string_view key, std::span<const std::string_view> words) const {
  const auto found = std::ranges::find(words, text(key, words.front()));
  if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
  expected(key, choice_of(words));
  return 0;
}

std::string Node::path(std::string_view key) const {
  const std::string_view written = text(key);
  return written.empty() ? "" : path_beside(file_, written);
}

std::string_view Node::class_name(std::string_view usual) const {
  const std::string_view name = text("class", text("type"));
  return name.empty() ? usual : name;
}

std::string choice_of(std::span<const std::string_view> words) {
  std::string choice;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) choice += i + 1 < words.size() ? ", " : " or ";
    choice += in_quotes(words[i]);
  }
  return choice;
}

}  // namespace cairn::tiled
