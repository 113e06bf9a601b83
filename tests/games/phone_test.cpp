// What each game shows on a phone, either way up.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "breakout/breakout.hpp"
#include "cairn/kit/cabinet.hpp"
#include "catalogue.hpp"
#include "common/look.hpp"
#include "platformer/platformer.hpp"
#include "sandbox/sandbox.hpp"

namespace cairn::games {
namespace {

/// What browsers leave of small and ordinary phones.
constexpr std::array<Vec2, 5> phones{{{320, 480}, {390, 750}, {568, 300}, {667, 335}, {844, 390}}};

/// Looks at a cabinet on each phone, and expects all words to be whole and legible.
class Reader {
 public:
  explicit Reader(const kit::GameInfo& game, const kit::CabinetOptions& options = {})
      : cabinet(kit::Cabinet::create(game, options).value()) {}

  void look() {
    for (std::size_t phone = 0; phone < phones.size(); ++phone) {
      const Vec2 screen = phones[phone];
      cabinet.set_screen({screen, true});
      const kit::DrawFrame frame = cabinet.draw();
      const float points = screen.x / (frame.view.max.x - frame.view.min.x);
      for (const kit::DrawItem& item : frame.items()) {
        if (item.figure != kit::Figure::text || item.count == 0) continue;
        const std::string words(frame.text(item));
        const float size = 2 * item.half_size.y * points;
        const Vec2 place = (item.position - frame.view.min) * points;
        // The font's letters are, on average, about half as wide as its size.
        const float width = 0.5F * size * static_cast<float>(words.size());
        const float left = place.x - width * static_cast<float>(item.align) / 2;
        ASSERT_TRUE(left >= 0 && left + width <= screen.x) << words << " on " << screen.x;
        ASSERT_TRUE(place.y >= size / 2 && place.y <= screen.y - size / 2) << words;
        // Scores spring up from nothing, so what counts is the size that such words reach.
        float& largest = seen[phone][words.starts_with('+') ? "+" : words];
        largest = std::max(largest, size);
      }
    }
  }

  /// Looks every second, until the game is over or so many have passed.
  void watch(int seconds) {
    for (int second = 0; second < seconds && cabinet.phase() == kit::Phase::playing; ++second) {
      for (int step = 0; step < 60; ++step) cabinet.advance(1.0 / 60);
      ASSERT_NO_FATAL_FAILURE(look());
    }
  }

  void expect_legible() const {
    for (std::size_t phone = 0; phone < phones.size(); ++phone) {
      EXPECT_FALSE(seen[phone].empty());
      for (const auto& [words, size] : seen[phone]) {
        EXPECT_GT(size, 11.99F) << cabinet.info().name << ": " << words << " on "
                                << phones[phone].x;
      }
    }
  }

  kit::Cabinet cabinet;
  std::array<std::map<std::string, float>, phones.size()> seen;  ///< Sizes, by their words.
};

TEST(OnAPhone, EveryMenuIsLegible) {
  for (const kit::GameInfo& game : catalogue()) {
    Reader reader(game, {.scorecard = {.best = 1234}});
    for (const char* key : {"Enter", "KeyP", "KeyP"}) {
      reader.look();
      reader.cabinet.press(key);
      reader.cabinet.release(key);
    }
    reader.expect_legible();
  }
}

TEST(OnAPhone, AllThatAGameSaysIsWholeAndLegible) {
  for (const kit::GameInfo& game : catalogue()) {
    Reader reader(game, {.seed = 7, .bot = true});
    reader.watch(game.name == "platformer" ? 100 : 20);  // Its tips are spread over its levels.
    reader.expect_legible();
  }
}

TEST(OnAPhone, TheSandboxIsLegible) {
  const std::string scene = R"({"circles": [{"position": [0, 0], "radius": 1}]})";
  Reader reader(sandbox::info(scene::parse(scene).value(), "pachinko.json").value());
  reader.watch(1);
  reader.cabinet.press("KeyA");
  reader.watch(1);
  reader.expect_legible();
}

TEST(OnAPhone, BreakoutHasAKeyToItsBricks) {
  Reader reader(breakout::info(), {.bot = true});
  reader.look();
  for (const auto& words : reader.seen) {
    for (const char* brick :
         {"One hit", "Two hits", "Three hits", "Stone", "Multi-ball", "Wide paddle"}) {
      EXPECT_TRUE(words.contains(brick)) << brick;
    }
  }
}

TEST(OnAPhone, NoLifeLiesUnderTheButtonsForPauseAndMute) {
  for (const kit::GameInfo& info : {breakout::info(), platformer::info()}) {
    for (const Vec2 screen : phones) {
      const auto game = info.start(0);
      const Bounds view = game->view({screen, true}, 1);
      const float point = (view.max.x - view.min.x) / screen.x;
      kit::DrawList list;
      list.begin(view);
      game->draw(
          {.list = list, .view = view, .screen = {screen, true}, .points = {view.min, point}});

      // The lives are drawn last, after their caption.
      const kit::DrawFrame frame = list.frame();
      const auto caption = std::ranges::find_if(frame.items(), [&](const kit::DrawItem& item) {
        return item.figure == kit::Figure::text && frame.text(item) == "LIVES";
      });
      ASSERT_GT(frame.items().end() - caption, 3);
      for (const kit::DrawItem& life : std::span(caption + 1, frame.items().end())) {
        const float right = (life.position.x + life.half_size.x - view.min.x) / point;
        EXPECT_LE(right, screen.x - kit::top_bar_buttons_width) << info.name;
      }
    }
  }
}

}  // namespace
}  // namespace cairn::games
