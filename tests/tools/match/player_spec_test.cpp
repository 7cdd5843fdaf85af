#include "tools/match/players/player_spec.hpp"

#include "tests/support/catch.hpp"

namespace ringside {
namespace {

TEST_CASE("a spec gives every key its value, whatever the spaces and letter case") {
  const PlayerSpec spec = parse_player_spec(
      " Name = Ann , MCTS, level=3,time=0.5,depth=4,nodes=900,clock=10+0.1,threads=2,hash=8,net=hand,"
      "command=/my engines/x,arg=-v,arg=,dir=/tmp,option.maxPly=7,timeout=2,restart=no,");
  CHECK(spec.name == "Ann");
  CHECK(player_settings(spec) ==
        "command=/my engines/x,arg=-v,arg=,dir=/tmp,algorithm=mcts,level=3,time=0.5,depth=4,nodes=900,"
        "clock=10+0.1,threads=2,hash=8,net=hand,option.maxPly=7,timeout=2,restart=no");
}

TEST_CASE("commas, equals signs and backslashes in a value survive being written and read") {
  const std::string value =
      GENERATE(as<std::string>(), "a,b", "--set=1,2", "ends\\", "a\\,b", ",", "C:\\x y");
  const PlayerSpec spec = parse_player_spec(player_settings({.command = "x", .arguments = {value, "last"}}));
  CHECK(spec.arguments == std::vector<std::string>{value, "last"});
}

TEST_CASE("a bad spec is refused with the key at fault") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"speed=3", "unknown key 'speed'"},
      {"fast", "'fast' is not key=value"},
      {"depth=2,Depth=3", "given twice"},
      {"depth=", "'depth' has no value"},
      {"name=caf\xE9", "UTF-8"},
      {"level=11", "level must be"},
      {"time=nan", "time must be"},
      {"nodes=1e99", "nodes must be"},
      {"clock=10+", "the increment"},
      {"algorithm=magic", "alphabeta, mcts or random"},
      {"arg=ugi", "need command="},
      {"command=x,option.=1", "needs a name"},
      {"command=x,option.a=1\nquit", "line break"},
      {"command=x,restart=maybe", "yes or no"},
  }));
  CHECK_THROWS_WITH(parse_player_spec(text), ContainsText(cause));
}

TEST_CASE("a player takes a tenth of a second only if nothing else limits it") {
  const auto seconds = [](std::string_view spec, const Turn& turn = {}) {
    return player_limits(parse_player_spec(spec), turn).seconds;
  };
  CHECK(seconds("mcts") == kDefaultMoveSeconds);
  CHECK(seconds("level=10") == kDefaultMoveSeconds);
  CHECK_FALSE(seconds("level=3"));
  CHECK_FALSE(seconds("nodes=5"));
  CHECK_FALSE(seconds("mcts", {.clock = Clock{5, 0}}));
}

TEST_CASE("every built-in player gives legal moves in both games, the same for one seed") {
  const std::string game = GENERATE(as<std::string>(), "gyges", "rushi");
  const std::string spec = GENERATE(as<std::string>(), "random", "nodes=50,hash=1", "mcts,nodes=50,hash=1");
  const auto player = make_player(parse_player_spec(spec), game);
  const auto moves = [&] {
    GameState state(game, {});
    player->new_game(7);
    while (!state.ending() && state.plies() < 6) state.play(player->choose(state, {}).move);
    return state.moves();
  };
  CHECK(moves() == moves());
}

}  // namespace
}  // namespace ringside
