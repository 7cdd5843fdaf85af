#include <algorithm>
#include <filesystem>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

/// A copy of the scripts in an empty project, on a machine whose tools are the stand-ins of
/// tests/fake_machine. They install and build nothing, and write each call to a log.
class Checkout {
 public:
  Checkout() {
    for (const char* folder : {"engine", "search", "tools", "data"}) fs::create_directories(path(folder));
    fs::copy(source_path("scripts"), path("scripts"), fs::copy_options::recursive);
    fs::remove_all(path("scripts/release-checks"));
    write("CMakeLists.txt", "");
    write("engine/rules.cpp", "int rules;\n");
    REQUIRE(run_command({source_path("tests/fake_machine/set-up"), machine_.path()}).status == 0);
  }

  std::string path(const std::string& name) const { return machine_.file("my project/" + name); }
  void write(const std::string& name, const std::string& text) const {
    machine_.write("my project/" + name, text);
  }

  /// The stand-ins read files such as "missing", "user" and "offline".
  void set(const std::string& fact, const std::string& value = "") const { machine_.write(fact, value); }

  Launch launch() const {
    return {.environment = {{"PATH", machine_.file("bin")},
                            {"MACHINE", machine_.path()},
                            {"XDG_CACHE_HOME", machine_.file("cache")},
                            {"RINGSIDE_OS_RELEASE", machine_.file("os-release")},
                            {"RINGSIDE_BUILD_DIR", ""},
                            {"RINGSIDE_CMAKE_FLAGS", ""}},
            .folder = machine_.path()};
  }

  Outcome run(const std::string& script, Words words = {}, const std::string& input = "") const {
    words.insert(words.begin(), path("scripts/" + script));
    return run_command(words, input, launch());
  }

  /// The calls since the last time of asking.
  std::string calls() const {
    std::string log = read_file(machine_.file("log"));
    set("log");
    return log;
  }

 private:
  TempFolder machine_;
};

TEST_CASE_METHOD(Checkout, "run leaves arguments, folder, input, output and status to the program") {
  set("missing", "libtbb-dev\n");
  const Outcome outcome = run("run", {"play", "two words"}, "typed\n");
  CHECK(outcome.out == fs::canonical(launch().folder).string() + "\n[play][two words]\ntyped\n");
  CHECK(outcome.status == 7);
}

TEST_CASE_METHOD(Checkout, "run installs only what the program lacks, and says so") {
  set("missing", "libtbb-dev\nlibedit-dev\ncatch2\nchromium\n");
  const bool root = GENERATE(true, false);
  set("user", root ? "0" : "1000");
  CHECK_THAT(run("run").err, ContainsText("installing libtbb-dev libedit-dev\n"));
  const std::string log = calls();
  CHECK_THAT(log, ContainsText("--no-install-recommends libtbb-dev libedit-dev\n") &&
                      ContainsText("-DRINGSIDE_TESTS=OFF") && ContainsText("-DCMAKE_BUILD_TYPE=Release") &&
                      ContainsText("--target ringside"));
  CHECK((log.find("sudo") == std::string::npos) == root);
}

TEST_CASE_METHOD(Checkout, "run prints the command when it cannot install") {
  set("missing", "libtbb-dev\n");
  set("user", "1000");
  if (GENERATE(true, false)) {
    set("offline");
  } else {
    fs::remove(path("../bin/sudo"));
  }
  const Outcome outcome = run("run");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, ContainsText("sudo apt-get install -y libtbb-dev\n"));
  CHECK_THAT(calls(), !ContainsText("cmake -"));
}

TEST_CASE_METHOD(Checkout, "run says in one line that a system is too old, and installs and builds nothing") {
  const std::string old = GENERATE("  Installed: 0.16.0-2\n  Candidate: 1.0.3-3\n",
                                   "  Installed: (none)\n  Candidate: 0.16.0-2\n");
  const bool needs_update = GENERATE(false, true);
  set("missing", "libedit-dev\n");
  set(needs_update ? "updated-versions" : "versions", "libhwy-dev:\n" + old);
  const Outcome outcome = run("run");
  CHECK(outcome.status == 1);
  CHECK(outcome.err == std::string(needs_update ? "apt-get at work\n" : "") +
                           "run: this system is too old: its libhwy-dev is 0.16.0-2, and Ringside needs 1.0. "
                           "Use Debian 12 or Ubuntu 24.04, or later\n");
  CHECK_THAT(calls(), !ContainsText("install") && !ContainsText("cmake -"));
}

