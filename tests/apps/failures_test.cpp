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
    bytes[at] = static_cast<char>(bytes[at] ^ 1);
    return bytes;
  };
  expect_refused("", "is empty");
  expect_refused(read("fall.json"), "is not in Cairn's format");
  expect_refused(good.substr(0, good.size() / 2), "is truncated");
  expect_refused(flipped(good.size() / 2), "is damaged");
  expect_refused(flipped(8), "has format version 3, which is newer");
  expect_failure("cairn run good", 2, "good: expected a scene, found a snapshot");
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

TEST_F(FailingCommand, RefusesAHugeSnapshotOrReplayFromItsFirstBytes) {
  ASSERT_EQ(shell(R"(cairn run fall.json --save snapshot &&
                     cairn play breakout --bot --headless --steps 9 --record replay &&
                     truncate -s 3G zeros)")
                .status,
            0);
  // `wc` counts what the command has left in the pipe.
  using Texts = std::pair<std::string, std::string>;
  for (const auto& [kind, use] : {Texts("snapshot", "cairn run fall.json --resume "),
                                  Texts("replay", "cairn replay --headless ")}) {
    const auto expect_refused = [&](const std::string& start, const std::string& reason) {
      const Outcome piped = shell("{ " + start + "; head -c 1M zeros; } | { " + use +
                                  "-; echo $? $(( $(wc -c) > 900000 )); }");
      EXPECT_EQ(piped.out, "2 1\n") << start;
      EXPECT_THAT(piped.err, HasSubstr(kind + " " + reason));
    };
    expect_refused(":", "is not in Cairn's format");
    expect_refused(std::string("cat ") + kind, "is damaged: it is longer than it says");
    expect_failure(use + "zeros", 2, "is not in Cairn's format");
    expect_failure(std::string("truncate -s 3G ") + kind + "; " + use + kind, 2,
                   "is damaged: it is longer than it says");
  }
}

TEST_F(FailingCommand, RefusesASnapshotOrAReplayThatSaysItIsOverTheLimit) {
  const std::string sizes = R"(\1\0\0\0\0\0\0\4\0\0\0\0\2\0\0\0'; head -c 99 /dev/zero; } | )";
  expect_failure(
      "{ printf 'CAIRNSAV" + sizes + "cairn run fall.json --resume -", 2,
      "snapshot is too long: it says it has 8589934628 bytes, and the limit is 4096 MiB");
  expect_failure("{ printf 'CAIRNREP" + sizes + "cairn replay - --headless", 2,
                 "replay is too long: it says it has 67108884 bytes, and the limit is 32 MiB");
}

