#include "tiled/properties.hpp"

#include <utility>

namespace cairn::tiled {
namespace {

std::size_t bytes_of_one(const std::string& name, const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  return sizeof(Properties::value_type) + name.size() + (text != nullptr ? text->size() : 0);
}

class PropertyReader {
 public:
  explicit PropertyReader(const Node& owner) : owner_(&owner) {}

  /// A list of typed properties, or a record of plain values. JSON has the latter for the members
  /// of a class, and before Tiled 1.2 for all.
  void add_members(const Tree& members, const std::string& prefix) {
    const bool is_typed = members.as<Tree::List>() != nullptr;
    for (const Tree& member : members.children) {
      if (owner_->place().failed()) return;
      if (is_typed) {
        add_typed(member, prefix + std::string(owner_->at(member).text("name")));
      } else {
        add_plain(member, prefix + member.key);
      }
    }
  }

  Properties finish() && { return std::move(properties_); }

 private:
  void add_typed(const Tree& tree, const std::string& name) {
    const Node node = owner_->at(tree).called("property " + in_quotes(name));
    const std::string_view type = node.text("type");
    if (type == "int" || type == "float" || type == "object") {
      add(name, node.number("value"));
    } else if (type == "bool") {
      add(name, node.flag("value"));
    } else if (type == "file") {
      add(name, node.path("value"));
    } else if (const Tree* members = node.find("properties")) {
      add_members(*members, name + ".");
    } else if (const Tree* value = node.find("value")) {
      // In XML, a class or a list with nothing in it seems to have text.
      const bool is_empty = (type == "class" || type == "list") && value->children.empty();
      if (!is_empty) add_plain(*value, name);
    }
  }

  void add_plain(const Tree& tree, const std::string& name) {
    if (const auto* flag = tree.as<bool>()) return add(name, *flag);
    if (const auto* number = tree.as<double>()) return add(name, *number);
    if (const auto* text = tree.as<std::string>()) return add(name, *text);
    if (tree.as<Tree::Record>() != nullptr) return add_members(tree, name + ".");
    for (std::size_t i = 0; i < tree.children.size() && !owner_->place().failed(); ++i) {
      add_typed(tree.children[i], name + "." + std::to_string(i));
    }
  }

  void add(const std::string& name, Value value) {
    if (owner_->place().afford(bytes_of_one(name, value))) properties_[name] = std::move(value);
  }

  const Node* owner_;
  Properties properties_;
};

}  // namespace

Properties read_properties(const Node& owner) {
  PropertyReader reader(owner);
  if (const Tree* members = owner.find("properties")) reader.add_members(*members, "");
  return std::move(reader).finish();
}

void inherit(Properties& own, const Properties& others, const Place& place) {
  if (place.afford(bytes_of(others))) own.insert(others.begin(), others.end());
}

std::size_t bytes_of(const Properties& properties) {
  std::size_t bytes = 0;
  for (const auto& [name, value] : properties) bytes += bytes_of_one(name, value);
  return bytes;
}

}  // namespace cairn::tiled
