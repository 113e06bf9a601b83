#include "command.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace cairn::app {

void Command::SetUp() {
  std::string pattern = std::filesystem::temp_directory_path() / "cairn-test-XXXXXX";
  ASSERT_NE(mkdtemp(pattern.data()), nullptr);
  folder_ = pattern;
  write("fall.json", R"({"gravity": [0, -10], "circles": [{"position": [0, 0], "radius": 1}]})");
}

void Command::TearDown() { std::filesystem::remove_all(folder_); }

Outcome Command::shell(std::string_view line) const {
  // Paths travel as arguments, so that they need no quoting.
  const std::string script = R"(set -o pipefail; cd "$1"; exec </dev/null >.out 2>.err
                                command=$2 scenes=$3; cairn() { "$command" "$@"; }; )" +
                             std::string(line);
  std::array<std::string, 7> words{"bash",  "-c",          script,      "bash",
                                   folder_, CAIRN_COMMAND, CAIRN_SCENES};
  std::array<char*, words.size() + 1> argv{};
  for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

  pid_t child = 0;
  int status = 0;
  if (posix_spawnp(&child, "bash", nullptr, nullptr, argv.data(), environ) != 0 ||
      waitpid(child, &status, 0) != child || !WIFEXITED(status)) {
    return {.status = -1, .out = "", .err = "bash did not run to its end"};
  }
  return {.status = WEXITSTATUS(status), .out = read(".out"), .err = read(".err")};
}

void Command::write(std::string_view name, std::string_view text) const {
  std::ofstream(folder_ / name, std::ios::binary) << text;
}

std::string Command::read(std::string_view name) const {
  std::ostringstream text;
  text << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
  return text.str();
}

}  // namespace cairn::app
