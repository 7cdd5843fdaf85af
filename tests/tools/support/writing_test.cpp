#include "engine/text.hpp"
#include "tests/support/catch.hpp"
#include "tools/support/escape.hpp"
#include "tools/support/numbers.hpp"
#include "tools/support/report.hpp"

namespace ringside {
namespace {

TEST_CASE("durations and counts round into the next unit") {
  CHECK(duration_text(0.012) == "12 ms");
  CHECK(duration_text(0.9999) == "1.0 s");
  CHECK(duration_text(59.99) == "1 min 00 s");
  CHECK(duration_text(3599.9) == "1 h 00 min");
  CHECK(count_text(1'002'003) == "1,002,003");
  CHECK(count_text(1, "ply", "plies") == "1 ply");
  CHECK(count_text(0, "move") == "0 moves");
}

TEST_CASE("only a close name is suggested") {
  CHECK(suggestion("Pref", {"perft", "play"}).empty());
  CHECK(suggestion("PERT", {"perft", "play"}) == "; did you mean 'perft'?");
  CHECK(suggestion("x", {}).empty());
}

TEST_CASE("a user's text stays text in pages, spreadsheets and commands") {
  CHECK(escape_html("<a href='x'>\"&") == "&lt;a href=&#39;x&#39;&gt;&quot;&amp;");
  CHECK_THAT(as_html({"<b>", {{.table = {{"<i>"}, {{"<u>"}}}}}}),
             ContainsText("&lt;u&gt;") && !ContainsText("<b>") && !ContainsText("<i>"));
  CHECK(printable("a\x1B[2J\n\u009Bé") == "a?[2J??é");
  CHECK(csv_row({"=1+1", " @x", "-12.5%", "a,\"b\""}) == "'=1+1,' @x,-12.5%,\"a,\"\"b\"\"\"\n");
  CHECK(escape_shell("games/a-1.jsonl") == "games/a-1.jsonl");
  CHECK(escape_shell("it's $HOME") == R"('it'\''s $HOME')");
  CHECK(escape_shell("") == "''");
}

TEST_CASE("columns are aligned by what shows, not by bytes") {
  const TextTable table{{"Game", "Wins"}, {{"Gygès", paint("7", Style::bold)}, {"将棋", "10"}, {"Rushi"}}};
  CHECK(unpainted(as_text(table)) == "Game   Wins\nGygès     7\n将棋     10\nRushi\n");
}

TEST_CASE("one report is drawn as text and as HTML, each with the figures that it can show") {
  const Report report{"Title",
                      {{.title = "Boards",
                        .paragraphs = {paint("lost", Style::red)},
                        .figures = {{"A", "12\n34\n", "<svg/>"}, {"B", "5\n"}, {"C", "", "<hr>"}}},
                       {.title = "Empty"}}};
  CHECK(unpainted(as_text(report)) == "Boards\nlost\n\nA   B\n12  5\n34\n");
  const std::string html = as_html(report);
  CHECK(begins_html_report(html));
  CHECK_THAT(html, ContainsText(R"(<span class="bad">lost</span>)") && ContainsText("<svg/>") &&
                       ContainsText("<hr>"));
  CHECK_THAT(html, !ContainsText("Empty") && !ContainsText(">B<"));
}

}  // namespace
}  // namespace ringside
