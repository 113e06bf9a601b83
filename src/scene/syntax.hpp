// What the JSON parser needs around it to read files that people type.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cairn/result.hpp"

namespace cairn::scene {

/// Turns trailing commas into spaces, so that everything else keeps its line and column. Refuses
/// a file that is empty, binary or nested too deeply.
Status tidy(std::string& text);

/// Says where the faulty token starts and what should have been there, given how many bytes the
/// parser had read when it gave up and its own diagnosis.
Error syntax_error(std::string_view text, std::size_t bytes_read, std::string_view diagnosis);

}  // namespace cairn::scene
