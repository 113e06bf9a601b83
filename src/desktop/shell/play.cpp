#include "cairn/desktop/play.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>
#include <string>
#include <thread>
#include <utility>

#include "cairn/desktop/picture.hpp"
#include "cairn/kit/cabinet.hpp"
#include "desktop/shell/devices.hpp"
#include "desktop/shell/last_will.hpp"
#include "desktop/shell/score_file.hpp"
#include "desktop/shell/speaker.hpp"
#include "desktop/shell/window.hpp"
#include "desktop/system/interruptions.hpp"

namespace cairn::desktop {
namespace {

using Clock = std::chrono::steady_clock;

/// A frame lasts at least this share of the display's. Where the driver waits for the display, that
/// has always passed, and where it does not, the loop sleeps and does not spin.
constexpr double least_frame_share = 0.9;

/// How long a rising best score may go unsaved. Shorter, and the disk makes a game stutter; longer,
/// and a crash takes more with it.
constexpr std::chrono::seconds saving_interval{3};

/// A message may quote a path, whose control characters a terminal would obey.
void warn_on_standard_error(std::string_view message) {
  std::string line(message);
  std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, '?');
  std::fprintf(stderr, "warning: %s\n", line.c_str());
}

std::optional<ScoreFile> open_scores(const kit::GameInfo& game, const PlayOptions& options) {
  if (!game.menus) return std::nullopt;
  const ScoreFile::Warn warn = options.warn ? options.warn : warn_on_standard_error;
  if (const auto folder = options.score_folder ? options.score_folder : default_score_folder()) {
    return ScoreFile(*folder, game.name, warn);
  }
  warn("the best score cannot be kept, as none of XDG_DATA_HOME, HOME and APPDATA names a folder");
  return std::nullopt;
}

Played played_on(const kit::Cabinet& cabinet) {
  std::optional<kit::Replay> replay = cabinet.replay();
  return {replay ? replay->outcome : cabinet.outcome(), std::move(replay)};
}

/// Connects a cabinet to the machine, frame after frame.
class Shell {
 public:
  Shell(kit::Cabinet& cabinet, Window& window, Painter& painter, bool touch)
      : cabinet_(cabinet),
        window_(window),
        painter_(painter),
        devices_(cabinet, {.size = window.size(), .touch = touch}) {}

  /// Calls `save` when the scorecard has changed: at once, unless a game is under way.
  Status run(const auto& save) {
    Clock::time_point next_save{};
    kit::Scorecard offered = cabinet_.scorecard();
    for (Clock::time_point last = Clock::now(); take_events();) {
      const Clock::time_point now = Clock::now();
      cabinet_.advance(std::chrono::duration<double>(now - std::exchange(last, now)).count());
      speaker_.play(cabinet_.take_sounds());
      if (Status shown = show(); !shown) return shown;
      const bool convenient = cabinet_.phase() != kit::Phase::playing || now >= next_save;
      if (convenient && cabinet_.scorecard() != offered) {
        offered = cabinet_.scorecard();
        next_save = now + saving_interval;
        save();
      }
      std::this_thread::sleep_until(now + window_.frame_time() * least_frame_share);
    }
    return {};
  }

 private:
  /// Returns whether to go on.
  bool take_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) return false;
      if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_F11) {
        if (event.key.repeat == 0) window_.toggle_fullscreen();
        continue;
      }
      devices_.resize(window_.size(), window_.zoom());
      devices_.pass_on(event);
    }
    return !Interruptions::any();
  }

  Status show() {
    if (window_.minimised()) return {};
    const Status painted = painter_.paint(cabinet_.draw(), window_.resolution(), picture_);
    return painted ? window_.show(picture_) : painted;
  }

  kit::Cabinet& cabinet_;
  Window& window_;
  Painter& painter_;
  Devices devices_;
  Speaker speaker_;
  Picture picture_;
};

}  // namespace

Result<Played> play(const kit::GameInfo& game, const PlayOptions& options) {
  kit::CabinetOptions start{.seed = options.seed ? *options.seed : std::random_device()(),
                            .bot = options.bot,
                            .replay = options.replay};
  // This also checks the game's name, before that names a file.
  Result<kit::Cabinet> cabinet = kit::Cabinet::create(game, start);
  if (!cabinet) return cabinet.error();
  Result<Painter> painter = Painter::create(game.images);
  if (!painter) return painter.error();

  std::optional<ScoreFile> scores;
  const auto save = [&] {
    if (scores) scores->save(cabinet.value().scorecard());
  };
  // It outlives the window, because closing that may be what finds the display gone.
  const LastWill will([&] {
    if (!cabinet) return;
    save();
    if (options.rescue) options.rescue(played_on(cabinet.value()));
  });
  const Interruptions interruptions;
  Result<Window> window = Window::open(game.title, options.screen.size);
  if (!window) return window.error();

  scores = open_scores(game, options);
  if (scores) {
    start.scorecard = scores->scorecard();
    cabinet = kit::Cabinet::create(game, std::move(start));
    if (!cabinet) return cabinet.error();
  }
  const Status ran =
      Shell(cabinet.value(), window.value(), painter.value(), options.screen.touch).run(save);
  save();
  if (!ran) return ran.error();
  return played_on(cabinet.value());
}

}  // namespace cairn::desktop
