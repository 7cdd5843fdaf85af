#include <filesystem>

#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"
#include "tools/cli/cpu_quota.hpp"
#include "tools/cli/numbers.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/positions.hpp"
#include "tools/cli/program.hpp"

namespace ringside::cli {
namespace {

using Words = std::vector<std::string>;

Arguments parse(const Words& words) {
  const Flags own = {{"player", "SPEC", "", true}, {"puzzle", "[N]", ""}};
  const Flags flags = own + position_flags() + limit_flags("") + search_flags() + json_flag();
  return parse_arguments({.name = "try", .operands = "[FILE]", .flags = flags}, words);
}

TEST_CASE("flags, repeated flags and operands are told apart") {
  const Arguments arguments = parse({"--player", "a", "--json", "games", "--player=b", "--depth", "3"});
  CHECK(arguments.texts("player") == Words{"a", "b"});
  CHECK(arguments.operands() == Words{"games"});
  CHECK(arguments.has("json"));
  CHECK(arguments.integer("depth", 1, 9) == 3);
  CHECK_FALSE(arguments.text("time"));
}

TEST_CASE("a value in brackets may be left out") {
  CHECK(parse({"--puzzle", "3"}).text("puzzle") == "3");
  CHECK(parse({"--puzzle=3"}).text("puzzle") == "3");
  const Arguments bare = parse({"--puzzle", "--json"});
  CHECK((bare.has("puzzle") && bare.has("json")));
  CHECK_FALSE(bare.text("puzzle"));
}

TEST_CASE("a flag is neither abbreviated nor taken for a value") {
  CHECK_THROWS_WITH(parse({"--pos", "x"}), ContainsText("did you mean '--position'?"));
  CHECK_THROWS_WITH(parse({"--position", "--json"}), ContainsText("needs a value"));
}

TEST_CASE("a default gives way to what was typed") {
  Arguments arguments = parse({"--depth", "3"});
  arguments.set_default("depth", {"5"});
  arguments.set_default("nodes", {"7"});
  CHECK(arguments.text("depth") == "3");
  CHECK(arguments.text("nodes") == "7");
}

TEST_CASE("the default time holds only when no limit is given") {
  CHECK(read_limits(parse({}), 5).seconds == 5);
  CHECK_FALSE(read_limits(parse({"--nodes", "10"}), 5).seconds);
}

TEST_CASE("the game is that of the position unless it is named") {
  const std::string rushi = "NCXXCN/....../....../....../scxxcs b Aa - 0";
  CHECK(read_state(parse({})).game() == "gyges");
  CHECK(read_state(parse({"--position", rushi})).game() == "rushi");
  CHECK_THROWS_AS(read_state(parse({"--position", rushi, "--game", "gyges"})), InputError);
}

TEST_CASE("a number is the whole of its text, and within its range") {
  CHECK(parse_integer(" +12 ", "n", 0, 12) == 12);
  CHECK(parse_number("1e-2", "t", 0, 1) == Approx(0.01));
  for (const char* text : {"", "13", "-1", "1x", "1 2", "nan", "inf"}) {
    CHECK_THROWS_AS(parse_integer(text, "n", 0, 12), InputError);
    CHECK_THROWS_AS(parse_number(text, "t", 0, 12), InputError);
  }
}

TEST_CASE("any 64-bit seed is taken, and a fresh one survives JSON") {
  CHECK(given_seed(parse({"--seed", "18446744073709551615"})) == UINT64_MAX);
  CHECK(fresh_seed() < std::uint64_t{1} << 53);
  CHECK(fresh_seed() != fresh_seed());
}

TEST_CASE("the CPU quota is the least of the enclosing control groups, rounded up") {
  const test::TempFolder root;
  for (const char* folder : {"proc/self", "sys/fs/cgroup/outer/inner", "sys/fs/cgroup/cpu,cpuacct"}) {
    std::filesystem::create_directories(root.file(folder));
  }
  root.write("proc/self/cgroup", "0::/outer/inner\n");
  root.write("sys/fs/cgroup/outer/inner/cpu.max", "max 100000\n");
  CHECK_FALSE(cpu_quota(root.path()));
  root.write("sys/fs/cgroup/outer/cpu.max", "250000 100000\n");
  CHECK(cpu_quota(root.path()) == 3);

  root.write("proc/self/cgroup", "5:memory:/outer\n4:cpu,cpuacct:/\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  CHECK(cpu_quota(root.path()) == 1);
}

}  // namespace
}  // namespace ringside::cli
