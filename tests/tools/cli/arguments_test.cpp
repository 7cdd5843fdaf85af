#include "engine/error.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reference_data.hpp"
#include "tools/cli/help.hpp"
#include "tools/cli/positions.hpp"
#include "tools/programs/commands.hpp"
#include "tools/support/text.hpp"
#include "tools/system/machine.hpp"

namespace ringside {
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

TEST_CASE("any 64-bit seed is taken, and a fresh one survives JSON") {
  CHECK(given_seed(parse({"--seed", "18446744073709551615"})) == UINT64_MAX);
  CHECK(fresh_seed() < std::uint64_t{1} << 53);
  CHECK(fresh_seed() != fresh_seed());
}

TEST_CASE("help fits a terminal, but for its examples") {
  for (const Command& command : documented(all_commands())) {
    const std::string help = unpainted(command_help(command));
    for (const std::string& line : test::lines_of(help.substr(0, help.rfind("\nExample")))) {
      INFO(line);
      CHECK(display_width(line) <= kPageWidth);
    }
  }
}

}  // namespace
}  // namespace ringside
