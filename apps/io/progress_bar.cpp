#include "io/progress_bar.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <string>

#include "desktop/system/files.hpp"

namespace cairn::app {
namespace {

constexpr std::chrono::seconds patience{1};
constexpr std::chrono::milliseconds redraw_interval{100};
constexpr std::size_t cells = 24;

}  // namespace

ProgressBar::ProgressBar(std::uint64_t total_steps)
    : total_steps_(total_steps),
      next_drawing_(desktop::is_terminal(stderr) ? Clock::now() + patience
                                                 : Clock::time_point::max()) {}

ProgressBar::~ProgressBar() {
  if (drawn_width_ > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(drawn_width_), "");
}

void ProgressBar::update(std::uint64_t steps_done, Clock::time_point now) {
  if (now < next_drawing_) return;
  next_drawing_ = now + redraw_interval;

  const double share = static_cast<double>(steps_done) / static_cast<double>(total_steps_);
  const std::string filled(static_cast<std::size_t>(share * cells), '#');
  const std::string line = fmt::format("[{:.<{}}] {:3}%  step {} of {}", filled, cells,
                                       static_cast<int>(100 * share), steps_done, total_steps_);
  std::fprintf(stderr, "\r%s", line.c_str());
  drawn_width_ = line.size();
}

}  // namespace cairn::app
