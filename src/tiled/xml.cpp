// From TMX to the tree that the same file has as JSON. Unknown elements are left out, as the
// format asks.
#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <utility>

#include "tiled/cells.hpp"
#include "tiled/tree.hpp"

namespace cairn::tiled {
namespace {

/// An element that is an item of a list in JSON.
struct Listed {
  std::string_view tag;
  std::string_view list;
  std::string_view type{};  ///< Which tells the kinds of layer apart.
};

constexpr std::array listed_elements{Listed{"layer", "layers", "tilelayer"},
                                     Listed{"objectgroup", "layers", "objectgroup"},
                                     Listed{"imagelayer", "layers", "imagelayer"},
                                     Listed{"group", "layers", "group"},
                                     Listed{"tileset", "tilesets"},
                                     Listed{"tile", "tiles"},
                                     Listed{"object", "objects"},
                                     Listed{"chunk", "chunks"},
                                     Listed{"property", "properties"},
                                     Listed{"item", "value"}};

class Translator {
 public:
  Translator(std::string_view bytes, const Place& file) : bytes_(bytes), file_(&file) {}

  /// An element as a record. If a type is given, that is its first member.
  [[nodiscard]] Tree record_of(pugi::xml_node element, std::size_t depth,
                               std::string_view type = {}) const {
    Tree record;
    if (!type.empty()) record.children.push_back({"type", std::string(type)});
    add_attributes(element, record);
    add_content(element, depth, record);
    return file_->afford((record.children.size() + 1) * sizeof(Tree)) ? std::move(record) : Tree{};
  }

 private:
  [[nodiscard]] Place place_of(pugi::xml_node element) const {
    return line_of(bytes_, static_cast<std::size_t>(element.offset_debug()), *file_);
  }

  void add_text(pugi::xml_node element, std::string_view key, std::string text,
                Tree& record) const {
    if (!file_->failed() && !is_utf8(text)) {
      place_of(element).refuse("expected text in UTF-8, found another encoding");
    }
    record.children.push_back({std::string(key), std::move(text)});
  }

  void add_attributes(pugi::xml_node element, Tree& record) const {
    for (const pugi::xml_attribute attribute : element.attributes()) {
      add_text(element, attribute.name(), attribute.value(), record);
    }
  }

  /// The characters inside an element, which a comment may have cut in two.
  static std::string text_of(pugi::xml_node element) {
    std::string text;
    for (const pugi::xml_node child : element.children()) text += child.value();
    return text;
  }

  void add_content(pugi::xml_node element, std::size_t depth, Tree& record) const {
    const std::string_view tag = element.name();
    if (tag == "chunk" || (tag == "data" && element.child("chunk").empty())) {
      return add_cells(element, record);
    }
    for (const pugi::xml_node child : element.children()) {
      if (!admit_depth(depth, *file_) || !admit_members(record.children.size(), *file_)) return;
      if (child.type() == pugi::node_element) add_child(tag, child, depth + 1, record);
    }
    if (tag == "text") add_text(element, "text", text_of(element), record);
    if ((tag == "property" || tag == "item") && record.find("value") == nullptr) {
      add_text(element, "value", text_of(element), record);
    }
  }

  void add_cells(pugi::xml_node element, Tree& record) const {
    if (element.child("tile").empty()) return add_text(element, "data", text_of(element), record);
    Tree::Gids gids;
    for (const pugi::xml_node tile : element.children("tile")) {
      const std::string_view text = tile.attribute("gid").as_string("0");
      const std::optional<std::uint32_t> gid = gid_in(text);
      if (!gid) return place_of(tile).refuse("expected a gid, found " + in_quotes(text));
      gids.push_back(*gid);
    }
    record.children.push_back({"data", std::move(gids)});
  }

  void add_child(std::string_view parent, pugi::xml_node child, std::size_t depth,
                 Tree& record) const {
    const std::string_view tag = child.name();
    const bool is_single = parent == "template" || (parent == "tile" && tag == "objectgroup") ||
                           tag == "tileoffset" || tag == "text";
    if (is_single) {
      record.children.push_back(record_of(child, depth));
      record.children.back().key = tag;
    } else if (tag == "properties" || tag == "data") {
      add_attributes(child, record);
      add_content(child, depth, record);
    } else if (tag == "image") {
      add_text(child, "image", child.attribute("source").value(), record);
      add_text(child, "imagewidth", child.attribute("width").as_string("0"), record);
      add_text(child, "imageheight", child.attribute("height").as_string("0"), record);
    } else if (tag == "polygon" || tag == "polyline") {
      add_text(child, tag, child.attribute("points").value(), record);
    } else if (tag == "ellipse" || tag == "capsule" || tag == "point") {
      record.children.push_back({std::string(tag), true});
    }
    for (const Listed& listed : listed_elements) {
      if (is_single || tag != listed.tag) continue;
      list_in(record, listed.list).push_back(record_of(child, depth, listed.type));
    }
  }

  static std::vector<Tree>& list_in(Tree& record, std::string_view key) {
    // What is wanted is nearly always the latest member.
    const auto found = std::find_if(record.children.rbegin(), record.children.rend(),
                                    [&](const Tree& member) { return member.key == key; });
    if (found != record.children.rend()) return found->children;
    return record.children.emplace_back(Tree{std::string(key), Tree::List{}}).children;
  }

  std::string_view bytes_;
  const Place* file_;
};

}  // namespace

Tree parse_xml(std::string_view bytes, const Place& file) {
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(
      bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (!result) {
    line_of(bytes, static_cast<std::size_t>(result.offset), file)
        .refuse(std::string("bad XML: ") + result.description());
    return {};
  }
  const pugi::xml_node root = document.document_element();
  return Translator(bytes, file).record_of(root, 0, root.name());
}

}  // namespace cairn::tiled
