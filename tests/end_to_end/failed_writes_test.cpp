#include <unistd.h>

#include <filesystem>

#include "tests/end_to_end/match_runs.hpp"

// Every command that writes gives one clear line when it cannot or must not, and damages nothing.
namespace ringside::test {
namespace {

namespace fs = std::filesystem;

const std::string kWon = "000000/010300/030103/000002/002320/102010 s";
const std::string kGame = "123321 213312 a1-a2";

/// Each replaces the file that is named after it.
const std::vector<Words> kReplacers = {
    {"solve", "--position", kWon, "--proof"},
    {"review", "-", "--nodes", "50", "--html"},
    {"standings", "games.jsonl", "--csv"},
    {"standings", "games.jsonl", "--html"},
#ifndef RINGSIDE_SANITIZED
    {"openings", "--setup-rows", "1", "--count", "1", "--nodes", "100", "--book"},
#endif
    {"openings", "--setup-rows", "1", "--csv"},
    {"openings", "--setup-rows", "1", "--html"}};

/// Each makes the file or folder that is named after it.
const std::vector<Words> kMakers = {kRandomMatch + Words{"--games", "2", "--out"},
                                    {"selfplay", "--player", "random", "--games", "1", "--out"},
                                    {"train", "--games", "1", "--nodes", "1", "--dir"},
                                    {"tune", "--games", "2", "--nodes", "1", "--out"},
                                    {"openings", "--study", "--setup-rows", "1", "--out"}};

class Desk {
 public:
  Desk() { answer_of(kRandomMatch + Words{"--games", "2", "--out", folder.file("games.jsonl")}); }

  Outcome run(const Words& wrapper, const Words& arguments) const {
    return run_command(wrapper + ringside_command(arguments), kGame, {.folder = folder.path()});
  }

  std::ptrdiff_t files() const { return std::distance(fs::recursive_directory_iterator(folder.path()), {}); }

  const TempFolder folder;
};

void check_failure(const Outcome& outcome, int status, const std::string& cause) {
  INFO(outcome.err);
  CHECK(outcome.status == status);
  REQUIRE_FALSE(outcome.err.empty());
  CHECK_THAT(lines_of(outcome.err).back(), ContainsText("ringside: cannot ") && ContainsText(cause));
}

/// Past this limit a write fails as it does on a full disk.
const Words kNoRoom = {"sh", "-c", "ulimit -f 0 && exec \"$@\"", "sh"};

TEST_CASE_METHOD(Desk, "on a full disk the old file stays as it was") {
  const Words command = GENERATE(from_range(kReplacers));
  CAPTURE(command);
  const std::string path = folder.write("result", "an earlier result");
  check_failure(run(kNoRoom, command + Words{"result", "--force"}), 1, "result");
  CHECK(read_file(path) == "an earlier result");
  CHECK(files() == 2);
}

TEST_CASE_METHOD(Desk, "on a full disk a long job stops with the cause") {
  const Words command = GENERATE(from_range(kMakers));
  CAPTURE(command);
  check_failure(run(kNoRoom, command + Words{"result"}), 1, "result");
}

TEST_CASE_METHOD(Desk, "a read-only folder is refused") {
  const Words command = GENERATE(from_range(kReplacers), from_range(kMakers));
  CAPTURE(command);
  fs::create_directory(folder.file("closed"));
  fs::permissions(folder.file("closed"), fs::perms::owner_read | fs::perms::owner_exec);
  const Words as_a_user = geteuid() == 0 ? Words{"setpriv", "--bounding-set=-dac_override"} : Words{};
  check_failure(run(as_a_user, command + Words{"closed/result"}), 2, "Permission denied");
  CHECK(files() == 2);
}

TEST_CASE_METHOD(Desk, "an output never replaces a file that the command reads or writes, even by force") {
  const Words match = kRandomMatch + Words{"--games", "2"};
  const auto [command, content] = GENERATE_COPY(table<Words, std::string>(
      {{match + Words{"--out", "new.jsonl", "--book", "mine", "--csv"}, kWon},
       {match + Words{"--book", "mine", "--out"}, kWon},
       {match + Words{"--book", "mine", "--out", "new.jsonl", "--log"}, kWon},
       {match + Words{"--settings", "mine", "--out"}, "{}"},
       {{"selfplay", "--player", "net=mine", "--games", "1", "--out", "new.jsonl", "--html"},
        read_file(source_path("data/networks/gyges.net"))},
       {{"solve", "--net", "mine", "--proof"}, kWon},
       {{"review", "mine", "--html"}, kWon},
       {{"openings", "--csv", "mine", "--html"}, kWon}}));
  CAPTURE(command);
  const std::string path = folder.write("mine", content);
  fs::create_symlink(path, folder.file("link"));
  const Outcome outcome = run({}, command + Words{"link", "--force"});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsText("would replace"));
  CHECK((read_file(path) == content));
}

TEST_CASE_METHOD(Desk, "the file on standard input is not replaced either") {
  const std::string path = folder.write("mine", kGame);
  CHECK(run({"sh", "-c", R"(exec "$@" <mine)", "sh"}, {"review", "-", "--force", "--html", "mine"}).status ==
        2);
  CHECK(read_file(path) == kGame);
}

TEST_CASE_METHOD(Desk, "without force, an output replaces only an empty file or one of its own kind") {
  const Words command = GENERATE(from_range(kReplacers));
  CAPTURE(command);
  const std::string games = read_file(folder.file("games.jsonl"));
  const std::string path = folder.write("result.html", games);
  CHECK(run({}, command + Words{path}).status == 2);
  CHECK(read_file(path) == games);

  folder.write("result.html", "");
  CHECK(run({}, command + Words{path}).status == 0);
  CHECK(run({}, command + Words{path}).status == (command.back() == "--book" ? 2 : 0));  // a book is dear
}

TEST_CASE_METHOD(Desk, "an output that is a stream is added to") {
  const std::string path = folder.write("log", "earlier\n");
  CHECK(run({"sh", "-c", R"(exec "$@" >>log)", "sh"}, {"standings", "games.jsonl", "--csv", "/dev/stdout"})
            .status == 0);
  CHECK(read_file(path).starts_with("earlier\n"));
  CHECK_THAT(read_file(path), ContainsText("name,elo"));
}

TEST_CASE_METHOD(Desk, "output that nobody can take ends the command") {
  const Words command = GENERATE(Words{"moves", "--position", kWon}, Words{"perft", "--depth", "1"},
                                 Words{"analyse", "--nodes", "9"}, Words{"solve", "--position", kWon},
                                 Words{"review", "-", "--nodes", "50"}, Words{"standings", "games.jsonl"},
                                 Words{"openings", "--setup-rows", "1"}, Words{"play"},
                                 Words{"puzzles", "--count", "1", "--plies", "3"});
  // The pipe's only reader has left before the command begins.
  const std::string script = GENERATE(R"(exec > >(:); wait $!; exec "$@")", R"(exec "$@" >/dev/full)");
  CAPTURE(command, script);
  check_failure(run({"bash", "-c", script, "bash"}, command), 1, "write to standard output");
}

}  // namespace
}  // namespace ringside::test
