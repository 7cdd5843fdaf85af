#include <sys/resource.h>
#include <csignal>
#include <filesystem>

#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"
#include "tools/system/files.hpp"
#include "tools/system/job.hpp"

namespace ringside {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using test::read_file;
using test::TempFolder;

/// While it lives, no file can grow past a few bytes.
class FullDisk {
 public:
  FullDisk() {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit small{8, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

std::ptrdiff_t file_count(const TempFolder& folder) {
  return std::distance(fs::directory_iterator(folder.path()), {});
}

TEST_CASE("a replaced file keeps its permissions, and a link to it stays a link") {
  const TempFolder folder;
  const std::string path = folder.write("game", "old");
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(path, folder.file("link"));
  write_file(folder.file("link"), "new");
  CHECK(read_file(path) == "new");
  CHECK(fs::status(path).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
  CHECK(fs::is_symlink(folder.file("link")));
}

TEST_CASE("a write that fails leaves the old file and nothing else") {
  const TempFolder folder;
  const std::string path = folder.write("game", "old");
  const auto write_too_much = [&] {
    const FullDisk full;
    write_file(path, std::string(100, 'x'));
  };
  CHECK_THROWS_WITH(write_too_much(), ContainsText("cannot write"));
  CHECK(read_file(path) == "old");
  CHECK(file_count(folder) == 1);
}

TEST_CASE("a new file never takes the place of another") {
  const TempFolder folder;
  CHECK(write_under_new_name(folder.path(), "game", ".txt", "one") == folder.file("game.txt"));
  CHECK(write_under_new_name(folder.path(), "game", "txt", "two") == folder.file("game-2.txt"));
  CHECK_FALSE(write_new_file(folder.file("game.txt"), "three"));
  CHECK(read_file(folder.file("game.txt")) == "one");
  CHECK(files_in(folder.path(), ".txt") == std::vector{folder.file("game-2.txt"), folder.file("game.txt")});
  CHECK(files_in(folder.file("missing"), ".txt").empty());
}

TEST_CASE("a path can be checked before a long job, which leaves no trace") {
  const TempFolder folder;
  check_writable(folder.file("game"));
  CHECK(file_count(folder) == 0);
  CHECK_THROWS_AS(check_writable(folder.file("missing/game")), InputError);
  CHECK_THROWS_AS(check_writable(folder.path()), InputError);
  CHECK_THROWS_AS(check_writable(""), InputError);
}

TEST_CASE("bytes are read up to a limit") {
  const TempFolder folder;
  const std::string path = folder.write("net", "12345");
  CHECK(read_bytes(path, 5) == "12345");
  CHECK_THROWS_WITH(read_bytes(path, 4), ContainsText("larger than the limit of 4 bytes"));
  CHECK_THROWS_WITH(read_bytes(folder.file("missing"), 4), ContainsText("No such file"));
}

TEST_CASE("a folder has one holder of its lock at a time") {
  const TempFolder folder;
  Descriptor lock = lock_folder(folder.path());
  CHECK_THROWS_WITH(lock_folder(folder.path()), ContainsText("in use"));
  lock = Descriptor();
  CHECK(static_cast<bool>(lock_folder(folder.path())));
}

TEST_CASE("reading goes on after a line that is too long or is not text") {
  const test::TempFolder folder;
  TextReader reader = open_text(folder.write("notes", std::string(100'000, 'x') + "\nx\0y\nfine\n"s), 10);
  CHECK_THROWS_WITH(reader.next_line(),
                    ContainsText("line 1: the line is longer than the limit of 10 bytes"));
  CHECK_THROWS_WITH(reader.next_line(), ContainsText("line 2: the line holds bytes that are not text"));
  CHECK(reader.next_line().value().text == "fine");
}

TEST_CASE("a lock that cannot be taken is an error") {
  CHECK_THROWS_WITH(lock_descriptor(Descriptor(), "games"), ContainsText("cannot lock 'games'"));
}

TEST_CASE("a job goes on only with the settings that it began with") {
  const TempFolder folder;
  JobFolder first(folder.path(), "job.json", 1);
  CHECK_FALSE(first.has_begun());
  first.open({{"seed", 1}}, Json::object());
  first.store("round/1.part", "done");

  JobFolder second(folder.path(), "job.json", 1);
  CHECK_THROWS_WITH(second.open({{"seed", 2}}, {{"seed", 2}}),
                    ContainsText("job.json") && ContainsText("its seed is 1, not 2"));
  second.open({{"seed", 3}}, {{"seed", nullptr}});
  CHECK(second.manifest()["seed"] == 1);
  CHECK(second.has("round/1.part"));
}

}  // namespace
}  // namespace ringside
