#include "tiled/tree.hpp"

#include <algorithm>

namespace cairn::tiled {

bool admit_depth(std::size_t depth, const Place& file) {
  constexpr std::size_t deepest = 100;
  if (depth > deepest) {
    file.refuse("nesting is deeper than the limit of " + std::to_string(deepest));
  }
  return !file.failed();
}

bool admit_members(std::size_t count, const Place& place) {
  constexpr std::size_t most = 200;
  if (count > most) {
    place.refuse("something has more than the limit of " + std::to_string(most) + " keys");
  }
  return !place.failed();
}

const Tree* Tree::find(std::string_view name) const {
  if (as<Record>() == nullptr) return nullptr;
  const auto found = std::ranges::find(children, name, &Tree::key);
  return found == children.end() ? nullptr : &*found;
}

Tree parse(std::string_view bytes, const Place& file) {
  if (!file.afford(bytes.size())) return {};
  const std::size_t start = bytes.find_first_of("<{");
  if (start != std::string_view::npos) {
    return bytes[start] == '<' ? parse_xml(bytes, file) : parse_json(bytes, file);
  }
  file.refuse("expected Tiled's XML or JSON, found " +
              (bytes.empty() ? "an empty file" : std::string("neither")));
  return {};
}

Place line_of(std::string_view bytes, std::size_t offset, const Place& file) {
  const auto line = std::ranges::count(bytes.substr(0, offset), '\n') + 1;
  return file.within("line " + std::to_string(line));
}

}  // namespace cairn::tiled
