#include "catapult/sounds.hpp"

#include <algorithm>

#include "common/tunes.hpp"

namespace cairn::games::catapult {
namespace {

using enum kit::Wave;

void play_knock(const Happening& knock, kit::Sounds& sounds) {
  const float volume = std::min(knock.size / 2200, 0.28F);
  if (knock.stuff == Stuff::ice || knock.stuff == Stuff::iron) {
    const float ring = knock.stuff == Stuff::ice ? 1760 : 587;
    sounds.push_back({.frequency = ring, .duration = 0.15F, .volume = volume / 2});
  } else {
    const float thud = knock.stuff == Stuff::wood ? 220 : 120;
    sounds.push_back({triangle, thud, 0.6F * thud, 0.08F, volume});
  }
  sounds.push_back({.wave = noise, .frequency = 700, .duration = 0.04F, .volume = volume / 2});
}

void play_smash(Stuff stuff, kit::Sounds& sounds) {
  if (stuff == Stuff::imp) {
    sounds.push_back({.frequency = 900, .glide_to = 300, .duration = 0.16F, .volume = 0.2F});
    add_tune({8, 10, 12}, 0.06F, sounds);
  } else if (stuff == Stuff::ice) {
    sounds.push_back({.wave = noise, .frequency = 8000, .duration = 0.18F, .volume = 0.1F});
    sounds.push_back({.frequency = 2093, .duration = 0.25F, .volume = 0.08F, .delay = 0.03F});
  } else if (stuff == Stuff::stone) {
    sounds.push_back({.wave = noise, .frequency = 400, .duration = 0.35F, .volume = 0.24F});
  } else if (!is_shot(stuff)) {
    sounds.push_back({.wave = noise, .frequency = 2400, .duration = 0.09F, .volume = 0.18F});
    sounds.push_back({square, 180, 90, 0.07F, 0.06F});
  }
}

void play_one(const Happening& happening, kit::Sounds& sounds) {
  using enum Happening::Type;
  switch (happening.type) {
    case draw:
      sounds.push_back({triangle, 140 + 220 * happening.size, {}, 0.04F, 0.08F});
      break;
    case launch:
      sounds.push_back({.wave = triangle, .frequency = 147, .glide_to = 440, .duration = 0.14F});
      sounds.push_back({noise, 900, 3000, 0.3F, 0.08F});
      break;
    case split:
      add_tune({10, 12, 13}, 0.03F, sounds);
      break;
    case smash:
      play_smash(happening.stuff, sounds);
      break;
    case blast:
      sounds.push_back({noise, 900, 80, 0.8F, 0.4F});
      sounds.push_back({.frequency = 110, .glide_to = 35, .duration = 0.5F, .volume = 0.35F});
      break;
    case snip:
      sounds.push_back({triangle, 784, 196, 0.22F, 0.22F});
      break;
    case splash:
      sounds.push_back({noise, 2500, 500, 0.35F, 0.12F});
      if (happening.stuff == Stuff::imp) play_smash(Stuff::imp, sounds);
      break;
    case cleared:
      add_tune({5, 7, 8, 10, 8, 10, 12}, 0.11F, sounds);
      break;
    case failed:
      add_tune({5, 4, 2, 0}, 0.18F, sounds);
      break;
    case knock:
    case vanish:
      break;
  }
}

}  // namespace

void play(const Happenings& happenings, kit::Sounds& sounds) {
  const Happening* hardest = nullptr;
  for (const Happening& happening : happenings) {
    play_one(happening, sounds);
    if (happening.type != Happening::Type::knock) continue;
    if (hardest == nullptr || happening.size > hardest->size) hardest = &happening;
  }
  if (hardest != nullptr) play_knock(*hardest, sounds);
}

}  // namespace cairn::games::catapult