TEST_CASE_METHOD(Checkout, "run builds with libraries that are new enough") {
  set("versions", "libhwy-dev:\n  Installed: 1.0.3-3\nnlohmann-json3-dev:\n  Installed: 3.11.2-2\n");
  CHECK(run("run").status == 7);
}

TEST_CASE_METHOD(Checkout, "run builds again only after a change, or a build that failed") {
  run("run");
  calls();
  CHECK(run("run").err.empty());
  CHECK(calls().empty());

  const fs::path stamp = path("build/.program-built");
  fs::last_write_time(path("engine/rules.cpp"), fs::last_write_time(stamp) + std::chrono::milliseconds(10));
  set("broken");
  CHECK(run("run").status == 1);
  CHECK(run("run").status == 1);
  fs::remove(path("../broken"));
  CHECK(run("run").status == 7);
}

TEST_CASE_METHOD(Checkout, "two runs at once build once") {
  Process first({path("scripts/run")}, launch());
  Process second({path("scripts/run")}, launch());
  CHECK(first.finish().status == 7);
  CHECK(second.finish().status == 7);
  const Words log = lines_of(calls());
  CHECK(std::ranges::count_if(
            log, [](const std::string& call) { return call.starts_with("cmake --build"); }) == 1);
}

TEST_CASE_METHOD(Checkout, "a build folder keeps its generator, unless it was made for another checkout") {
  const bool moved = GENERATE(false, true);
  fs::create_directory(path("build"));
  write("build/Makefile", "");
  write("build/CMakeCache.txt", "CMAKE_HOME_DIRECTORY:INTERNAL=" + path(moved ? "elsewhere" : "") + "\n");
  CHECK(run("run").status == 7);
  CHECK((calls().find("-G Ninja") != std::string::npos) == moved);
}

TEST_CASE_METHOD(Checkout, "test installs by Ubuntu's names, and takes a program on PATH for its package") {
  set("missing", "catch2\nchromium\nnodejs\n");
  set("os-release", "ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n");
  fs::copy(path("../bin/ninja"), path("../bin/node"), fs::copy_options::copy_symlinks);
  CHECK(run("test", {"-R", "engine"}).status == 0);
  CHECK_THAT(calls(), ContainsText("recommends catch2 chromium-browser\n") &&
                          ContainsText("-DRINGSIDE_TESTS=ON") && ContainsText("--target all") &&
                          ContainsText(" -R engine\n"));
  set("failing", "ctest");
  CHECK(run("test").status != 0);
}

TEST_CASE_METHOD(Checkout, "check-release runs every check, and fails if one does") {
  fs::create_directory(path("scripts/release-checks"));
  for (const std::string name : {"first", "second"}) {
    write("scripts/release-checks/" + name, "#!/bin/sh\necho \"${0##*/} $1\"\n[ \"${0##*/}\" = second ]\n");
    fs::permissions(path("scripts/release-checks/" + name), fs::perms::owner_all);
  }
  const Outcome outcome = run("check-release");
  const std::string build = fs::canonical(path("build"));
  CHECK(outcome.out == "first " + build + "\nsecond " + build + "\n");
  CHECK(outcome.status == 1);
  CHECK(run("check-release", {"second"}).status == 0);
}

TEST_CASE_METHOD(Checkout, "lint skips a file that has passed, in any checkout, until it changes") {
  const auto tidies = [&](const std::string& project, int status = 0) {
    CHECK(run("../../" + project + "/scripts/lint", {project + "/engine"}).status == status);
    return calls().find("--quiet") != std::string::npos;
  };
  CHECK(tidies("my project"));
  CHECK_FALSE(tidies("my project"));
  fs::copy(path(""), path("../copy"), fs::copy_options::recursive);
  CHECK_FALSE(tidies("copy"));

  write(GENERATE("engine/rules.cpp", ".clang-tidy"), "changed\n");
  set("failing", "clang-tidy");
  CHECK(tidies("my project", 1));
  CHECK(tidies("my project", 1));
}

}  // namespace
}  // namespace ringside::test
