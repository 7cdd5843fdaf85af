#include <fmt/core.h>

#include "engine/text.hpp"
#include "tests/support/catch.hpp"
#include "tools/records/pasted_game.hpp"
#include "tools/records/study.hpp"

namespace ringside {
namespace {

/// "3: COMMENT | SIDELINE" for each position that has any.
std::string remarks_text(const GameRecord& record) {
  std::vector<std::string> lines;
  for (const auto& [after, comment, sidelines] : remarks_of(record)) {
    lines.push_back(fmt::format("{}: {}", after, comment));
    for (const std::string& sideline : sidelines) lines.back() += "| " + sideline;
  }
  return join(lines, "\n");
}

TEST_CASE("a pasted game keeps its comments and sidelines, also when it is saved and loaded") {
  const auto [text, remarks] = GENERATE(table<std::string, std::string>(
      {{"123321 213312 11-21 66-55", ""},
       {"{first} 123321 {a} 213312 {b} {c}\r\n11-21 {two\r\nlines} 66-55",
        "0: first\n1: a\n2: b\nc\n3: two lines"},
       {"123321 # one\n213312 // two\n11-21 ; three, or so\n66-55 oh dear, a slip!\n0-1\nWell played.",
        "1: one\n2: two\n3: three, or so\n4: oh dear, a slip!\nWell played."},
       {"1. 123321 213312 2. 11 - 21 (2. 12-32 {calm} 66-55 (2... 61-52)) 66-55",
        "2: | b1-b3 {calm} f6-e5 (a6-b5)"},
       {"123321 213312 11-21 (61-52) 66-55", "3: | a6-b5"},
       {"123321 213312 11-21 (11-21 61-52 is worse) 66-55", "3: | a6-b5 {is worse}"},
       {"123321 213312 11-21 (12-32 11-66) 66-55 (better was 61-52)", "3: 12-32 11-66\n4: better was 61-52"},
       {"123321 213312 11-21 (66-55)", "3: 66-55"},
       {"123321 213312 11-21 (66-55) 1-0", "3: | f6-e5"},
       {"b1-b2n (f1-f2w) {slow} b5-b4s", "0: | f1-f2w\n1: slow"}}));
  INFO(text);
  const GameRecord record = read_pasted_game(text);
  CHECK(remarks_text(record) == remarks);
  CHECK((record.study == nullptr) == remarks.empty());
  CHECK(record_json(read_pasted_game(json_text(record_json(record)))) == record_json(record));
  if (!record.study) return;
  const GameRecord main = record.study->main_line(GameState(record.game, record.variant));
  CHECK((main.moves == record.moves && main.ending == record.ending));
}

TEST_CASE("sidelines that are nested too deeply stay text") {
  const std::string text =
      "b1-b2n " + replace_all(std::string(40, '.'), ".", "(f1-f2w ") + std::string(40, ')');
  CHECK_THAT(remarks_text(read_pasted_game(text)), ContainsText("f1-f2w {f1-f2w (f1-f2w"));
}

TEST_CASE("a game that goes another way keeps its old moves as a sideline") {
  GameRecord record = read_pasted_game("123321 213312 11-21 {quiet} 66-55 0-1");
  record.moves = {"123321", "213312", "b1-b3"};
  CHECK(remarks_text(record) == "2: | a1-a2 {quiet} f6-e5");
}

TEST_CASE("an illegal sideline in a saved game is named") {
  const std::string saved = json_text(record_json(read_pasted_game("b1-b2n (f1-f2w)")));
  CHECK_THROWS_WITH(read_pasted_game(replace_all(saved, "f1-f2w", "f1-f5")),
                    ContainsText("node 2 of the study"));
}

}  // namespace
}  // namespace ringside
