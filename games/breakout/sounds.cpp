#include "breakout/sounds.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace cairn::games::breakout {
namespace {

using enum kit::Wave;

/// A pentatonic scale up from middle C, in hertz. Any of its notes sound well together.
constexpr std::array<float, 16> scale{262, 294, 330,  392,  440,  523,  587,  659,
                                      784, 880, 1047, 1175, 1319, 1568, 1760, 2093};

float note(int degree) {
  return scale[std::min(static_cast<std::size_t>(degree), scale.size() - 1)];
}

void play_tune(std::initializer_list<int> degrees, float beat, kit::Sounds& sounds) {
  float delay = 0;
  for (const int degree : degrees) {
    sounds.push_back({.wave = triangle,
                      .frequency = note(degree),
                      .duration = 3 * beat,
                      .volume = 0.2F,
                      .delay = delay});
    delay += beat;
  }
}

}  // namespace

void play(const Happening& happening, kit::Sounds& sounds) {
  using enum Happening::Type;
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
      sounds.push_back({.frequency = note(happening.streak + 3), .duration = 0.25F});
      sounds.push_back({.wave = noise, .frequency = 5000, .duration = 0.04F, .volume = 0.06F});
      break;
    case speed_up:
      sounds.push_back({.frequency = 392, .glide_to = 1175, .duration = 0.3F, .volume = 0.16F});
      break;
    case pickup:
      play_tune({7, 8, 10, 12}, 0.05F, sounds);
      break;
    case life_lost:
      sounds.push_back({.wave = triangle, .frequency = 294, .glide_to = 73, .duration = 0.7F});
      sounds.push_back({.wave = noise, .frequency = 200, .duration = 0.3F, .volume = 0.2F});
      break;
    case level_cleared:
      play_tune({5, 7, 8, 10, 8, 10, 12}, 0.11F, sounds);
      break;
  }
}

}  // namespace cairn::games::breakout