TEST_F(FailingCommand, SaysWhichSignalEndedItAndKeepsEveryOldFile) {
  for (const auto& [name, number] : {std::pair("INT", 2), {"TERM", 15}, {"HUP", 1}}) {
    // Each output has a temporary file beside it once the run is under way.
    const Outcome outcome = shell(std::string("signal=") + name + R"(; rm -rf d; mkdir d
        for output in save trace events png gif plot; do
          echo old >d/$output; options+=" --$output d/$output"
        done
        env --default-signal "$command" run fall.json --steps 99999999999 --every 999999 \
            --threads 2 $options &
        while kill -0 $! && (( $(ls -A d | wc -l) < 2 * $(ls d | wc -l) )); do sleep 0.01; done
        kill -$signal $!; wait $!; status=$?; ls -A d | grep cairn; sort -u d/*; exit $status)");
    EXPECT_EQ(outcome.status, 128 + number);
    EXPECT_EQ(outcome.out, "old\n");
    EXPECT_THAT(outcome.err, StartsWith("cairn: interrupted by "));
    EXPECT_THAT(outcome.err, HasSubstr(std::string("SIG") + name + "; unfinished files are"));
  }
}

TEST_F(FailingCommand, LeavesNoTemporaryFileAfterAnySignalThatCanBeCaught) {
  // A sanitizer keeps the signals of faults for itself, unless it is told not to.
  for (const std::string name :
       {"QUIT", "USR1", "USR2", "ALRM", "VTALRM", "PROF", "XCPU", "IO", "PWR", "STKFLT", "SYS",
        "TRAP", "ABRT", "SEGV", "BUS", "FPE", "ILL", "RTMIN", "RTMAX"}) {
    const Outcome outcome = shell("signal=" + name + R"(; rm -rf d; mkdir d; ulimit -c 0
        export {A,T,UB}SAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_sigfpe=0
        env --default-signal "$command" run fall.json --steps 99999999999 --threads 2 --save d/s &
        while kill -0 $! && [[ -z $(ls -A d) ]]; do sleep 0.01; done
        kill -$signal $!; wait $!; kill -l $?; ls -A d)");
    EXPECT_EQ(outcome.out, name + "\n");
  }
}

TEST_F(FailingCommand, GoesOnThroughASignalThatEndsNoProgram) {
  const Outcome outcome = shell(R"(mkfifo pipe
      env --default-signal "$command" run fall.json --steps 9999 --trace pipe >/dev/null &
      exec 3<pipe; for signal in WINCH CHLD URG CONT; do kill -$signal $!; done; wc -l <&3; wait $!)");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "10000\n");
}

TEST_F(FailingCommand, KeepsTheOldReplayWhenItIsInterrupted) {
  // It opens the replay, and then waits for somebody to read the picture. The thread sanitizer
  // holds back a signal that comes just before that wait, until another ends it.
  const Outcome outcome = shell(R"(mkdir d; echo old >d/r; mkfifo pipe
      env --default-signal "$command" play breakout --bot --headless --record d/r --png pipe &
      while kill -0 $! && [[ $(ls -A d) == r ]]; do sleep 0.01; done
      while kill -INT $! 2>/dev/null; do sleep 0.1; done
      wait $!; echo $?; ls -A d; cat d/r)");
  EXPECT_EQ(outcome.out, "130\nr\nold\n");
  EXPECT_THAT(outcome.err, StartsWith("cairn: interrupted by Ctrl-C"));
}

TEST_F(FailingCommand, GoesOnThroughASignalThatItsParentIgnores) {
  const Outcome outcome = shell(R"(mkfifo pipe
      env --ignore-signal=HUP "$command" run fall.json --steps 9999 --trace pipe >/dev/null &
      exec 3<pipe; kill -HUP $!; wc -l <&3; wait $!)");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "10000\n");
}

TEST_F(FailingCommand, DoesNotPrintIntoAFileWhenStandardOutputIsClosed) {
  const std::string record = "cairn play breakout --bot --headless --steps 99 --record ";
  ASSERT_EQ(shell(record + "good").status, 0);
  expect_failure(record + "replay >&-", 1, "cannot write standard output: Bad file descriptor");
  EXPECT_EQ(read("replay"), read("good"));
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

TEST_F(FailingCommand, ReportsAFullDiskHoweverLittleIsWritten) {
  expect_failure("cairn run fall.json --trace /dev/full --steps 0", 1, "/dev/full: No space");
}

TEST_F(FailingCommand, ReportsStandardOutputThatIsFullOrAClosedPipe) {
  ASSERT_EQ(shell("cairn play breakout --bot --headless --steps 9 --record r").status, 0);
  for (const std::string line :
       {"cairn --help", "cairn run fall.json", "cairn run fall.json --json",
        "cairn play breakout --bot --headless --steps 9", "cairn replay r --headless --json"}) {
    expect_failure(line + " >/dev/full", 1, "standard output: No space");
    expect_failure("exec 3> >(:); wait $!; " + line + " >&3", 1, "standard output: Broken pipe");
  }
}

/// The parameter is a command line that lacks only the path to write more than a kibibyte to.
class FailingOutput : public FailingCommand, public testing::WithParamInterface<const char*> {
 protected:
  static std::string writing(std::string_view path) {
    return std::string("cairn ").append(GetParam()).append(" ").append(path);
  }
};

TEST_P(FailingOutput, ReportsAFullDisk) {
  expect_failure(writing("/dev/full"), 1, "cannot write /dev/full: No space left");
}

TEST_P(FailingOutput, ReportsAPathThatCannotBeWritten) {
  expect_failure(writing("gone/file"), 1, "cannot write gone/file: No such file");
  expect_failure(writing("fall.json/file"), 1, "cannot write fall.json/file: Not a directory");
  expect_failure(writing("."), 1, "cannot write .: Is a directory");
}

TEST_P(FailingOutput, ReportsAClosedPipe) {
  // Opening a pipe waits for a reader, so this one leaves only when the command has opened it. It
  // is full, so nothing can be written before then.
  const std::string pipe = R"(mkfifo pipe; exec 3<>pipe
      dd if=/dev/zero of=pipe oflag=nonblock bs=4096 2>/dev/null
      "$command" )";
  expect_failure(pipe + GetParam() + R"( pipe 3<&- &
      while kill -0 $! && ! { [ /proc/$!/exe -ef "$command" ] && ls -l /proc/$!/fd | grep /pipe$; }
      do sleep 0.01; done &>/dev/null
      exec 3<&-; wait $!)",
                 1, "cannot write pipe: Broken pipe");
}

TEST_P(FailingOutput, KeepsTheOldFileAndLeavesNoOtherWhenRoomRunsOutPartway) {
  expect_failure("mkdir d; echo old >d/file; ulimit -f 1; " + writing("d/file"), 1,
                 "cannot write d/file: File too large");
  EXPECT_EQ(shell("ls -A d; cat d/file").out, "file\nold\n");
}

INSTANTIATE_TEST_SUITE_P(Each, FailingOutput,
                         testing::Values("run $scenes/pachinko.json --steps 120 --trace",
                                         "run $scenes/pachinko.json --steps 120 --events",
                                         "run $scenes/pachinko.json --steps 120 --save",
                                         "run $scenes/pachinko.json --steps 9 --size 120x120 --png",
                                         "run $scenes/pachinko.json --steps 9 --size 120x120 --gif",
                                         "run $scenes/pachinko.json --steps 9 --plot",
                                         "play breakout --bot --headless --steps 2000 --record",
                                         "play breakout --headless --size 200x200 --png"));

}  // namespace
}  // namespace cairn::app
