// What moves: the pieces, the imps, the shots and what holds them together.
#include <algorithm>
#include <array>
#include <optional>

#include "catapult/drawing.hpp"
#include "common/look.hpp"

namespace cairn::games::catapult {
namespace {

constexpr kit::Color hemp = kit::rgb(0xf0d9a8);

/// Draws in a body's own frame, in which 1 is half its width along x and half its height along y.
struct Stencil {
  kit::DrawList& list;
  Vec2 center;
  float angle;
  Vec2 half;

  [[nodiscard]] Vec2 at(Vec2 point) const {
    const Vec2 arm{point.x * half.x, point.y * half.y};
    return center + arm * cosine(angle) + perpendicular(arm) * sine(angle);
  }
  void line(Vec2 from, Vec2 to, float radius, kit::Color color) const {
    list.capsule({at(from), at(to), radius}, {.fill = color});
  }
  void spot(Vec2 point, float size, kit::Color color) const {
    list.circle({at(point), size * std::min(half.x, half.y)}, {.fill = color});
  }
};

/// Its x runs along the body's longer side, unless it is round or nearly square.
Stencil stencil_of(kit::DrawList& list, const Body& body, float radius) {
  const Shape& shape = body.parts.front().shape;
  if (const Box* box = std::get_if<Box>(&shape)) {
    const Vec2 half = (box->max - box->min) / 2;
    if (half.y < 1.3F * half.x) return {list, body.center, body.angle, half};
    return {list, body.center, body.angle + 1.5708F, {half.y, half.x}};
  }
  const float inner = std::holds_alternative<Disc>(shape) ? radius : radius / 2;
  return {list, body.center, body.angle, {inner, inner}};
}

void draw_eyes(const Stencil& face, Vec2 gaze, bool shut) {
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 eye{0.36F * side, -0.12F};
    if (shut) {
      face.line(eye - Vec2{0.16F, 0}, eye + Vec2{0.16F, 0}, face.half.x / 14, theme.background);
    } else {
      face.spot(eye, 0.29F, theme.text);
      face.list.circle({face.at(eye) + gaze * (0.12F * face.half.x), 0.15F * face.half.x},
                       {.fill = theme.background});
    }
  }
}

/// It grins until a shot is near, and watches that.
void draw_imp(const Stencil& imp, const Piece& piece, std::optional<Vec2> threat, float seconds) {
  const kit::Color skin = mix(color_of(Stuff::imp), hue::coral, piece.wear() * 0.7F);
  for (const float side : {-1.0F, 1.0F}) {
    imp.list.polygon(std::array{imp.at({0.2F * side, -0.9F}), imp.at({0.85F * side, -1.3F}),
                                imp.at({0.8F * side, -0.45F})},
                     {.fill = theme.text}, 1);
  }
  imp.list.circle({imp.center, imp.half.x},
                  {.fill = skin, .outline = shade(skin, 0.35F), .outline_width = 2});
  const Vec2 to_threat = threat ? *threat - imp.center : Vec2{-1000, 0};
  const bool blinks = sine(1.7F * seconds + static_cast<float>(piece.id.index) * 2.4F) > 0.99F;
  draw_eyes(imp, normalize(to_threat), blinks);
  if (length(to_threat) < 300) {
    imp.spot({0, 0.5F}, 0.22F, theme.background);
  } else {
    for (const float side : {-1.0F, 1.0F}) {
      imp.line({0, 0.54F}, {0.3F * side, 0.42F}, imp.half.x / 15, theme.background);
      imp.line({0.14F * side, -0.38F}, {0.6F * side, -0.54F}, imp.half.x / 15, theme.background);
    }
  }
}

void draw_grain(const Stencil& pen, Stuff stuff, bool round) {
  const kit::Color dark = shade(color_of(stuff), 0.25F);
  const kit::Color light = tint(color_of(stuff), 0.6F);
  if (stuff == Stuff::wood) {
    pen.line({-0.7F, -0.25F}, {0.15F, -0.25F}, 0.8F, dark);
    pen.line({-0.1F, 0.3F}, {0.7F, 0.3F}, 0.8F, dark);
  } else if (stuff == Stuff::ice) {
    pen.line({-0.7F, -0.2F}, {-0.15F, -0.2F}, 1.4F, light);
    pen.line({0.05F, -0.2F}, {0.15F, -0.2F}, 1.4F, light);
  } else if (stuff == Stuff::stone) {
    pen.spot({-0.5F, -0.2F}, 0.2F, dark);
    pen.spot({0.1F, 0.4F}, 0.13F, dark);
    pen.spot({0.55F, -0.2F}, 0.16F, dark);
  } else if (stuff == Stuff::powder) {
    for (const float y : {-0.68F, 0.68F}) pen.line({-0.9F, y}, {0.9F, y}, 1.6F, shade(dark, 0.4F));
    pen.line({0, -0.32F}, {0, 0.06F}, 2.2F, theme.text);
    pen.spot({0, 0.36F}, 0.14F, theme.text);
  } else if (stuff == Stuff::balloon) {
    pen.line({-0.55F, -0.25F}, {-0.3F, -0.55F}, 3, light);
    pen.spot({0, 1}, 0.14F, dark);
  } else if (round) {
    for (const Vec2 rivet : {Vec2{0.6F, 0}, Vec2{-0.6F, 0}, Vec2{0, 0.6F}, Vec2{0, -0.6F}}) {
      pen.spot(rivet, 0.11F, light);
    }
  }
}

void draw_cracks(const Stencil& pen, float wear, kit::Color color) {
  for (int crack = 1; crack <= static_cast<int>(wear * 4); ++crack) {
    const float x = std::array{0.0F, 0.2F, -0.4F, 0.5F}[static_cast<std::size_t>(crack % 4)];
    const Vec2 bend{x + 4 / pen.half.x, -0.15F};
    const Vec2 back{x - 3 / pen.half.x, 0.25F};
    pen.line({x, -0.8F}, bend, 0.9F, color);
    pen.line(bend, back, 0.9F, color);
    pen.line(back, {x, 0.8F}, 0.9F, color);
  }
}

void draw_piece(const Stencil& pen, const Body& body, const Piece& piece) {
  const kit::Color color = color_of(piece.stuff);
  const bool bright = piece.stuff == Stuff::ice || piece.stuff == Stuff::iron;
  const kit::Paint paint{.fill = color,
                         .outline = bright ? tint(color, 0.45F) : shade(color, 0.35F),
                         .outline_width = 2,
                         .opacity = piece.stuff == Stuff::ice ? 0.8F : 1};
  const Shape& shape = body.parts.front().shape;
  if (body.parts.size() == 1 && std::holds_alternative<Box>(shape)) {
    pen.list.box({pen.center - pen.half, pen.center + pen.half, 3, pen.angle}, paint);
  } else {
    pen.list.body(body, paint);
  }
  draw_grain(pen, piece.stuff, std::holds_alternative<Disc>(shape));
  draw_cracks(pen, piece.wear(), shade(color, 0.7F));
}

void draw_pin(kit::DrawList& list, Vec2 point) {
  list.circle({point, 5},
              {.fill = theme.accent, .outline = theme.background, .outline_width = 1.5F});
}

/// Where a point of a body is shown, partway through the step.
Vec2 shown(const World& world, const Effects& effects, float blend, BodyId id, Vec2 point) {
  const Vec2 now = world.circle(id).value().position;
  return point +
         effects.motion().circle(world, id, blend).value_or(kit::CircleShape{now}).position - now;
}

/// A slack rope sags.
void draw_rope(kit::DrawList& list, Vec2 from, Vec2 to, float rope_length) {
  constexpr int pieces = 8;
  const float sag = std::min(std::max(rope_length - length(to - from), 0.0F) * 2, rope_length);
  Vec2 last = from;
  for (int piece = 1; piece <= pieces; ++piece) {
    const float share = static_cast<float>(piece) / pieces;
    const Vec2 next = from + (to - from) * share + Vec2{0, sag * share * (1 - share)};
    list.capsule({last, next, 1.7F}, {.fill = hemp});
    last = next;
  }
}

}  // namespace

