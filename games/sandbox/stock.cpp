#include "sandbox/stock.hpp"

#include <array>
#include <cstddef>
#include <numbers>

namespace cairn::games::sandbox {
namespace {

struct StockName {
  std::string_view title;
  std::string_view noun;
};

/// In the order of `Stock`.
constexpr std::array<StockName, 5> stock_names{{{"Circle", "circle"},
                                                {"Box", "box"},
                                                {"Capsule", "capsule"},
                                                {"Wedge", "wedge"},
                                                {"Star", "star"}}};

Polygon star_of(float radius, float up) {
  constexpr int corners = 10;
  Polygon star{.radius = 0.1F * radius};
  for (int i = 0; i < corners; ++i) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / corners;
    star.points.push_back(Vec2{sine(angle), cosine(angle) * up} * (i % 2 == 0 ? 1.3F : 0.6F) *
                          radius);
  }
  return star;
}

}  // namespace

Shape shape_of(Stock stock, float radius, float up) {
  const auto at = [radius](float x, float y) { return Vec2{x, y} * radius; };
  switch (stock) {
    case Stock::box:
      return Box{at(-0.875F, -0.875F), at(0.875F, 0.875F)};
    case Stock::capsule:
      return Segment{at(-1.125F, 0), at(1.125F, 0), 0.5F * radius};
    case Stock::wedge:
      return Polygon{{at(-1, -0.7F * up), at(2, -0.7F * up), at(-1, 1.4F * up)}};
    case Stock::star:
      return star_of(radius, up);
    case Stock::circle:
      break;
  }
  return Disc{{}, radius};
}

Stock after(Stock stock) {
  return static_cast<Stock>((static_cast<std::size_t>(stock) + 1) % stock_names.size());
}

std::string_view title_of(Stock stock) {
  return stock_names[static_cast<std::size_t>(stock)].title;
}

std::string_view noun_of(Stock stock) { return stock_names[static_cast<std::size_t>(stock)].noun; }

BodyOptions body_like(const CircleOptions& circle, Stock stock, float up) {
  return {.position = circle.position,
          .shape = shape_of(stock, circle.radius, up),
          .density = circle.density,
          .kind = circle.kind,
          .material = circle.material,
          .filter = circle.filter,
          .drag = circle.drag};
}

}  // namespace cairn::games::sandbox
