// The JSON parser's errors, in the words of the scene's others.
#pragma once

#include <rapidjson/error/error.h>

#include <string_view>

#include "cairn/result.hpp"

namespace cairn::scene {

/// Says where the parser gave up, what should have been there, and what is.
Error syntax_error(std::string_view text, rapidjson::ParseResult failure);

}  // namespace cairn::scene
