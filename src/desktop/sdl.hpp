// Owning SDL's objects, and reporting its errors.
#pragma once

#include <SDL_error.h>

#include <memory>
#include <string>

#include "cairn/result.hpp"

namespace cairn::desktop {

template <auto destroy>
struct Destroyer {
  void operator()(auto* object) const { destroy(object); }
};

template <class T, auto destroy>
using Owned = std::unique_ptr<T, Destroyer<destroy>>;

/// SDL's latest error, as in "window cannot be opened: out of memory".
inline Error sdl_error(const std::string& field, const std::string& problem) {
  return {ErrorCode::unsupported, field, field + " " + problem + ": " + SDL_GetError()};
}

}  // namespace cairn::desktop
