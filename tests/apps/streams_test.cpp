// Standard input and output in place of files.
#include <gmock/gmock.h>

#include <string>

#include "command.hpp"

namespace cairn::app {
namespace {

using ::testing::HasSubstr;

using Streams = Command;

TEST_F(Streams, AFileHasStandardOutputToItselfAndTheSummaryMovesAside) {
  for (const std::string line :
       {"cairn run fall.json --steps 9 --save ", "cairn run fall.json --steps 9 --trace ",
        "cairn run fall.json --steps 9 --size 32x32 --png ",
        "cairn play breakout --bot --headless --steps 9 --record "}) {
    ASSERT_EQ(shell(line + "file").status, 0);
    for (const char* stream : {"-", "/dev/stdout | cat"}) {
      const Outcome outcome = shell(line + stream);
      EXPECT_EQ(outcome.out, read("file")) << line << stream;
      EXPECT_THAT(outcome.err, HasSubstr("steps    9"));
    }
  }
}

TEST_F(Streams, AFileThatIsStandardOutputIsAddedToAndNotOverwritten) {
  write("log", "earlier\n");
  ASSERT_EQ(shell("cairn run fall.json --steps 1 --trace /dev/stdout >>log").status, 0);
  EXPECT_THAT(read("log"), testing::StartsWith("earlier\n{"));
}

TEST_F(Streams, TwoThingsCannotShareStandardOutputUnlessItIsThrownAway) {
  for (const std::string options : {"--json --trace -", "--trace - --events /dev/stdout"}) {
    const Outcome outcome = shell("cairn run fall.json " + options + " | cat");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("cannot share standard output"));
  }
  EXPECT_EQ(shell("cairn run fall.json --json --trace /dev/null >/dev/null").status, 0);
}

TEST_F(Streams, TwoFilesCannotShareStandardInput) {
  EXPECT_THAT(shell("cairn run - --resume - <fall.json").err,
              HasSubstr("the scene and the snapshot cannot share standard input"));
}

TEST_F(Streams, ASnapshotIsNotAppendedToTheOneThatItResumes) {
  ASSERT_EQ(shell("cairn run fall.json --steps 4 --save s.sav").status, 0);
  EXPECT_EQ(shell("cairn run fall.json --resume s.sav --save - >>s.sav").status, 2);
  EXPECT_EQ(shell("cairn run fall.json --resume s.sav --save s.sav").status, 0);
}

TEST_F(Streams, ADashReadsASceneASnapshotOrAReplay) {
  const Outcome resumed = shell(R"(cairn run - --steps 4 --save - <fall.json |
                                   cairn run fall.json --steps 5 --resume -)");
  EXPECT_THAT(resumed.out, HasSubstr("steps    9"));
  const Outcome replayed = shell(R"(cairn play breakout --bot --headless --steps 9 --record - |
                                    cairn replay - --headless)");
  EXPECT_THAT(replayed.out, HasSubstr("verified yes"));
  EXPECT_THAT(shell("cairn run - --trace fall.json <fall.json").err,
              HasSubstr("would overwrite the scene"));
}

}  // namespace
}  // namespace cairn::app
