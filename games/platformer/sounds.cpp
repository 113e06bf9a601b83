#include "platformer/sounds.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace cairn::games::platformer {
namespace {

using kit::Wave;

/// C major pentatonic from C5, in hertz. Any of its notes go together.
constexpr std::array<float, 9> scale{523.3F,  587.3F,  659.3F,  784, 880,
                                     1046.5F, 1174.7F, 1318.5F, 1568};

kit::Cue glide(Wave wave, float from, float to, float duration, float volume) {
  return {.wave = wave, .frequency = from, .glide_to = to, .duration = duration, .volume = volume};
}

void play_tune(std::initializer_list<std::size_t> notes, float beat, kit::Sounds& sounds) {
  float delay = 0;
  for (const std::size_t note : notes) {
    sounds.push_back({.wave = Wave::triangle,
                      .frequency = scale[note],
                      .duration = 3 * beat,
                      .volume = 0.2F,
                      .delay = delay});
    delay += beat;
  }
}

float loudness(float speed) { return std::clamp(speed / 80, 0.0F, 0.25F); }

}  // namespace

void Band::play(const News& news, kit::Sounds& sounds) {
  streak_.tick();
  for (const auto& [event, place, speed] : news) {
    switch (event) {
      case Event::jumped:
        sounds.push_back(glide(Wave::triangle, 260, 520, 0.13F, 0.2F));
        break;
      case Event::sprang:
        sounds.push_back(glide(Wave::sine, 130, 1050, 0.35F, 0.3F));
        break;
      case Event::landed:
        if (speed > 3) sounds.push_back(glide(Wave::noise, 420, 160, 0.07F, loudness(speed)));
        break;
      case Event::knocked:
        sounds.push_back(glide(Wave::sine, 190, 110, 0.09F, loudness(2 * speed)));
        break;
      case Event::took_gem:
        play_gem(sounds);
        break;
      case Event::lit_lantern:
        play_tune({0, 3, 5}, 0.08F, sounds);
        break;
      case Event::opened_gate:
        sounds.push_back(glide(Wave::noise, 180, 70, 1.5F, 0.3F));
        play_tune({3, 2, 4, 7}, 0.1F, sounds);
        break;
      case Event::fell:
        sounds.push_back(glide(Wave::triangle, 620, 90, 0.6F, 0.28F));
        break;
      case Event::returned:
      case Event::began_level:
        sounds.push_back(glide(Wave::sine, 390, 780, 0.18F, 0.15F));
        break;
      case Event::reached_goal:
        play_tune({0, 2, 3, 5, 3, 5, 7, 8}, 0.11F, sounds);
        break;
    }
  }
}

void Band::play_gem(kit::Sounds& sounds) {
  note_ = streak_.ready() ? 3 : std::min(note_ + 1, scale.size() - 1);
  streak_.start();
  sounds.push_back({.frequency = scale[note_], .duration = 0.22F, .volume = 0.22F});
}

}  // namespace cairn::games::platformer
