#include "screen.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <thread>

namespace cairn::desktop {
namespace {

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

/// Reads xwd's dump of a little-endian display with 32 bits to a pixel.
Picture read_dump(std::string_view dump) {
  const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(dump.at(at)); };
  const auto field = [&](std::size_t index) {
    std::size_t value = 0;
    for (std::size_t at = 4 * index; at < 4 * index + 4; ++at) value = value << 8U | byte(at);
    return value;
  };
  constexpr std::size_t palette_entry_bytes = 12;
  const std::size_t width = field(4);
  const std::size_t height = field(5);
  const std::size_t row_bytes = field(12);
  const std::size_t start = field(0) + field(19) * palette_entry_bytes;

  Picture picture{static_cast<int>(width), static_cast<int>(height)};
  for (std::size_t i = 0; i < width * height; ++i) {
    const std::size_t at = start + i / width * row_bytes + i % width * 4;
    picture.pixels.push_back({byte(at + 2), byte(at + 1), byte(at), 255});
  }
  return picture;
}

}  // namespace

void OnScreen::SetUp() {
  Command::SetUp();
  spawn("server", "Xvfb -displayfd 1 -screen 0 1024x800x24 -dpi 96 -nolisten tcp -noreset");
  const auto ready = [&] { return read("server.out").ends_with('\n'); };
  eventually([&] { return ready() || !read("server.status").empty(); });
  ASSERT_TRUE(ready()) << read("server.err");
  display_ = ":" + first_line(read("server.out"));
}

void OnScreen::TearDown() {
  if (!read("game.pid").empty()) end("game", "KILL");
  end("server", "TERM");
  Command::TearDown();
}

bool OnScreen::eventually(const std::function<bool()>& condition) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 120s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(20ms);
  }
  return true;
}

bool OnScreen::launch(const std::string& environment, const std::string& arguments,
                      const std::string& title) {
  spawn("game", "DISPLAY=" + display_ + R"( SDL_VIDEODRIVER=x11 XDG_DATA_HOME="$PWD" )" +
                    environment + R"( "$command" )" + arguments);
  eventually([&] {
    window_ = first_line(on_display("xdotool search --onlyvisible --name '^" + title + "$'").out);
    return !window_.empty() || !read("game.status").empty();
  });
  return !window_.empty();
}

void OnScreen::send(const std::string& events) const {
  const app::Outcome sent = on_display("xdotool " + events);
  EXPECT_EQ(sent.status, 0) << sent.err;
}

Picture OnScreen::screenshot() const { return read_dump(on_display("xwd -id $window").out); }

app::Outcome OnScreen::stop(const std::string& signal) { return end("game", signal); }

app::Outcome OnScreen::lose_display() {
  end("server", "TERM");
  return end("game", "0");  // Signal 0 does nothing.
}

void OnScreen::spawn(const std::string& name, const std::string& program) const {
  // Without job control, bash has its background jobs ignore SIGINT, which env undoes.
  const std::string line = "name=" + name + "; rm -f $name.*; (env --default-signal=INT " +
                           program +
                           " >$name.out 2>$name.err & echo $! >$name.pid; wait $!;"
                           " echo $? >$name.status) >/dev/null 2>&1 &";
  EXPECT_EQ(shell(line).status, 0);
  EXPECT_TRUE(eventually([&] { return !read(name + ".pid").empty(); }));
}

app::Outcome OnScreen::end(const std::string& name, const std::string& signal) {
  const auto ended = [&] { return !read(name + ".status").empty(); };
  if (!ended()) static_cast<void>(shell("kill -s " + signal + " " + read(name + ".pid")));
  const int status = eventually(ended) ? std::stoi(read(name + ".status")) : -1;
  return {.status = status, .out = read(name + ".out"), .err = read(name + ".err")};
}

app::Outcome OnScreen::on_display(const std::string& line) const {
  return shell("export DISPLAY=" + display_ + "; window=" + window_ + "; " + line);
}

}  // namespace cairn::desktop
