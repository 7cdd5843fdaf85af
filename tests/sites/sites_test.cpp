#include "engine/text.hpp"
#include "tests/sites/site_writers.hpp"
#include "tests/support/catch.hpp"
#include "tools/records/game_source.hpp"

namespace ringside {
namespace {

constexpr std::size_t kSiteGames = 300;
constexpr const char* kChess = R"({"header":{"game":{"name":"Chess"}},"moves":[["e4"]]})";

GameSource source_of(const std::string& text) { return GameSource(TextReader::from_bytes(text, "export")); }

std::vector<GameRecord> site_games(bool may_end_on_own_start, std::size_t count = kSiteGames) {
  Random random(5);
  std::vector<GameRecord> games(count);
  for (GameRecord& game : games) game = reference::random_site_game(random, may_end_on_own_start);
  return games;
}

void check_read_back(const std::string& text, const std::vector<GameRecord>& games, bool has_header) {
  GameSource source = source_of(text);
  for (std::size_t id = 0; id < games.size(); ++id) {
    const std::optional<GameRecord> read = source.next();
    REQUIRE(skipped_json(source.skipped()).dump() == "[]");
    REQUIRE(read.value().moves == games[id].moves);
    CHECK(read->id == id);
    CHECK(read->ending == (has_header ? games[id].ending : games[id].replay().ending()));
    if (!has_header) continue;
    CHECK(read->date == games[id].date);
    CHECK(read->players[0].name == games[id].players[0].name);
    CHECK(read->players[1].name == games[id].players[1].name);
  }
  CHECK_FALSE(source.next());
}

TEST_CASE("the games that the site tests write have both kinds of null move, and every ending") {
  std::map<std::string, int> seen;
  for (const GameRecord& game : site_games(true)) {
    ++seen[std::string(reason_text(game.ending->reason)) + std::string(result_text(game.ending->result))];
    GameState state(game.game, game.variant);
    for (const std::string& move : game.moves) {
      const std::string board = state.position()->substr(0, 41);
      state.play(move);
      if (state.position().value_or("").starts_with(board))
        ++seen[move[2] == 'x' ? "null punch" : "null move"];
    }
  }
  for (const char* kind : {"goal1-0", "goal0-1", "resignation0-1", "time1-0", "null punch", "null move"}) {
    CHECK(seen[kind] > 0);
  }
}

TEST_CASE("games in Abstract Play's form read back the same") {
  const auto games = site_games(true);
  std::vector<std::string> items;
  items.reserve(games.size());
  for (const GameRecord& game : games)
    items.push_back(reference::as_abstract_play(game, items.size() % 2 == 0));
  const std::string download = "[" + join(items, ",") + "]";
  check_read_back(download, games, true);
  check_read_back(Json::parse(download).dump(2), games, true);
  check_read_back(replace_all(join(items, "\r\n"), "T09:", " 09:"), games, true);
}

TEST_CASE("games in Boardspace's form read back the same") {
  const auto games = site_games(false);
  Random random(1);
  std::string text;
  for (const GameRecord& game : games) text += reference::as_boardspace(game, random.chance(0.3), random);
  check_read_back(text, games, true);
  check_read_back(replace_all(replace_all(text, "Dropb", "dropb"), "\n", ""), games, true);
}

TEST_CASE("games in gyges-online's form read back the same, whoever moves first") {
  const auto games = site_games(true);
  const std::string gap = GENERATE(as<std::string>(), "\n", "", " ", "\r\n\r\n", "\t");
  Random random(1);
  std::string text;
  for (const GameRecord& game : games) text += reference::as_gyges_online(game, random.chance(0.5), gap);
  check_read_back(text, games, false);
}

// These squares were worked out by hand, so the readers and the writers above cannot share a mistake.
TEST_CASE("each site's squares are mapped to ours") {
  const std::string text = GENERATE(
      as<std::string>(),
      R"j([{"header":{"game":{"name":"Gyges"},"players":[{"result":1},{"result":0}]},"moves":[["3c2,1d2,2f2,2a2,3e2,1b2",)j"
      R"j("1a7,3b7,2c7,2d7,3e7,1f7"],["e2-d2-c2-b2-a2-b3","b7-c7(d4)"],["resign",null]]}])j",
      "(;GM[Gyges];P0[0 Start P0];P0[1 OnBoard F 2 F 6];P0[2 OnBoard F 0 E 6];P0[3 OnBoard F 4 D 6]"
      ";P0[4 OnBoard F 1 C 6];P0[5 OnBoard F 5 B 6];P0[6 OnBoard F 3 A 6];P0[7 Done]"
      ";P1[8 OnBoard S 0 F 1];P1[9 OnBoard S 4 E 1];P1[10 OnBoard S 2 D 1];P1[11 OnBoard S 3 C 1]"
      ";P1[12 OnBoard S 5 B 1];P1[13 OnBoard S 1 A 1];P1[14 Done];P0[15 Move B 6 E 5];P0[16 Done]"
      ";P1[17 Move E 1 D 1];P1[18 Dropb_R C 4](;P1[19 Done])(;P1[19 Edit]))",
      "1. P1 set 213132 1s 2. P2 set 132231 1s 3. P1 e1 → b2 1s 4. P2 b6 × c6 → d3 1s",
      "1. P1 set 132231 1s 2. P2 set 231312 1s 3. P2 b6 → e5 1s 4. P1 e1 × d1 → c4 1s");
  CHECK(join(read_pasted_game(text).moves, " ") == "213132 132231 e1-b2 b6xc6-d3");
}

TEST_CASE("Abstract Play's header gives the winner, a draw, or no result") {
  const auto ended = [](const std::string& south, const std::string& north, const std::string& word) {
    return read_pasted_game(R"({"header":{"game":{"name":"Gyges"},"players":[{"result":)" + south +
                            R"(},{"result":)" + north + R"(}]},"moves":[[")" + word + R"("]]})");
  };
  CHECK(ended("1", "0", "resign").ending == Ending{Result::first_wins, Reason::resignation});
  CHECK(ended("1", "1", "draw").ending.value().result == Result::draw);
  CHECK_FALSE(ended("0", "0", "abandoned").ending);
}

TEST_CASE("a bad game and a game of another kind are named, and do not cost the others") {
  const GameRecord game = site_games(false, 1).front();
  Random random(1);
  const std::string json = reference::as_abstract_play(game, false);
  const std::string sgf = reference::as_boardspace(game, false, random);
  const auto [text, cause] = GENERATE_COPY(table<std::string, std::string>(
      {{"[" + (kChess + ("," + replace_all(json, "a2", "a9"))) + "," + json + "]",
        "game 2 of 3: move 1: 'a9'"},
       {"[" + (kChess + ("," + replace_all(json, "\"moves\":", "\"moves\""))) + "," + json + "]",
        "not valid JSON"},
       {"(;GM[Yinsh];P0[0 Place A 2])" + sgf.substr(0, sgf.find("; P1")) + sgf,
        "game 2 of 3: it is cut short"},
       {"(;GM[Yinsh])\n" + replace_all(sgf, "Start P0", "Edit") + sgf,
        "game 2 of 3: line 8: '0 Edit' rearranges"}}));
  GameSource source = source_of(text);
  CHECK(source.next().value().moves == game.moves);
  REQUIRE(source.skipped().size() == 2);
  CHECK(source.skipped()[0].other_kind);
  CHECK(source.skipped()[1].index == 1);
  CHECK_THAT(source.skipped()[1].error, ContainsText(cause));
  CHECK(read_pasted_game(text, {.id = 0}).moves == game.moves);
}

TEST_CASE("a bad line of a game file does not cost the next") {
  const std::string line = record_json(site_games(true, 1).front()).dump() + "\n";
  GameSource source = source_of(line + line.substr(0, 30) + "\n" + line + "\xFF\n" + line);
  int games = 0;
  while (source.next()) ++games;
  CHECK(games == 3);
  REQUIRE(source.skipped().size() == 2);
  CHECK_THAT(source.skipped()[1].error, ContainsText("line 4"));
}

TEST_CASE("what is wrong with an export is named") {
  const std::string start = "1. P1 set 213132 1s 2. P2 set 132231 1s ";
  const auto [text, message] = GENERATE_COPY(table<std::string, std::string>(
      {{start + "4. P2 b6 → b5 1s", "move 3: expected the number of the next move"},
       {start + "3. P1 e1 → b2 1s 4. P1 a1 → a2", "move 4: it is the other player's turn"},
       {start + "3. P1 e1 → b9", "move 3: expected a square"},
       {start + "3. P1 e1 → b2 1s 4. P2", "move 4: expected a square"},
       {std::string("[") + kChess + "]", "no game in it"},
       {"[]", "no game in it"},
       {"(;GM[Gyges]\n\x1b[31mP0[id \"Ann\"]\x1b[0m\n;P0[0 Start P0])", "colour codes"},
       {std::string("[") + kChess + ",", "cut short"},
       {R"([{"header":)" + std::string(100, '['), "nested deeper"},
       {std::string("[") + kChess + replace_all(std::string(100'000, '.'), ".", ",{}") + "]",
        "limit of 100,000 games"}}));
  CHECK_THROWS_WITH(read_pasted_game(text), ContainsText(message));
}

}  // namespace
}  // namespace ringside
