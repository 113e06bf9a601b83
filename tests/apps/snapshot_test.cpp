#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "command.hpp"
#include "scene/playback.hpp"

namespace cairn::app {
namespace {

using nlohmann::json;

class SavingCommand : public Command {
 protected:
  /// The report of a line's last run, less the one thing that differs between runs.
  [[nodiscard]] json report(const std::string& line) const {
    const Outcome outcome = shell(line + " --json");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    json parsed = json::parse(outcome.out);
    parsed.erase("step_seconds");
    return parsed;
  }
};

TEST_F(SavingCommand, RunInPartsThroughOneFileEndsAsTheUncutRun) {
  for (const std::string scene : {"jar", "pachinko", "cut_the_rope", "platforms", "pinball"}) {
    SCOPED_TRACE(scene);
    const std::string run = "cairn run $scenes/" + scene + ".json --steps ";
    std::string parts = run + "60 --save s >/dev/null && ";
    parts += run + "71 --resume s --save s --threads 2 >/dev/null && ";
    parts += run + "169 --resume s";
    EXPECT_EQ(report(parts), report(run + "300"));
  }
}

TEST_F(SavingCommand, WritesTheBytesThatTheLibraryGives) {
  ASSERT_EQ(shell("cairn run fall.json --steps 7 --save s").status, 0);
  auto playback = scene::Playback::start(scene::parse(read("fall.json")).value()).value();
  for (int step = 0; step < 7; ++step) playback.world().step();
  const std::string file = read("s");
  EXPECT_THAT(playback.world().serialize().value(),
              ::testing::ElementsAreArray(std::as_bytes(std::span(file)).data(), file.size()));
}

TEST_F(SavingCommand, TracesFromTheResumedStepAndThenOnTheSceneClock) {
  const Outcome outcome = shell(R"(cairn run fall.json --steps 7 --save s >/dev/null
      cairn run fall.json --resume s --steps 9 --trace t --every 5 >/dev/null; cut -d, -f1 t)");
  EXPECT_EQ(outcome.out, "{\"step\":7\n{\"step\":10\n{\"step\":15\n");
}

TEST_F(SavingCommand, KeepsTheLinkAndThePermissionsOfWhatItReplaces) {
  const Outcome outcome = shell(R"(echo old >real; chmod 640 real; ln -s real link; umask 022
      cairn run fall.json --save link --trace new >/dev/null
      readlink link; stat -c %a real new; head -c 8 real)");
  EXPECT_EQ(outcome.out, "real\n640\n644\nCAIRNSAV");
}

TEST_F(SavingCommand, SavesToAndResumesFromPipes) {
  EXPECT_EQ(report("cairn run fall.json --steps 4 --save /dev/fd/3 3>&1 >/dev/null |"
                   "cairn run fall.json --steps 5 --resume /dev/stdin"),
            report("cairn run fall.json --steps 9"));
}

}  // namespace
}  // namespace cairn::app
