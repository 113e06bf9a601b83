#include <SDL.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "apps/command.hpp"
#include "bytes.hpp"
#include "desktop/shell/control_names.hpp"
#include "desktop/shell/devices.hpp"
#include "desktop/shell/mixer.hpp"
#include "desktop/shell/score_file.hpp"

namespace cairn::desktop {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

// ---- Best scores

class Scores : public app::Command {
 protected:
  ScoreFile open(const std::string& within = ".") {
    const std::filesystem::path folder = shell("printf %s \"$PWD\"").out;
    return {folder / within, "game",
            [this](std::string_view message) { warnings_.emplace_back(message); }};
  }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  std::vector<std::string> warnings_;
};

TEST_F(Scores, OutliveTheProgramInAFolderThatIsMadeWhenNeeded) {
  open("new/folder").save({});
  EXPECT_EQ(shell("ls").out, "fall.json\n");
  open("new/folder").save({.best = 12, .muted = true});
  EXPECT_EQ(open("new/folder").scorecard(), (kit::Scorecard{12, true}));
  EXPECT_EQ(shell("ls -A new/folder").out, "game.score\n");
  EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(Scores, FoldersThatAreMadeAreTheUsersAloneAndOthersKeepTheirModes) {
  ASSERT_EQ(shell("mkdir -m 755 home").status, 0);
  open("home/share/cairn").save({.best = 1});
  EXPECT_EQ(shell("stat -c %a home home/share home/share/cairn").out, "755\n700\n700\n");
}

TEST_F(Scores, TwoWindowsUndoNothingOfEachOthers) {
  ScoreFile first = open();
  ScoreFile second = open();
  first.save({.best = 90, .muted = true});
  second.save({.best = 40});
  EXPECT_EQ(open().scorecard(), (kit::Scorecard{90, true}));
}

TEST_F(Scores, EachDamagedFileIsSetAsideUnderItsOwnName) {
  const std::string cut_short = text_of(kit::write_scorecard({.best = 7})).substr(0, 20);
  write("game.score", cut_short);
  ScoreFile file = open();
  EXPECT_EQ(file.scorecard().best, 0);
  write("game.score", "scribble");
  file.save({.best = 3});

  EXPECT_EQ(open().scorecard().best, 3);
  EXPECT_EQ(read("game.score.damaged-1"), cut_short);
  EXPECT_EQ(read("game.score.damaged-2"), "scribble");
  EXPECT_THAT(warnings(), ElementsAre(HasSubstr("damaged-1"), HasSubstr("damaged-2")));
}

TEST_F(Scores, FileFromALaterReleaseIsLeftAlone) {
  // Version 99, no contents, and the CRC-32 of that.
  const std::string later("CAIRNTOP\x63\0\0\0\0\0\0\0\x08\x53\x86\x4c", 20);
  ASSERT_EQ(kit::read_scorecard(bytes_of(later)).error().code, ErrorCode::too_new);
  write("game.score", later);
  open().save({.best = 100});
  EXPECT_EQ(read("game.score"), later);
  EXPECT_THAT(warnings(), ElementsAre(HasSubstr("cannot be kept")));
}

TEST_F(Scores, FolderThatCannotBeMadeIsOneWarningAndSavingIsTriedAgain) {
  ScoreFile file = open("fall.json/scores");
  file.save({.best = 1});
  file.save({.best = 2});
  EXPECT_THAT(warnings(), ElementsAre(HasSubstr("Not a directory")));
  ASSERT_EQ(shell("rm fall.json").status, 0);
  file.save({.best = 2});
  EXPECT_EQ(open("fall.json/scores").scorecard().best, 2);
}

TEST_F(Scores, PipeInTheFilesPlaceIsNotWaitedFor) {
  ASSERT_EQ(shell("mkfifo game.score").status, 0);
  open().save({.best = 1});
  EXPECT_THAT(warnings(), ElementsAre(HasSubstr("not a regular file")));
}

// ---- Sound

TEST(Mixer, AddsSoundsThatOverlapAndPlaysEachOnce) {
  Mixer mixer(4);
  std::array<float, 3> heard{};
  mixer.add(std::array{0.1F, 0.1F, 0.1F, 0.1F});
  mixer.take(heard);
  mixer.add(std::array{0.2F, -50.0F});
  mixer.take(heard);
  EXPECT_THAT(heard, ElementsAre(::testing::FloatEq(std::tanh(0.3F)), -1, 0));
  mixer.take(heard);
  EXPECT_THAT(heard, ElementsAre(0, 0, 0));
}

// ---- Input

TEST(ControlNames, AreThoseOfABrowser) {
  EXPECT_EQ(control_name(SDL_SCANCODE_Z), "KeyZ");
  EXPECT_EQ(control_name(SDL_SCANCODE_9), "Digit9");
  EXPECT_EQ(control_name(SDL_SCANCODE_0), "Digit0");
  EXPECT_EQ(control_name(SDL_SCANCODE_KP_1), "Numpad1");
  EXPECT_EQ(control_name(SDL_SCANCODE_F12), "F12");
  EXPECT_EQ(control_name(SDL_SCANCODE_LEFT), "ArrowLeft");
  EXPECT_EQ(control_name(SDL_SCANCODE_EJECT), "");
  EXPECT_EQ(control_name(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), "GamepadLeftBumper");
}

/// A game that only notes its input. Its view is the screen, in points.
class Probe final : public kit::Game {
 public:
  explicit Probe(kit::Input& seen) : seen_(&seen) {}
  void step(const kit::Input& input, kit::Sounds& /*sounds*/) override { *seen_ = input; }
  [[nodiscard]] Bounds view(const kit::Screen& screen, float /*blend*/) const override {
    return {{0, 0}, screen.size};
  }
  void draw(const kit::Canvas& /*canvas*/) const override {}
  [[nodiscard]] kit::Standing standing() const override { return kit::Standing::playing; }
  [[nodiscard]] std::int64_t score() const override { return 0; }
  [[nodiscard]] std::uint64_t hash() const override { return 0; }

 private:
  kit::Input* seen_;
};

/// A window 400 by 200 points, with two of SDL's units to a point.
class Input : public ::testing::Test {
 protected:
  enum class Action : std::uint8_t { jump, grab, pan };

  Input() { devices_.resize({400, 200}, 2); }

  /// What the game sees after this event and those that SDL has queued.
  const kit::Input& after(const SDL_Event& event = {}) {
    devices_.pass_on(event);
    for (SDL_Event queued; SDL_PollEvent(&queued) != 0;) devices_.pass_on(queued);
    cabinet_.advance(1.0 / 60);
    return seen_;
  }

 private:
  static std::uint32_t video_without_a_display() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    return SDL_INIT_VIDEO;
  }

  Subsystem video_{video_without_a_display()};
  kit::Input seen_;
  kit::Cabinet cabinet_ =
      kit::Cabinet::create(
          {.name = "probe",
           .bindings = {{Action::jump, {"KeyW", "GamepadA"}},
                        {Action::grab, {"Pointer"}},
                        {Action::pan, {"PointerRight"}}},
           .pointer = true,
           .menus = false,
           .start = [this](std::uint64_t) { return std::make_unique<Probe>(seen_); }})
          .value();
  Devices devices_{cabinet_, {}};
};

TEST_F(Input, KeyIsHeldUntilTheWindowLosesFocus) {
  SDL_Event event{};
  event.type = SDL_KEYDOWN;
  event.key.keysym.scancode = SDL_SCANCODE_W;
  EXPECT_TRUE(after(event).pressed(Action::jump));
  EXPECT_TRUE(after().down(Action::jump));
  event.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  const kit::Input unfocused = after(event);
  EXPECT_FALSE(unfocused.down(Action::jump));
  EXPECT_FALSE(unfocused.released(Action::jump));
}

TEST_F(Input, MouseIsMeasuredInPointsAndItsWheelZooms) {
  SDL_Event event{};
  event.type = SDL_MOUSEBUTTONDOWN;
  event.button.button = SDL_BUTTON_RIGHT;
  event.button.x = 200;
  event.button.y = 100;
  EXPECT_TRUE(after(event).pressed(Action::pan));
  EXPECT_EQ(after().pointer(), (Vec2{100, 150}));

  event = {};
  event.type = SDL_MOUSEWHEEL;
  event.wheel.preciseY = 1;
  EXPECT_GT(after(event).zoom(), 0);
}

TEST_F(Input, FingerCountsOnceThoughSdlAlsoReportsItAsAMouse) {
  SDL_Event finger{};
  finger.type = SDL_FINGERDOWN;
  finger.tfinger.touchId = 1;
  finger.tfinger.x = 0.75F;
  finger.tfinger.y = 0.25F;
  EXPECT_TRUE(after(finger).pressed(Action::grab));

  SDL_Event echo{};
  echo.type = SDL_MOUSEBUTTONDOWN;
  echo.button.which = SDL_TOUCH_MOUSEID;
  echo.button.button = SDL_BUTTON_LEFT;
  EXPECT_EQ(after(echo).pointer(), (Vec2{300, 150}));
  finger.type = SDL_FINGERUP;
  EXPECT_TRUE(after(finger).released(Action::grab));
}

TEST_F(Input, GamepadWorksFromWhenItIsPluggedInUntilItIsPulledOut) {
  const int device = SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
  ASSERT_GE(device, 0) << SDL_GetError();
  after();
  SDL_Joystick* const gamepad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
  ASSERT_NE(gamepad, nullptr);

  SDL_JoystickSetVirtualButton(gamepad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  SDL_JoystickSetVirtualAxis(gamepad, SDL_CONTROLLER_AXIS_LEFTY, -SDL_JOYSTICK_AXIS_MAX);
  EXPECT_TRUE(after().pressed(Action::jump));
  EXPECT_EQ(after().stick(), (Vec2{0, 1}));

  SDL_JoystickDetachVirtual(device);
  EXPECT_TRUE(after().released(Action::jump));
  EXPECT_EQ(after().stick(), Vec2{});
}

}  // namespace
}  // namespace cairn::desktop
