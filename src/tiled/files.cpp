#include "tiled/files.hpp"

#include <algorithm>
#include <set>

namespace cairn::tiled {
namespace {

constexpr std::string_view separators = "/\\";

/// With its last separator, or empty if there is none.
std::string_view folder_of(std::string_view path) {
  return path.substr(0, path.find_last_of(separators) + 1);
}

/// Whether a path starts at a root, a drive or a scheme.
bool is_absolute(std::string_view path) {
  const std::string_view first = path.substr(0, path.find_first_of(separators));
  return first.empty() || first.ends_with(':');
}

/// Takes the last name off a folder, unless that has no name to lose.
void go_up(std::string& folder) {
  const std::string_view trimmed = std::string_view(folder).substr(0, folder.size() - 1);
  const std::size_t start = folder_of(trimmed).size();
  const std::string_view name = trimmed.substr(start);
  if (name.empty() || name == "." || name == ".." || name.ends_with(':')) {
    folder += "../";
  } else {
    folder.resize(start);
  }
}

void gather_files(const Tree& tree, bool is_tileset, std::set<std::string_view>& written) {
  for (const Tree& child : tree.children) {
    const auto* text = child.as<std::string>();
    if (text != nullptr && (child.key == "template" || (is_tileset && child.key == "source"))) {
      if (!text->empty()) written.insert(*text);
    } else if (child.key != "properties") {
      gather_files(child, child.key == "tileset" || tree.key == "tilesets", written);
    }
  }
}

}  // namespace

std::string path_beside(std::string_view file, std::string_view written) {
  if (is_absolute(written)) return std::string(written);
  std::string path(folder_of(file));
  for (std::size_t end = 0; (end = written.find_first_of(separators)) != std::string_view::npos;) {
    const std::string_view name = written.substr(0, end);
    written.remove_prefix(end + 1);
    if (name == "..") {
      go_up(path);
    } else if (!name.empty() && name != ".") {
      path.append(name).append("/");
    }
  }
  return path.append(written);
}

File Files::open(const std::string& path, std::string_view kind, const Place& asker) const {
  File file{path, {}, Place(*import_, path)};
  if (import_->failed()) return file;
  const Result<std::string> bytes = (*read_)(path);
  if (!bytes) {
    const std::string name = kind == "map" ? "" : " " + shown_path(path);
    asker.refuse("cannot read the " + std::string(kind) + name + ": " + bytes.error().message);
    return file;
  }
  file.tree = parse(bytes.value(), file.place);
  // The JSON of the oldest editors has no type.
  if (const std::string_view type = file.root().text("type", kind); type != kind) {
    file.place.refuse("expected a " + std::string(kind) + " of Tiled's, found " + in_quotes(type));
  }
  return file;
}

Result<std::vector<std::string>> files_named_by(std::string_view path, std::string_view bytes) {
  Import import;
  const Tree tree = parse(bytes, Place(import, path));
  if (const std::optional<Error>& fault = import.fault()) return *fault;
  std::set<std::string_view> written;
  gather_files(tree, false, written);
  std::vector<std::string> paths;
  paths.reserve(written.size());
  for (const std::string_view one : written) paths.push_back(path_beside(path, one));
  return paths;
}

}  // namespace cairn::tiled
