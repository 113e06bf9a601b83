// Reading files. Whatever goes wrong throws a `Failure` that names the file.
#pragma once

#include <string>
#include <string_view>

#include "cairn/result.hpp"
#include "io/failure.hpp"

namespace cairn::app {

/// The bytes of a scene file, a pipe or "-". Stops reading at the limit on its size.
std::string read_scene_file(const std::string& path);

/// Likewise for a snapshot.
std::string read_snapshot_file(const std::string& path);

/// Likewise for a replay.
std::string read_replay_file(const std::string& path);

/// Why a snapshot or a replay was refused, and how it came to be damaged if its bytes show that.
Failure refusal_of(const std::string& path, std::string_view bytes, const Error& error);

}  // namespace cairn::app
