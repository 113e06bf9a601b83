#include "breakout/sounds.hpp"

#include "common/tunes.hpp"

namespace cairn::games::breakout {

void play(const Happening& happening, kit::Sounds& sounds) {
  using enum Happening::Type;
  using enum kit::Wave;
  switch (happening.type) {
    case launch:
      sounds.push_back({.wave = triangle, .frequency = 196, .glide_to = 262, .duration = 0.1F});
      break;
    case bounce:
      sounds.push_back({.frequency = 330, .duration = 0.05F, .volume = 0.14F});
      break;
    case crack:
      sounds.push_back({.wave = noise, .frequency = 3000, .duration = 0.06F, .volume = 0.14F});
      sounds.push_back({.wave = square, .frequency = 220, .duration = 0.05F, .volume = 0.07F});
      break;
    case smash:  // Each brick of a streak is one note higher.
      sounds.push_back({.frequency = pitch_of(happening.streak + 3), .duration = 0.25F});
      sounds.push_back({.wave = noise, .frequency = 5000, .duration = 0.04F, .volume = 0.06F});
      break;
    case speed_up:
      sounds.push_back({.frequency = 392, .glide_to = 1175, .duration = 0.3F, .volume = 0.16F});
      break;
    case pickup:
      add_tune({7, 8, 10, 12}, 0.05F, sounds);
      break;
    case life_lost:
      sounds.push_back({.wave = triangle, .frequency = 294, .glide_to = 73, .duration = 0.7F});
      sounds.push_back({.wave = noise, .frequency = 200, .duration = 0.3F, .volume = 0.2F});
      break;
    case level_cleared:
      add_tune({5, 7, 8, 10, 8, 10, 12}, 0.11F, sounds);
      break;
  }
}

}  // namespace cairn::games::breakout
