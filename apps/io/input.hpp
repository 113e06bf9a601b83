// Reading files. Whatever goes wrong throws a `Failure` that names the file.
#pragma once

#include <string>

#include "cairn/result.hpp"

namespace cairn::app {

/// The bytes of a scene file, a pipe or "-". Stops reading at the limit on its size.
std::string read_scene_file(const std::string& path);

/// Likewise for a snapshot. Any other kind of file is refused from its first bytes.
std::string read_snapshot_file(const std::string& path);

/// Likewise for a replay.
std::string read_replay_file(const std::string& path);

/// The bytes of a map, a tileset or a template, or else the reason, which this one does not throw.
Result<std::string> read_map_file(const std::string& path);

}  // namespace cairn::app
