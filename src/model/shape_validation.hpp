// Checking a caller's outlines, and making solids of them.
#pragma once

#include <vector>

#include "cairn/body.hpp"
#include "cairn/result.hpp"
#include "solid.hpp"

namespace cairn {

/// An error's field starts with "shape".
Status validate(const Shape& shape);

/// A solid, or why the parts make none. An error's field starts with "parts".
Result<SharedSolid> solid_of(std::vector<Part> parts, float density, const Material& material);

/// The same for a new body, all of whose options it checks. It shares `latest` if that is alike.
Result<SharedSolid> solid_of(const BodyOptions& options, const Material& default_material,
                             const SharedSolid& latest = nullptr);

/// The error, with the start of its field and of its message replaced.
Error renamed(const Error& error, std::string_view from, std::string_view to);

}  // namespace cairn
