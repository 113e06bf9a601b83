#include "platformer/puppet.hpp"

#include <algorithm>
#include <cmath>

namespace cairn::games::platformer {
namespace {

constexpr kit::Color ink = theme.background;
constexpr int blink_period = kit::steps_in(3.1F);
constexpr int blink_steps = kit::steps_in(0.12F);
// The spring that brings it back to round, as shares in a step. Stiffer, and it buzzes; less
// damped, and it wobbles like jelly.
constexpr float stiffness = 0.07F;
constexpr float damping = 0.22F;
/// It looks alarmed in a fall faster than this, which a jump on level ground does not reach.
constexpr float alarming_speed = 21;

void ease(auto& value, auto goal, float share) { value += (goal - value) * share; }

}  // namespace

void Puppet::follow(const Hero& hero, const News& news) {
  age_.tick();
  for (const Report& report : news) {
    if (report.event == Event::jumped) stretch_ = 0.16F;
    if (report.event == Event::sprang) stretch_ = 0.26F;
    if (report.event == Event::landed) stretch_ = -std::clamp(report.speed / 75, 0.0F, 0.28F);
    if (report.event == Event::reached_goal) happy_ = true;
  }
  stretch_speed_ -= damping * stretch_speed_ + stiffness * stretch_;
  stretch_ += stretch_speed_;

  const Vec2 velocity = hero.body().velocity - hero.ground().value_or(Ground{}).velocity;
  if (hero.effort() != 0) facing_ = std::copysign(1.0F, hero.effort());
  ease(gaze_, Vec2{happy_ ? 0 : facing_, std::clamp(velocity.y / 14, -1.0F, 1.0F)}, 0.2F);
  ease(sway_, -velocity.x / run_speed, 0.15F);
  ease(pace_, hero.ground() ? std::abs(hero.effort()) : 0, 0.3F);
  stride_ += 0.42F * hero.effort();
  alarmed_ = velocity.y < -alarming_speed;
}

void Puppet::draw(kit::DrawList& list, Vec2 center) const {
  const float breath = 0.012F * sine(age_.seconds() * 3);
  const Vec2 half = Vec2{1 - stretch_ - breath, 1 + stretch_ + breath} * (0.96F * hero_radius);
  const Vec2 middle = center + Vec2{0, half.y - 0.92F * hero_radius};

  const Vec2 crown = middle + Vec2{0, half.y};
  const Vec2 fork = crown + Vec2{0.1F * sway_, 0.13F};
  list.capsule({crown, fork, 0.028F}, {.fill = hue::mint});
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 leaf{0.12F * side + 0.06F * sway_, 0.07F - 0.05F * (gaze_.y + side * sway_)};
    list.capsule({fork + leaf * 0.6F, fork + leaf * 1.3F, 0.06F}, {.fill = hue::lime});
  }

  list.box({middle - half, middle + half, hero_radius}, {.fill = hero_color});
  list.circle({middle + Vec2{-0.2F, half.y - 0.2F}, 0.07F}, {.fill = tint(hero_color, 0.5F)});
  draw_feet(list, center);
  draw_face(list, middle + Vec2{0.13F * gaze_.x, 0.04F + 0.1F * gaze_.y});
}

void Puppet::draw_feet(kit::DrawList& list, Vec2 center) const {
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 swing{0.2F * cosine(stride_) * side, 0.12F * std::max(-sine(stride_) * side, 0.0F)};
    const Vec2 foot =
        center + Vec2{0.19F * side * (1 - pace_), 0.08F - hero_radius} + swing * pace_;
    list.capsule({foot - Vec2{0.06F, 0}, foot + Vec2{0.06F, 0}, 0.08F},
                 {.fill = tint(hero_color, 0.75F)});
  }
}

void Puppet::draw_face(kit::DrawList& list, Vec2 center) const {
  const bool shut = happy_ || age_.steps() % blink_period >= blink_period - blink_steps;
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 eye = center + Vec2{0.16F * side, 0.04F};
    if (shut) {
      const Vec2 top = eye + Vec2{0, happy_ ? 0.06F : 0};
      list.capsule({eye - Vec2{0.07F, 0}, top, 0.026F}, {.fill = ink});
      list.capsule({eye + Vec2{0.07F, 0}, top, 0.026F}, {.fill = ink});
    } else {
      list.circle({eye, 0.125F}, {.fill = theme.text});
      list.circle({eye + gaze_ * 0.035F, alarmed_ ? 0.045F : 0.072F}, {.fill = ink});
    }
  }
  // A smile is a disc with its top covered.
  const Vec2 mouth = center + Vec2{0, -0.17F};
  list.circle({mouth, happy_ ? 0.1F : 0.07F}, {.fill = ink});
  if (alarmed_) return;
  list.box({mouth - Vec2{0.11F, 0}, mouth + Vec2{0.11F, happy_ ? 0.11F : 0.08F}},
           {.fill = hero_color});
}

}  // namespace cairn::games::platformer
