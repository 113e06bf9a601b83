#include "flow.hpp"

#include <utility>

namespace cairn::kit {
namespace {

constexpr float demo_rest = 2;  // Seconds from the end of one demo to the start of the next.

Player player_of(const CabinetOptions& options) {
  if (options.replay) return Player::replay;
  return options.bot ? Player::bot : Player::person;
}

}  // namespace

Flow::Flow(GameInfo info, CabinetOptions options, Round first)
    : info_(std::move(info)),
      player_(player_of(options)),
      way_back_(options.way_back && player_ != Player::person && info_.menus),
      script_(std::move(options.replay)),
      seed_(script_ ? script_->seed : options.seed),
      scorecard_(options.scorecard),
      round_(std::move(first)),
      demo_seed_(~seed_) {
  if (player_ == Player::person && info_.menus) {
    start_demo();
  } else {
    begin();
  }
}

void Flow::obey(Command command) {
  if (command == Command::mute) {
    scorecard_.muted = !scorecard_.muted;
    return;
  }
  if (command == Command::leave) {
    dismissed_ = true;
    return;
  }
  switch (phase_) {
    case Phase::title:
      if (command == Command::proceed) begin();
      break;
    case Phase::playing:
      if (command == Command::pause) phase_ = Phase::paused;
      if (command == Command::restart) restart();
      break;
    case Phase::paused:
      phase_ = Phase::playing;
      if (command == Command::restart) restart();
      break;
    case Phase::over:
      if (command == Command::restart || (command == Command::proceed && menu_ready())) restart();
      break;
  }
}

void Flow::merge_scorecard(Scorecard stored) {
  scorecard_.muted = stored.muted;
  if (stored.best <= scorecard_.best) return;
  scorecard_.best = stored.best;
  new_best_ = false;
}

void Flow::begin() {
  bot_ = {};
  demo_.reset();
  if (script_) bot_ = repeat(*script_);
  if (player_ == Player::bot) bot_ = round_.game().bot();
  phase_ = round_.ended() || replay_is_spent() ? Phase::over : Phase::playing;
  ending_ = Ending(info_.hz);
  new_best_ = false;
}

void Flow::restart() {
  if (round_.steps() > 0) earlier_ = round_.replay();
  finished_ = finished_replay();
  if (!script_) ++seed_;
  bot_ = {};
  round_ = Round::start(info_, seed_).value();
  begin();
}

void Flow::start_demo() {
  bot_ = {};
  demo_ = Round::start(info_, demo_seed_--).value();
  bot_ = demo_->game().bot();
  ending_ = Ending(info_.hz);
}

bool Flow::replay_is_spent() const {
  return script_ && !round_.ended() && round_.steps() >= script_->outcome.steps;
}

bool Flow::running() const {
  if (phase_ == Phase::title) return static_cast<bool>(bot_);
  return phase_ != Phase::paused && !replay_is_spent();
}

void Flow::step(const Controls& controls, Sounds& sounds) {
  if (demo_) {
    step_demo(*demo_);
    return;
  }
  if (phase_ == Phase::over) ending_.tick();
  round_.step(bot_ && !round_.ended() ? bot_() : controls, sounds);
  if (!info_.menus) return;

  if (player_ == Player::person && round_.score() > scorecard_.best) {
    scorecard_.best = round_.score();
    new_best_ = true;
  }
  if (phase_ == Phase::playing && (round_.ended() || replay_is_spent())) {
    phase_ = Phase::over;
    ending_ = Ending(info_.hz);
  }
}

void Flow::step_demo(Round& demo) {
  Sounds unheard;
  demo.step(demo.ended() ? Controls{} : bot_(), unheard);
  if (demo.ended()) ending_.tick();
  if (ending_.seconds() > demo_rest) start_demo();
}

float Flow::menu_opacity() const {
  if (phase_ == Phase::over) return ending_.opacity();
  return phase_ == Phase::playing ? 0 : 1;
}

bool Flow::menu_ready() const {
  return phase_ == Phase::over ? ending_.ready() : phase_ != Phase::playing;
}

std::optional<Replay> Flow::replay() const {
  return round_.steps() > 0 ? round_.replay() : earlier_;
}

std::optional<Replay> Flow::finished_replay() const {
  return round_.ended() ? round_.replay() : finished_;
}

}  // namespace cairn::kit