kit::Color color_of(Stuff stuff) {
  constexpr std::array<kit::Color, all_traits.size()> colors{
      kit::rgb(0xe8a15f), kit::rgb(0x8fdcee), kit::rgb(0xaab1cf), kit::rgb(0x636d9e),
      hue::coral,         hue::rose,          hue::lime,          hue::amber,
      hue::orchid,        hue::teal,          hue::coral};
  return colors[static_cast<std::size_t>(stuff)];
}

void draw_shot(kit::DrawList& list, Stuff stuff, kit::CircleShape shot) {
  const Stencil pen{list, shot.position, shot.angle, {shot.radius, shot.radius}};
  const kit::Color color = color_of(stuff);
  if (stuff == Stuff::bomb) {
    pen.line({0, -0.9F}, {0.3F, -1.35F}, shot.radius / 8, hemp);
    pen.spot({0.3F, -1.35F}, 0.2F, hue::amber);
  }
  list.circle(shot,
              {.fill = color, .outline = shade(color, 0.3F), .outline_width = shot.radius / 8});
  draw_eyes(pen, {cosine(shot.angle), sine(shot.angle)}, false);
}

void draw_castle(const kit::Canvas& canvas, const Siege& siege, const Effects& effects) {
  kit::DrawList& list = canvas.list;
  const World& world = siege.world();
  for (const Link& rope : world.links()) {
    const BodyId* other = std::get_if<BodyId>(&rope.b);
    const Vec2 end =
        other != nullptr ? shown(world, effects, canvas.blend, *other, rope.b_point) : rope.b_point;
    draw_rope(list, shown(world, effects, canvas.blend, rope.a, rope.a_point), end, rope.length);
    if (other == nullptr) draw_pin(list, end);
  }

  std::optional<Vec2> threat;
  for (const Piece& piece : siege.pieces()) {
    if (is_shot(piece.stuff)) threat = world.circle(piece.id).value().position;
  }
  for (const Piece& piece : siege.pieces()) {
    const std::optional<Body> body = effects.motion().body(world, piece.id, canvas.blend);
    if (!body) continue;
    const Stencil pen = stencil_of(list, *body, world.circle(piece.id).value().radius);
    if (is_shot(piece.stuff)) {
      // One that is above the view is pointed to from under the top bar.
      const float top = canvas.view.min.y + (kit::top_bar_height + margin) * canvas.points.scale;
      if (pen.center.y < canvas.view.min.y) {
        const Vec2 tip{pen.center.x, top};
        list.polygon(std::array{tip, tip + Vec2{9, 14}, tip + Vec2{-9, 14}},
                     {.fill = color_of(piece.stuff)}, 2);
      }
      draw_shot(list, piece.stuff, {pen.center, pen.half.x, pen.angle});
    } else if (piece.stuff == Stuff::imp &&
               std::holds_alternative<Disc>(body->parts.front().shape)) {
      draw_imp(pen, piece, threat, effects.seconds());
    } else {
      draw_piece(pen, *body, piece);
    }
  }
  for (const Joint& hinge : world.joints()) {
    draw_pin(list, shown(world, effects, canvas.blend, hinge.a, hinge.point));
  }
}

}  // namespace cairn::games::catapult
