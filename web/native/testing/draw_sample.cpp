// A picture with every figure and every field in use, handed over as a game in C++ would hand it.
// web/test/draw/fixtures/sample.js draws the same one.
#include <array>

#include "cairn/kit/draw_list.hpp"

namespace {

using namespace cairn;
using namespace cairn::kit;

void draw_shapes(DrawList& list) {
  list.circle({{20, 60}, 14, 1}, {.fill = rgb(0xffd166), .mark = rgba(0x00000080)});
  list.circle({{38, 60}, 10}, {rgb(0x6f86f7), rgb(0xffffff), 1.5F, {}, 0.75F});
  list.capsule({{58, 50}, {82, 68}, 5}, {.fill = rgb(0x52c4a8), .outline = rgb(0x1f7a45)});
  list.capsule({{4, 42}, {156, 42}}, {.fill = rgb(0xa3aad2)});
  list.box({{92, 50}, {120, 70}, 4, -0.25F}, {rgb(0xf4657f), rgb(0xfff3dd), 2});

  list.set_transform({.offset = {126, 48}, .scale = 2, .flip_y = list.y_down()});
  const std::array<Vec2, 5> crown{{{0, 0}, {14, 0}, {14, 12}, {7, 5}, {0, 12}}};
  list.polygon(crown, {.fill = rgb(0xb272f0), .outline = rgb(0xffffff), .outline_width = 0.5F});
  list.set_transform();

  const std::array<Vec2, 3> positions{{{8, 8}, {16, 8}, {26, 8}}};
  const std::array radii{3.0F, 4.0F, 5.0F};
  const std::array angles{0.0F, 2.0F, -2.0F};
  const std::array kinds{0, -1, 2};
  const std::array<Paint, 2> paints{
      {{.fill = rgb(0xff8a65), .mark = rgb(0xffffff)}, {.outline = rgb(0xff8a65)}}};
  list.circles({positions, radii, angles, kinds}, paints);
}

void draw_body(DrawList& list) {
  list.body({.position = {40, 4},
             .parts = {{.shape = Box{{1, 1}, {9, 7}, 1}},
                       {.shape = Segment{{14, 4}, {22, 4}, 2}},
                       {.shape = Disc{{30, 4}, 4}},
                       {.shape = Polygon{{{38, 1}, {50, 1}, {50, 8}, {44, 4}, {38, 8}}, 1.5F}}}},
            {.fill = rgb(0x62a9ff), .outline = rgb(0xffffff), .outline_width = 0.5F});
}

void draw_sprites_and_text(DrawList& list) {
  list.sprite({.position = {14, 27}, .size = {20, 20}, .pixelated = true});
  list.sprite({.image = 1,
               .position = {42, 27},
               .size = {-20, 10},
               .angle = 0.5F,
               .frame = ImageFrame{0, 8, 16, 8},
               .tint = rgb(0x80ffff),
               .opacity = 0.75F});
  list.text({.text = "Cairn\nrésumé", .position = {60, 28}, .size = 12, .align = Align::left});
  list.text({"Tilt", {150, 28}, 16, 0.25F, Align::right, true, rgb(0xffd166), 0.5F});
}

}  // namespace

extern "C" [[clang::export_name("sample_frame")]] const DrawFrame* sample_frame(bool y_down) {
  static DrawList list;
  static DrawFrame frame;
  list.begin({{0, 0}, {160, 80}}, rgb(0x171a2b), y_down);
  draw_shapes(list);
  draw_body(list);
  draw_sprites_and_text(list);
  list.status().value();
  frame = list.frame();
  return &frame;
}
