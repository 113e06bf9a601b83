// A whole game: click the ball to keep it in the air. The kit adds the start screen, pause, mute
// and the best score.
#include <cairn/desktop.hpp>
#include <cairn/kit.hpp>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

namespace kit = cairn::kit;

constexpr cairn::Bounds field{{0, 0}, {100, 100}};
constexpr kit::Theme theme;
enum class Move { kick };

class Juggle final : public kit::Game {
 public:
  explicit Juggle(std::uint64_t seed) {
    const cairn::Vec2 serve{kit::Random(seed).between(-20, 20), 110};
    ball_ = world_.add({.position = {50, 0}, .radius = 8, .velocity = serve}).value();
  }

  void step(const kit::Input& input, kit::Sounds& sounds) override {
    if (standing() == kit::Standing::lost) return;
    const cairn::Vec2 offset = ball().position - input.pointer();
    if (input.pressed(Move::kick) && length(offset) < 1.5F * ball().radius) {
      world_.set_velocity(ball_, {8 * offset.x, 80}).value();
      sounds.push_back({.frequency = 300, .glide_to = 600});
      ++kicks_;
    }
    world_.step();
  }

  void draw(const kit::Canvas& canvas) const override {
    canvas.list.box({field.min, field.max}, {.fill = theme.panel});
    canvas.list.text({.text = std::to_string(kicks_), .position = {50, 90}, .size = 14});
    canvas.list.circle({ball().position, ball().radius}, {.fill = theme.accent});
  }

  cairn::Bounds view(const kit::Screen&, float) const override { return field; }
  kit::Standing standing() const override {
    return ball().position.y < -20 ? kit::Standing::lost : kit::Standing::playing;
  }
  std::int64_t score() const override { return kicks_; }
  std::uint64_t hash() const override { return kit::Digest().add(world_.hash(), kicks_).value(); }

 private:
  cairn::Circle ball() const { return world_.circle(ball_).value(); }

  cairn::World world_ = cairn::World::create({.gravity = {0, -90},
                                              .bounds = field,
                                              .walls = {.bottom = cairn::Wall::open},
                                              .material = {.restitution = 0.8F}})
                            .value();
  cairn::CircleId ball_;
  int kicks_ = 0;
};

int main() {
  const auto played = cairn::desktop::play({
      .name = "juggle",
      .title = "Juggle",
      .summary = "Keep the ball in the air.",
      .bindings = {{Move::kick, {"Pointer"}}},
      .pointer = true,
      .hints = {{"Kick", "Click the ball", "Tap the ball"}},
      .start = [](std::uint64_t seed) { return std::make_unique<Juggle>(seed); },
  });
  if (!played) std::fprintf(stderr, "%s\n", played.error().message.c_str());
  return played ? 0 : 1;
}
