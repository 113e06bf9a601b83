// Finding and opening the files that a map names.
#pragma once

#include <string>
#include <string_view>

#include "cairn/tiled/load.hpp"
#include "tiled/import.hpp"
#include "tiled/node.hpp"
#include "tiled/tree.hpp"

namespace cairn::tiled {

/// A path that is written in a file, as seen from where that file's own path starts. It only works
/// on the text, so the file may be a URL too.
std::string path_beside(std::string_view file, std::string_view written);

struct File {
  std::string path;
  Tree tree;
  Place place;

  [[nodiscard]] Node root() const { return {tree, path, place}; }
};

class Files {
 public:
  Files(Import& import, const ReadFile& read) : import_(&import), read_(&read) {}

  /// Reads a "map", a "tileset" or a "template". If that cannot be done, the blame is `asker`'s.
  [[nodiscard]] File open(const std::string& path, std::string_view kind, const Place& asker) const;

 private:
  Import* import_;
  const ReadFile* read_;
};

}  // namespace cairn::tiled
