#include "platformer/journey.hpp"

#include <algorithm>
#include <utility>

namespace cairn::games::platformer {
namespace {

/// Lets a step pass, and tells whether that was the timer's last.
bool runs_out(kit::Cooldown& timer) {
  const bool last = timer.left() == 1;
  timer.tick();
  return last;
}

}  // namespace

Journey::Journey(std::vector<Level> levels, std::uint64_t seed)
    : levels_(std::move(levels)), random_(seed), stage_(levels_.front(), random_) {}

News Journey::step(const kit::Input& input) {
  News news;
  stage_.step(cheering_.ready() ? input : kit::Input(), news);
  if (standing_ != kit::Standing::playing) return news;

  if (runs_out(fallen_)) stage_.bring_back(news);
  if (runs_out(cheering_)) move_on(news);
  for (const Report& report : news) count(report.event);
  return news;
}

void Journey::count(Event event) {
  if (event == Event::took_gem) score_ += gem_points;
  if (event == Event::reached_goal) reach_goal();
  if (event == Event::fell && cheering_.ready()) {
    fallen_.start();
    if (--lives_ == 0) standing_ = kit::Standing::lost;
  }
}

void Journey::reach_goal() {
  bonus_ = goal_points + std::max(static_cast<int>(par_seconds - stage_.seconds()), 0);
  if (is_last_level()) bonus_ += life_points * lives_;
  score_ += bonus_;
  cheering_.start();
}

void Journey::move_on(News& news) {
  if (is_last_level()) {
    standing_ = kit::Standing::won;
    return;
  }
  lives_ = std::min(lives_ + 1, most_lives);
  stage_ = Stage(levels_[++level_index_], random_);
  news = {{Event::began_level, stage_.hero().feet()}};
}

std::uint64_t Journey::hash() const {
  kit::Digest digest;
  digest.add(static_cast<std::uint32_t>(level_index_), lives_, score_, standing_, random_.state(),
             fallen_.left(), cheering_.left());
  stage_.add_to(digest);
  return digest.value();
}

}  // namespace cairn::games::platformer
