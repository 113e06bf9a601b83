// How a scene's faults are worded. Each is an `Error` whose field is a place in the file.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cairn/result.hpp"

namespace cairn::scene {

/// A fault at a path or a line and column. An empty place means the whole file.
Error problem(std::string place, std::string_view complaint, ErrorCode code = ErrorCode::malformed);

/// A fault at a byte of UTF-8 text whose lines end in a line feed, placed as an editor counts.
Error problem_at(std::string_view text, std::size_t offset, std::string_view complaint);

/// A fault of one key of a thing, worded as the engine words them, for `placed_at`.
Error fault_of(std::string_view key, std::string_view complaint);

/// The engine's refusal of something found at `path`, reworded to name the key in the file.
Error placed_at(std::string_view path, const Error& refusal);

/// The path of an object's member, such as "bounds.min". The root's path is empty.
std::string member_path(std::string_view object, std::string_view key);

/// The path of a list's item, such as "circles[3]".
std::string item_path(std::string_view list, std::size_t index);

/// Text from the file made fit for a message: short, in UTF-8, and with no control characters.
std::string excerpt(std::string_view text);

/// An excerpt between double quotes.
std::string in_quotes(std::string_view text);

/// A clause to end an error with, if text that ought to be ASCII is not. It names the first such
/// character, which may be invisible or pass for another.
std::string note_beyond_ascii(std::string_view text);

}  // namespace cairn::scene
