// Describing a picture without drawing it, so that one game can run on any renderer.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cairn/body.hpp"
#include "cairn/kit/color.hpp"
#include "cairn/kit/draw_frame.hpp"
#include "cairn/math.hpp"
#include "cairn/result.hpp"
#include "cairn/shape.hpp"

namespace cairn::kit {

/// How a shape is coloured. A colour that is not given is not drawn.
struct Paint {
  Color fill{};             ///< Covers the whole shape.
  Color outline{};          ///< Lies inside the edge, so a shape looks as large as it is.
  float outline_width = 1;  ///< In the shape's own units.
  Color mark{};             ///< On a circle, a dot that shows how it has turned.
  float opacity = 1;        ///< Multiplies each colour's alpha. Held to between 0 and 1.
};

/// A circle to draw.
struct CircleShape {
  Vec2 position{};   ///< Of its centre.
  float radius = 1;  ///< At least 0.
  float angle = 0;   ///< Radians.
};

/// Many circles to draw, as a `World` gives them. `angles` and `kinds` may be empty.
struct CircleSpans {
  std::span<const Vec2> positions{};  ///< Of their centres.
  std::span<const float> radii{};     ///< One for each position.
  std::span<const float> angles{};    ///< For their marks.
  std::span<const int> kinds{};       ///< Choose their paints.
};

/// Every point within `radius` of a line segment, or with no radius a hairline at any scale.
struct CapsuleShape {
  Vec2 from{};       ///< One end of the segment.
  Vec2 to{};         ///< The other end.
  float radius = 0;  ///< Half its thickness.
};

/// A rectangle to draw.
struct BoxShape {
  Vec2 min{};               ///< The corner with the least x and y, before turning.
  Vec2 max{};               ///< The opposite corner.
  float corner_radius = 0;  ///< No more than half the shorter side is used.
  float angle = 0;          ///< Radians, about the centre.
};

/// Where a shape's own frame lies.
struct Placement {
  Vec2 position{};  ///< Of its origin.
  float angle = 0;  ///< Radians, about that.
};

/// A part of an image, in pixels from its top left corner.
struct ImageFrame {
  float x = 0;       ///< Of its left edge.
  float y = 0;       ///< Of its top edge.
  float width = 0;   ///< To the right.
  float height = 0;  ///< Downward.
};

/// An image to draw.
struct Sprite {
  std::uint32_t image = 0;            ///< An index into the images that the renderer was given.
  Vec2 position{};                    ///< The centre.
  Vec2 size{1, 1};                    ///< A negative width or height mirrors the image.
  float angle = 0;                    ///< Radians.
  std::optional<ImageFrame> frame{};  ///< The whole image if not given.
  Color tint = rgb(0xffffff);         ///< Multiplies the image.
  float opacity = 1;                  ///< From 0 to 1.
  bool pixelated = false;             ///< Whether to keep the image's pixels square and hard.
};

/// Words to draw, in the renderer's font.
struct Text {
  std::string_view text{};      ///< UTF-8. Each '\n' starts a line `line_spacing` lower.
  Vec2 position{};              ///< Halfway up the capitals of the first line.
  float size = 1;               ///< The font size.
  float angle = 0;              ///< Radians, about `position`.
  Align align = Align::center;  ///< Which part of each line is at `position`.
  bool bold = false;            ///< Whether to use the heavier weight.
  Color color = rgb(0xffffff);  ///< Of the letters.
  float opacity = 1;            ///< From 0 to 1.
};

/// The distance between lines of text, as a share of their size.
inline constexpr float line_spacing = 1.25F;

/// Takes a point to `point × scale + offset`: a camera, a zoom or a shake.
struct Transform {
  Vec2 offset{};        ///< Where the origin goes.
  float scale = 1;      ///< The same both ways.
  bool flip_y = false;  ///< Negates y first, for things whose y points the other way.

  /// Where it takes a point.
  [[nodiscard]] constexpr Vec2 apply(Vec2 point) const {
    return Vec2{point.x, flip_y ? -point.y : point.y} * scale + offset;
  }
};

/// A picture under construction. Later items cover earlier ones. Whichever way y points, a positive
/// angle turns +x towards +y, and text and sprites are upright until they are turned.
///
/// A call with a number that is not finite, or a size that is negative, adds nothing, and `status`
/// says why. A list that is reused stops allocating once it has grown to fit.
class DrawList {
 public:
  /// Empties the list for a new picture of `view`, and resets the transform and the status. With
  /// `y_down`, y points down the screen, as in a world that says so.
  void begin(Bounds view, Color background = {}, bool y_down = false);

  /// Applies to everything that is added from now on, in place of the last transform.
  void set_transform(Transform transform = {});

  /// Adds a circle.
  void circle(const CircleShape& circle, const Paint& paint);
  /// Adds many circles. Each takes the paint at its kind, modulo the number of paints.
  void circles(const CircleSpans& circles, std::span<const Paint> paints);
  /// Adds a capsule or a line.
  void capsule(const CapsuleShape& capsule, const Paint& paint);
  /// Adds a box.
  void box(const BoxShape& box, const Paint& paint);
  /// Adds a polygon of three corners or more, in either order. It need not be convex. A radius
  /// grows it by that much on all sides, which rounds its corners.
  void polygon(std::span<const Vec2> corners, const Paint& paint, float radius = 0);
  /// Adds one of the engine's shapes as one item, or a chain as a capsule for each segment.
  void shape(const Shape& shape, const Paint& paint, Placement placement = {});
  /// Adds each part of a body where it is now, in their order.
  void body(const Body& body, const Paint& paint);
  /// Adds a sprite.
  void sprite(const Sprite& sprite);
  /// Adds text.
  void text(const Text& text);

  /// As it was given to `begin`.
  [[nodiscard]] Bounds view() const { return view_; }
  /// Whether y points down the screen for what is added now, with the present transform.
  [[nodiscard]] bool y_down() const { return to_frame_.flip_y; }
  /// The first refusal since `begin`, if there was one.
  [[nodiscard]] Status status() const { return status_; }

  /// The picture, for a renderer.
  [[nodiscard]] DrawFrame frame() const;

 private:
  bool add(DrawItem item);
  void add_polygon(std::span<const Vec2> corners, float radius, Placement placement,
                   const Paint& paint);
  void refuse(ErrorCode code, std::string_view field, std::string_view expectation);

  Bounds view_{{0, 0}, {1, 1}};
  Color background_{};
  bool view_is_y_down_ = false;
  Transform to_frame_{};  ///< The transform, and then the flip of a view whose y is down.
  Status status_{};
  std::vector<DrawItem> items_;
  std::vector<Vec2> points_;
  std::string text_;
};

}  // namespace cairn::kit
