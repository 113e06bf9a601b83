#include <gmock/gmock.h>

#include "command.hpp"

namespace cairn::app {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class FailingCommand : public Command {
 protected:
  void expect_failure(std::string_view line, int status, std::string_view message) const {
    SCOPED_TRACE(line);
    const Outcome outcome = shell(line);
    EXPECT_EQ(outcome.status, status);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, StartsWith("cairn: "));
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
};

TEST_F(FailingCommand, NamesTheBadArgument) {
  expect_failure("cairn", 2, "\"run\"");
  expect_failure("cairn walk", 2, "walk");
  expect_failure("cairn run", 2, "scene is required");
  expect_failure("cairn run fall.json --fast", 2, "--fast");
  expect_failure("cairn run fall.json --steps -1", 2, "--steps: expected a whole number from 0 up");
  expect_failure("cairn run fall.json --steps 1.5", 2, "--steps");
  expect_failure("cairn run fall.json --steps 99999999999999999999", 2, "--steps");
  expect_failure("cairn run fall.json --threads 0", 2, "--threads");
  expect_failure("cairn run fall.json --threads 257", 2, "from 1 to 256");
  expect_failure("cairn run fall.json --trace t --every 0", 2, "--every");
  expect_failure("cairn run fall.json --every 2", 2, "requires --trace");
  expect_failure("cairn run fall.json --simd MMX", 2, "--simd");
}

TEST_F(FailingCommand, SaysWhyASnapshotIsRefused) {
  ASSERT_EQ(shell("cairn run fall.json --steps 5 --save good").status, 0);
  const std::string good = read("good");
  const auto expect_refused = [&](const std::string& bytes, const std::string& reason) {
    write("bad", bytes);
    expect_failure("cairn run fall.json --resume bad --save bad", 2, "bad: snapshot " + reason);
    EXPECT_EQ(read("bad"), bytes);
  };
  const auto flipped = [&](std::size_t at) {
    std::string bytes = good;
    bytes[at] = static_cast<char>(bytes[at] ^ 2);
    return bytes;
  };
  expect_refused("", "is empty");
  expect_refused(read("fall.json"), "is not a saved Cairn world");
  expect_refused(good.substr(0, good.size() / 2), "is truncated");
  expect_refused(flipped(good.size() / 2), "is damaged");
  expect_refused(flipped(8), "has format version 3, which is newer");
  expect_failure("cairn run fall.json --resume gone", 2, "cannot read gone: No such file");
  expect_failure("cairn run $scenes/stack.json --resume good", 2,
                 "good: snapshot is of another scene: it differs in gravity");
}

TEST_F(FailingCommand, KeepsTheLastGoodFilesAndLeavesNoOthersWhenAWriteFails) {
  ASSERT_EQ(shell("mkdir d; cairn run $scenes/pachinko.json --steps 5 --save d/s").status, 0);
  const std::string good = read("d/s");
  write("d/t", "old");
  expect_failure("ulimit -f 1; cairn run $scenes/pachinko.json --steps 5 --resume d/s --save d/s",
                 1, "cannot write d/s: File too large");
  expect_failure("ulimit -f 1; cairn run fall.json --trace d/t", 1, "d/t: File too large");
  EXPECT_EQ(read("d/s"), good);
  EXPECT_EQ(read("d/t"), "old");
  EXPECT_EQ(shell("ls -A d").out, "s\nt\n");
}

TEST_F(FailingCommand, KeepsTheLastGoodSnapshotAndLeavesNoOtherWhenItIsTerminated) {
  const Outcome outcome = shell(R"(mkdir d; echo old >d/s; mkfifo pipe
      "$command" run fall.json --steps 999999999 --save d/s --trace pipe & exec 3<pipe
      kill $!; wait $!; echo $?; ls -A d; cat d/s)");
  EXPECT_EQ(outcome.out, "143\ns\nold\n");
}

TEST_F(FailingCommand, WillNotWriteOneOfItsFilesOverAnother) {
  ASSERT_EQ(shell("cairn run fall.json --save s").status, 0);
  expect_failure("cairn run fall.json --save ./fall.json", 2, "would overwrite the scene");
  expect_failure("cairn run fall.json --resume s --trace s", 2, "would overwrite the snapshot");
  expect_failure("cairn run fall.json --save new --events ./new", 2, "overwrite the snapshot");
}

TEST_F(FailingCommand, ReportsASnapshotThatCannotBeWrittenBeforeItTakesAStep) {
  expect_failure("cairn run fall.json --steps 99999999999 --save gone/s", 1, "gone/s: No such");
}

TEST_F(FailingCommand, SaysWhyTheSceneCannotBeRead) {
  expect_failure("cairn run gone.json", 2, "cannot read gone.json: No such file");
  expect_failure("mkdir folder; cairn run folder", 2, "cannot read folder: Is a directory");
  expect_failure(">empty.json; cairn run empty.json", 2, "empty.json: expected a JSON object");
  expect_failure("truncate -s 513M huge.json; cairn run huge.json", 2, "limit of 512 MiB");
}

TEST_F(FailingCommand, NamesTheFileAndThePlaceAndLeavesAnOldTraceAlone) {
  write("bad.json", R"({"circles": [{"position": [0, 0], "radius": -1}]})");
  write("trace", "old");
  expect_failure("cairn run bad.json --json --trace trace", 2, "bad.json: circles[0].radius: ");
  EXPECT_EQ(read("trace"), "old");
}

TEST_F(FailingCommand, WillNotTraceOverTheSceneUnderAnyName) {
  const std::string scene = read("fall.json");
  expect_failure("cairn run fall.json --trace ./fall.json", 2, "overwrite the scene");
  expect_failure("ln -s fall.json link; cairn run fall.json --trace link", 2,
                 "overwrite the scene");
  EXPECT_EQ(read("fall.json"), scene);
}

TEST_F(FailingCommand, ReportsATraceThatCannotBeOpened) {
  expect_failure("cairn run fall.json --trace gone/trace", 1, "cannot write gone/trace: No such");
}

TEST_F(FailingCommand, ReportsAFullDiskHoweverLittleIsWritten) {
  expect_failure("cairn run fall.json --trace /dev/full --steps 0", 1, "/dev/full: No space");
  expect_failure("cairn run fall.json --trace /dev/full --steps 9999", 1, "/dev/full: No space");
  expect_failure("cairn run fall.json >/dev/full", 1, "standard output: No space");
}

TEST_F(FailingCommand, ReportsAClosedPipe) {
  expect_failure("exec 3> >(:); wait $!; cairn run fall.json --json >&3", 1,
                 "standard output: Broken pipe");
}

}  // namespace
}  // namespace cairn::app
