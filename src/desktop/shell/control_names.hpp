// What a `kit::Binding` calls SDL's keys and buttons.
#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <string>

namespace cairn::desktop {

/// The key's `KeyboardEvent.code`, or nothing for a key that a full keyboard does not have.
std::string control_name(SDL_Scancode key);

/// Nothing for a button that the standard layout does not have.
std::string control_name(SDL_GameControllerButton button);

}  // namespace cairn::desktop
