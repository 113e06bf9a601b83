#include "common/tunes.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace cairn::games {

float pitch_of(int degree) {
  constexpr std::array<float, 16> scale{262, 294, 330,  392,  440,  523,  587,  659,
                                        784, 880, 1047, 1175, 1319, 1568, 1760, 2093};
  return scale[std::min(static_cast<std::size_t>(degree), scale.size() - 1)];
}

void add_tune(std::initializer_list<int> degrees, float beat, kit::Sounds& sounds) {
  float delay = 0;
  for (const int degree : degrees) {
    sounds.push_back({.wave = kit::Wave::triangle,
                      .frequency = pitch_of(degree),
                      .duration = 3 * beat,
                      .volume = 0.2F,
                      .delay = delay});
    delay += beat;
  }
}

}  // namespace cairn::games
