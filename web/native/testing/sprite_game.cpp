// A game that shows its own images, which none of the catalogue's games has.
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "cairn/kit/cabinet.hpp"
#include "call.hpp"
#include "records.hpp"

namespace cairn::web {
namespace {

/// Image 0 fills the left half of a view 2 by 1, and image 1 the right half.
class SpriteGame final : public kit::Game {
 public:
  void step(const kit::Input& /*input*/, kit::Sounds& /*sounds*/) override {}

  [[nodiscard]] Bounds view(const kit::Screen& /*screen*/, float /*blend*/) const override {
    return {{0, 0}, {2, 1}};
  }
  void draw(const kit::Canvas& canvas) const override {
    canvas.list.sprite({.image = 0, .position = {0.5F, 0.5F}, .size = {1, 1}, .pixelated = true});
    canvas.list.sprite({.image = 1, .position = {1.5F, 0.5F}, .size = {1, 1}, .pixelated = true});
  }

  [[nodiscard]] kit::Standing standing() const override { return kit::Standing::playing; }
  [[nodiscard]] std::int64_t score() const override { return 0; }
  [[nodiscard]] std::uint64_t hash() const override { return 0; }
};

/// A cabinet has an instance of the module to itself, so one copy of the files is enough.
Result<kit::Cabinet*> open_sprite_game(std::span<const std::byte> left,
                                       std::span<const std::byte> right) {
  static const std::vector<std::byte> left_file(left.begin(), left.end());
  static const std::vector<std::byte> right_file(right.begin(), right.end());
  Result<kit::Cabinet> cabinet = kit::Cabinet::create({
      .name = "sprites",
      .images = {left_file, right_file},
      .menus = false,
      .start = [](std::uint64_t /*seed*/) { return std::make_unique<SpriteGame>(); },
  });
  if (!cabinet) return cabinet.error();
  return new kit::Cabinet(std::move(cabinet).value());
}

}  // namespace

CAIRN_CALL(open_sprite_game, &open_sprite_game);

}  // namespace cairn::web
