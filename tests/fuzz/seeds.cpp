// Writes the inputs that the fuzzers start from, into a folder for each under the one given.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <span>
#include <string>

#include "cairn/kit/replay.hpp"
#include "cairn/kit/scorecard.hpp"
#include "catalogue.hpp"
#include "scene/playback.hpp"
#include "support/files.hpp"
#include "world/saving/forgery.hpp"
#include "world/saving/games.hpp"

namespace cairn::fuzz {
namespace {

namespace fs = std::filesystem;

const fs::path project = CAIRN_SOURCE_DIR;

/// The seeds of one fuzzer.
class Bed {
 public:
  explicit Bed(fs::path folder) : folder_(std::move(folder)) {
    fs::remove_all(folder_);
    fs::create_directories(folder_);
  }

  void sow(const std::string& name, std::span<const std::byte> bytes) const {
    std::ofstream out(folder_ / name, std::ios::binary);
    out.exceptions(std::ios::failbit | std::ios::badbit);
    out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  }

  void sow_all(const fs::path& folder) const {
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
      if (file.is_regular_file()) fs::copy(file, folder_);
    }
  }

 private:
  fs::path folder_;
};

void sow_scenes(const Bed& bed) {
  bed.sow_all(project / "scenes");
  bed.sow_all(project / "tests/scene/fixtures");

  test::Bytes utf16{std::byte{0xFF}, std::byte{0xFE}};
  for (const char letter : test::text_in(project / "scenes/stack.json")) {
    utf16.insert(utf16.end(), {static_cast<std::byte>(letter), {}});
  }
  bed.sow("utf16", utf16);
}

void sow_snapshots(const Bed& bed) {
  bed.sow_all(project / "tests/world/saving/fixtures");
  for (const char* name : {"cut_the_rope", "pinball", "platforms", "stack"}) {
    const std::string text = test::text_in(project / "scenes" / (name + std::string(".json")));
    World world = scene::Playback::start(scene::parse(text).value()).value().world();
    for (int step = 0; step < 40; ++step) world.step();
    bed.sow(name, world.serialize().value());
  }
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const test::Game game = seed < 12 ? test::small_game(seed) : test::small_junk_game(seed);
    const test::Bytes file = test::played(game, 15 * (seed % 12)).world.serialize().value();
    bed.sow(std::to_string(seed), seed % 4 == 3 ? test::forged(file, test::rules_offset, 0) : file);
  }
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    const test::Game game = test::played(test::small_jointed_game(seed), 6 * seed);
    const test::Bytes file = game.world.serialize().value();
    bed.sow("joints" + std::to_string(seed),
            seed % 4 == 3 ? test::forged(file, test::rules_offset, 0) : file);
  }
}

void sow_replays(const Bed& bed) {
  bed.sow_all(project / "tests/kit/fixtures");
  bed.sow("scorecard", kit::write_scorecard({.best = 1234, .muted = true}));
  for (const kit::GameInfo& game : games::catalogue()) {
    for (const std::uint32_t steps : {8U, 90U}) {
      bed.sow(game.name + std::to_string(steps),
              kit::write_replay(kit::record_bot(game, steps, steps).value()).value());
    }
  }
}

/// Any bytes are calls. Those from 217 on make for extremes, which every other seed mostly avoids.
void sow_calls(const Bed& bed) {
  bench::Random random(1);
  for (std::size_t seed = 0; seed < 40; ++seed) {
    test::Bytes bytes(40 + 12 * seed);
    for (std::byte& byte : bytes) {
      byte =
          static_cast<std::byte>(random.below(seed % 2 == 0 || random.below(4) == 0 ? 256 : 217));
    }
    bed.sow(std::to_string(seed), bytes);
  }
}

}  // namespace
}  // namespace cairn::fuzz

int main(int count, char** arguments) {
  using namespace cairn::fuzz;
  if (count != 2) {
    std::fputs("Expected the folder to write to\n", stderr);
    return 2;
  }
  const fs::path folder = arguments[1];
  sow_calls(Bed(folder / "calls"));
  sow_replays(Bed(folder / "replay"));
  sow_scenes(Bed(folder / "scene"));
  sow_snapshots(Bed(folder / "snapshot"));
}
