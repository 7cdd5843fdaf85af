#include "tools/records/game_file.hpp"

#include <filesystem>

#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"
#include "tools/support/json.hpp"

namespace ringside {
namespace {

const GameRecord kSmallGame{.game = "gyges", .players = {{{"Zoë", "depth=1", "0123", {"id name Z"}}, {"b"}}}};
const std::string kGameLine = json_text(record_json(kSmallGame)) + '\n';

int count_games(GameFileReader& reader) {
  int games = 0;
  while (reader.next()) ++games;
  return games;
}

TEST_CASE("a game's players survive being written and read") {
  CHECK(record_json(parse_record(parse_json(kGameLine))) == record_json(kSmallGame));
  CHECK(parse_record(parse_json(kGameLine)).players[0].says == kSmallGame.players[0].says);
}

TEST_CASE("a damaged tail leaves the games before it, and is set aside whole") {
  const std::string zeros(GENERATE(3, 5 * kMib), '\0');
  const std::string torn = kGameLine.substr(0, kGameLine.find("ë") + 1);
  const int games = GENERATE(0, 2);
  const std::string whole = games == 0 ? "" : kGameLine + kGameLine;
  for (const std::string& tail :
       {torn, torn.substr(0, 20) + '\n', zeros, torn + zeros, torn + '\n' + zeros}) {
    const test::TempFolder folder;
    const std::string path = folder.write("games", whole + tail);
    folder.write("games.damaged", "older\n");
    GameFileReader reader(path);
    CHECK(count_games(reader) == games);
    REQUIRE(reader.damaged_tail());
    const std::string aside = GameFileWriter(path).set_aside(*reader.damaged_tail());
    CHECK(read_bytes(path, kMib) == whole);
    CHECK((read_bytes(aside, 6 * kMib) == "older\n" + tail + (tail.ends_with('\n') ? "" : "\n")));
  }
}

TEST_CASE("other damage, other files and other encodings are refused with the place") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {kGameLine + "{\"format\n" + kGameLine, "line 2: expected one whole game"},
      {kGameLine + std::string(9, '\0') + '\n' + kGameLine, "line 2"},
      {"a shopping list", "line 1"},
      {std::string("\177ELF\0\0", 6), "line 1"},
      {kGameLine + replace_all(kGameLine, "ë", "\xEB"), "line 2: the text is not UTF-8"},
  }));
  GameFileReader reader(TextReader::from_bytes(text, "games"));
  CHECK_THROWS_WITH(count_games(reader), ContainsText(cause));
}

TEST_CASE("a writer overwrites only with its first game, and follows its path to a new file") {
  const test::TempFolder folder;
  const std::string path = folder.write("games", "old");
  GameFileWriter writer(path, true);
  CHECK(read_bytes(path, kMib) == "old");
  writer.append(kSmallGame);
  CHECK(read_bytes(path, kMib) == kGameLine);
  std::filesystem::rename(folder.write("edited", "# no line end"), path);
  writer.append(kSmallGame);
  CHECK(read_bytes(path, kMib) == "# no line end\n" + kGameLine);
  CHECK_THROWS_WITH(GameFileWriter(path), ContainsText("in use"));
}

}  // namespace
}  // namespace ringside
