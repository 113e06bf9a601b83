// The top bar and the banners, in the screen's points.
#include <algorithm>
#include <string>

#include "catapult/drawing.hpp"
#include "common/look.hpp"

namespace cairn::games::catapult {
namespace {

/// A title, with a caption above it and advice below.
void draw_banner(const kit::Canvas& canvas, const std::string& caption, std::string_view title,
                 std::string_view advice, float seconds) {
  const Vec2 screen = canvas.screen.size;
  const float shown = std::min(seconds * 4, 1.0F);
  const float large = std::clamp(screen.y / 15, 22.0F, 38.0F);
  const float small = std::max(0.45F * large, 13.0F);
  // On a low screen the castle reaches the top, so the words keep to the sling's side.
  const float middle = screen.x * (screen.x > 1.4F * screen.y ? 0.3F : 0.5F);
  float y = screen.y - kit::top_bar_height - std::max(screen.y / 12 - 16, 8.0F);
  const auto write = [&](std::string_view words, float size, bool bold, kit::Color color) {
    for (const std::string_view line : lines_of(words, size, 2 * (middle - margin))) {
      y -= 0.65F * size;
      canvas.list.text({.text = line,
                        .position = {middle, y},
                        .size = size,
                        .bold = bold,
                        .color = color,
                        .opacity = shown});
      y -= 0.65F * size;
    }
  };
  write(caption, small, true, theme.accent);
  write(title, large, true, theme.text);
  write(advice, small, false, tint(theme.quiet_text, 0.6F));
}

void draw_messages(const kit::Canvas& canvas, const Campaign& campaign) {
  const Siege& siege = campaign.siege();
  const std::string caption = "LEVEL " + std::to_string(campaign.level() + 1) + " OF " +
                              std::to_string(campaign.levels().size());
  const int spare = static_cast<int>(siege.shots().size());
  const float seconds = campaign.phase_seconds();
  if (campaign.phase() == Phase::cleared) {
    const std::string bonus = std::to_string(spare * spare_shot_points) + " for " +
                              std::to_string(spare) + (spare == 1 ? " spare shot" : " spare shots");
    draw_banner(canvas, caption, "Cleared", spare > 0 ? bonus : "With the last shot", seconds);
  } else if (campaign.phase() == Phase::failed) {
    draw_banner(canvas, caption, "Out of shots",
                campaign.lives() > 1 ? "Try again" : "The imps have won", seconds);
  } else if (campaign.phase() == Phase::aiming &&
             siege.shots().size() == siege.level().shots.size()) {
    draw_banner(canvas, caption, siege.level().name, siege.level().hint, seconds);
  }
}

/// One try fades out, and the next fades in.
void draw_curtain(const kit::Canvas& canvas, const Campaign& campaign, float try_seconds) {
  constexpr float fade_seconds = 0.3F;
  float seconds = campaign.tries() > 0 ? try_seconds : fade_seconds;
  const bool goes_on = campaign.phase() == Phase::cleared
                           ? campaign.level() + 1 < campaign.levels().size()
                           : campaign.phase() == Phase::failed && campaign.lives() > 1;
  if (goes_on) seconds = verdict_seconds - campaign.phase_seconds();
  if (seconds >= fade_seconds) return;
  canvas.list.box({{-1, -1}, canvas.screen.size + Vec2{1, 1}},
                  {.fill = theme.background, .opacity = 1 - seconds / fade_seconds});
}

}  // namespace

void draw_hud(const kit::Canvas& canvas, const Campaign& campaign, float try_seconds) {
  canvas.list.set_transform(canvas.points);
  draw_messages(canvas, campaign);
  draw_curtain(canvas, campaign, try_seconds);

  constexpr float column = 52;
  const float room = canvas.screen.size.x - kit::top_bar_buttons_width;
  const float scores = std::min(scores_width + 12, room - column);
  draw_scores(canvas, campaign.score(), scores);
  draw_figure(canvas, scores, "LIVES", std::to_string(campaign.lives()));
  if (scores + 2 * column + 8 <= room) {
    draw_figure(canvas, scores + column + 8, "IMPS", std::to_string(campaign.siege().imps()),
                color_of(Stuff::imp));
  }
  canvas.list.set_transform();
}

}  // namespace cairn::games::catapult
