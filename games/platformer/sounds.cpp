#include "platformer/sounds.hpp"

#include <algorithm>

#include "common/tunes.hpp"

namespace cairn::games::platformer {
namespace {

using kit::Wave;

/// The degrees of the scale between which a streak of gems climbs.
constexpr int first_gem_degree = 8;
constexpr int last_gem_degree = 13;

kit::Cue glide(Wave wave, float from, float to, float duration, float volume) {
  return {.wave = wave, .frequency = from, .glide_to = to, .duration = duration, .volume = volume};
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
        add_tune({5, 8, 10}, 0.08F, sounds);
        break;
      case Event::opened_gate:
        sounds.push_back(glide(Wave::noise, 180, 70, 1.5F, 0.3F));
        add_tune({8, 7, 9, 12}, 0.1F, sounds);
        break;
      case Event::fell:
        sounds.push_back(glide(Wave::triangle, 620, 90, 0.6F, 0.28F));
        break;
      case Event::returned:
      case Event::began_level:
        sounds.push_back(glide(Wave::sine, 390, 780, 0.18F, 0.15F));
        break;
      case Event::reached_goal:
        add_tune({5, 7, 8, 10, 8, 10, 12, 13}, 0.11F, sounds);
        break;
    }
  }
}

void Band::play_gem(kit::Sounds& sounds) {
  degree_ = streak_.ready() ? first_gem_degree : std::min(degree_ + 1, last_gem_degree);
  streak_.start();
  sounds.push_back({.frequency = pitch_of(degree_), .duration = 0.22F, .volume = 0.22F});
}

}  // namespace cairn::games::platformer
