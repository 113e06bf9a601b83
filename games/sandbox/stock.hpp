// The shapes that the player can add.
#pragma once

#include <cstdint>
#include <string_view>

#include "cairn/world.hpp"

namespace cairn::games::sandbox {

enum class Stock : std::uint8_t { circle, box, capsule, wedge, star };

/// The next in turn, and after the last the first.
Stock after(Stock stock);

/// As a button shows it, such as "Box".
std::string_view title_of(Stock stock);
/// As a sentence has it, such as "box".
std::string_view noun_of(Stock stock);

/// It has its centre at the origin, and about the area of a circle of this radius. `up` is
/// the y of a step up the screen.
Shape shape_of(Stock stock, float radius, float up);

/// A body that is like a circle at rest in all but its shape.
BodyOptions body_like(const CircleOptions& circle, Stock stock, float up);

}  // namespace cairn::games::sandbox
