// What is written over the game, in points.
#include <algorithm>
#include <string>

#include "platformer/drawing.hpp"
#include "platformer/puppet.hpp"

namespace cairn::games::platformer {
namespace {

constexpr float life_pitch = 21;
constexpr float lives_width = life_pitch * most_lives;
constexpr float title_seconds = 2.6F;
constexpr float fade_seconds = 0.35F;

void draw_lives(const kit::Canvas& canvas, float lives_x, int lives) {
  draw_figure(canvas, lives_x, "LIVES", "");
  for (int life = 0; life < most_lives; ++life) {
    const Vec2 center{lives_x + 8 + life_pitch * static_cast<float>(life),
                      canvas.screen.size.y - 37};
    if (life >= lives) {
      canvas.list.circle({center, 8}, {.outline = theme.quiet_text, .outline_width = 1.5F});
      continue;
    }
    canvas.list.circle({center, 8}, {.fill = hero_color});
    for (const float x : {-1.5F, 3.5F}) {
      canvas.list.circle({center + Vec2{x, 1}, 1.4F}, {.fill = theme.background});
    }
  }
}

void draw_banner(const kit::Canvas& canvas, const std::string& heading, const std::string& detail,
                 float opacity) {
  if (opacity <= 0) return;
  const Vec2 size = canvas.screen.size;
  const Vec2 center{size.x / 2, std::min(0.78F * size.y, size.y - kit::top_bar_height - 48)};
  const Vec2 half{140, 40};
  canvas.list.box({center - half, center + half, 18},
                  {.fill = theme.background, .opacity = 0.6F * std::min(opacity, 1.0F)});
  canvas.list.text({.text = heading,
                    .position = center + Vec2{0, 11},
                    .size = 28,
                    .bold = true,
                    .color = theme.text,
                    .opacity = opacity});
  canvas.list.text({.text = detail,
                    .position = center - Vec2{0, 20},
                    .size = 15,
                    .bold = true,
                    .color = theme.accent,
                    .opacity = opacity});
}

std::string tally(const Journey& journey) {
  const auto gems = std::ranges::count_if(journey.stage().triggers(), [](const auto& trigger) {
    return trigger.event == Event::took_gem && trigger.fired;
  });
  return std::to_string(gems) + " of " + std::to_string(journey.stage().level().gems.size()) +
         " gems, and " + std::to_string(journey.bonus()) + " bonus";
}

}  // namespace

void draw_hud(const kit::Canvas& canvas, const Journey& journey) {
  canvas.list.set_transform(canvas.points);
  const Stage& stage = journey.stage();
  const float since_start = stage.seconds();
  const float until_next = static_cast<float>(journey.cheering().left()) * step_seconds;

  // One level fades out, and the next fades in.
  float darkness = journey.level_index() > 0 ? 1 - since_start / fade_seconds : 0;
  if (until_next > 0) {
    if (!journey.is_last_level()) darkness = 1 - until_next / fade_seconds;
    draw_banner(canvas, "Cairn complete", tally(journey), 8 * journey.cheering().progress());
  } else if (journey.standing() == kit::Standing::playing) {
    draw_banner(canvas, stage.level().name,
                "Level " + std::to_string(journey.level_index() + 1) + " of " +
                    std::to_string(journey.level_count()),
                std::min(since_start, title_seconds - since_start) / fade_seconds);
  }
  if (darkness > 0) {
    canvas.list.box({{0, 0}, canvas.screen.size}, {.fill = theme.background, .opacity = darkness});
  }

  // On a narrow screen the scores close up, to keep the lives clear of the cabinet's buttons.
  const float lives_x = std::min(scores_width + margin / 2,
                                 canvas.screen.size.x - kit::top_bar_buttons_width - lives_width);
  // Bright turf can pass behind the figures.
  const float top = canvas.screen.size.y;
  canvas.list.box(
      {{-margin, top - kit::top_bar_height}, {lives_x + lives_width + 4, top + margin}, margin},
      {.fill = theme.background, .opacity = 0.75F});
  draw_scores(canvas, journey.score(), lives_x - margin / 2);
  draw_lives(canvas, lives_x, journey.lives());
  canvas.list.set_transform();
}

}  // namespace cairn::games::platformer
