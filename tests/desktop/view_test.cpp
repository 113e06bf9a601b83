// `cairn view`.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "screen.hpp"

namespace cairn::desktop {
namespace {

using Viewing = app::Command;
using ViewingOnScreen = OnScreen;

TEST_F(Viewing, RefusesABadSceneInTheWordsOfRun) {
  write("typo.json", R"({"gravty": [0, -1]})");
  write("ghost.json", R"({"actions": [{"step": 9, "remove": "ghost"}]})");
  for (const std::string file : {"typo.json", "ghost.json", "missing.json"}) {
    const app::Outcome viewed = shell("cairn view " + file);
    EXPECT_EQ(viewed.status, 2);
    EXPECT_EQ(viewed.err, shell("cairn run " + file).err);
  }
}

TEST_F(Viewing, WithNoDisplaySaysSo) {
  const app::Outcome viewed =
      shell("unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER; cairn view fall.json");
  EXPECT_EQ(viewed.status, 1);
  EXPECT_THAT(viewed.err, testing::HasSubstr("no display"));
}

TEST_F(ViewingOnScreen, ARightClickAddsACircleAndRestartGoesBackToTheFileAsItNowIs) {
  write("empty.json", R"({"bounds": {"min": [0, 0], "max": [100, 100]}})");
  ASSERT_TRUE(launch("", "view empty.json --size 400x600", "empty.json"));
  const auto is_lit = [&] {
    const Picture picture = screenshot();
    const kit::Color pixel = picture.pixels.at(250 * static_cast<std::size_t>(picture.width) + 200);
    return std::max({pixel.red, pixel.green, pixel.blue}) > 100;
  };
  send("mousemove --window $window 200 250 click 3");
  EXPECT_TRUE(eventually(is_lit));
  send("key r");
  EXPECT_TRUE(eventually([&] { return !is_lit(); }));

  write("empty.json", R"({"gravty": [0, -1]})");
  send("key r");
  EXPECT_TRUE(eventually([&] { return read("game.err").find("gravty") != std::string::npos; }));
  write("empty.json", R"({"circles": [{"position": [0, 0], "radius": 1}]})");
  send("key r");
  EXPECT_TRUE(eventually(is_lit));
  EXPECT_EQ(stop("TERM").status, 0);
}

}  // namespace
}  // namespace cairn::desktop
