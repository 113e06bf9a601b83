#include "tiers/score_labels.hpp"

#include <algorithm>
#include <string>

#include "common/look.hpp"
#include "tiers/chain.hpp"
#include "tiers/easing.hpp"

namespace cairn::games::tiers {
namespace {

/// How long a label lasts, in seconds, and how far it rises meanwhile.
constexpr float label_time = 0.9F;
constexpr float label_rise = 12;
/// The room that a character takes as it springs up, as shares of the label's size.
constexpr Vec2 character_room{0.7F, 1};

std::string text_for(int points) { return std::string("+").append(std::to_string(points)); }

bool overlap(Bounds a, Bounds b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

}  // namespace

void ScoreLabels::add(int tier, Vec2 start) {
  Label label{points_for(tier), 7 + 0.6F * static_cast<float>(tier), start};
  const auto in_the_way = [&] {
    return std::ranges::find_if(
        labels_, [&](const Label& other) { return overlap(label.path(), other.path()); });
  };
  for (auto other = in_the_way(); other != labels_.end(); other = in_the_way()) {
    label.points += other->points;
    label.size = std::max(label.size, other->size);
    labels_.erase(other);
  }
  labels_.push_back(label);
}

void ScoreLabels::step() {
  for (Label& label : labels_) label.age.tick();
  std::erase_if(labels_,
                [](const Label& label) { return label.age.steps() >= kit::steps_in(label_time); });
}

void ScoreLabels::draw(const kit::Canvas& canvas) const {
  for (const Label& label : labels_) label.draw(canvas);
}

Bounds ScoreLabels::Label::path() const {
  const auto characters = static_cast<float>(text_for(points).size());
  const Vec2 half = Vec2{character_room.x * characters, character_room.y} * (size / 2);
  const float risen = label_rise * ease_out(progress_of(age, 0, label_time));
  return {start + Vec2{0, risen} - half, start + Vec2{0, label_rise} + half};
}

void ScoreLabels::Label::draw(const kit::Canvas& canvas) const {
  const float progress = progress_of(age, canvas.blend, label_time);
  const std::string words = text_for(points);
  const Vec2 position = start + Vec2{0, label_rise * ease_out(progress)};
  kit::Text text{.text = words,
                 .size = legible(canvas, size) * spring(0.1F + 4 * progress),
                 .bold = true,
                 .opacity = 3 * (1 - progress)};
  // A dark edge keeps it legible over a pale stone.
  text.color = theme.background;
  for (const Vec2 corner : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}}) {
    text.position = position + corner * (0.05F * text.size);
    canvas.list.text(text);
  }
  text.color = theme.text;
  text.position = position;
  canvas.list.text(text);
}

}  // namespace cairn::games::tiers
