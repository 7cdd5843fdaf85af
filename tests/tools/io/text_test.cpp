#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"
#include "tools/io/escape.hpp"
#include "tools/io/html_report.hpp"
#include "tools/io/json.hpp"
#include "tools/io/text_reader.hpp"

namespace ringside::io {
namespace {

using Lines = std::vector<std::string>;
using namespace std::string_literals;

TextReader reader_of(const std::string& bytes) { return TextReader::from_bytes(bytes, "notes"); }

Lines entries_of(const std::string& bytes) {
  Lines entries;
  TextReader reader = reader_of(bytes);
  while (const auto line = reader.next_entry()) entries.push_back(line->text);
  return entries;
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
    bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
  }
  return bytes;
}

TEST_CASE("text reads the same however it was saved") {
  const std::string bytes =
      GENERATE("Gygès\na1-b2\n"s, "Gygès\r\na1-b2"s, "Gygès\ra1-b2\r"s, "\uFEFFGygès\n\uFEFFa1-b2\n\x1A"s,
               "# caf\xE9\nGyg\xE8s\na1\x96"
               "b2\n"s,
               "\n\t Gygès\u00A0\n \n  # note\na1–b2 # why\n\n"s, utf16(u"\uFEFFGygès\r\na1-b2\r\n", false),
               utf16(u"\uFEFFGygès\na1-b2", true), utf16(u"Gygès\na1-b2", false));
  CHECK(entries_of(bytes) == Lines{"Gygès", "a1-b2"});
}

TEST_CASE("a line knows its number, its offset and whether it ended") {
  TextReader reader = reader_of("# title\r\n\r\nlast");
  const TextLine line = reader.next_content().value();
  CHECK(line.number == 3);
  CHECK(line.offset == 11);
  CHECK_FALSE(line.ended);
  CHECK(reader.place() == "notes, line 3");
  CHECK_FALSE(reader.next_line());
}

TEST_CASE("reading goes on after a line that is too long or is not text") {
  const test::TempFolder folder;
  TextReader reader(folder.write("notes", std::string(100'000, 'x') + "\nx\0y\nfine\n"s), 10);
  CHECK_THROWS_WITH(reader.next_line(),
                    ContainsText("line 1: the line is longer than the limit of 10 bytes"));
  CHECK_THROWS_WITH(reader.next_line(), ContainsText("line 2: the line holds bytes that are not text"));
  CHECK(reader.next_line().value().text == "fine");
}

TEST_CASE("a file that is not text, or is too large, is refused by name") {
  CHECK_THROWS_WITH(entries_of("PK\3\4 a word processor's"), "notes is not a plain text file");
  CHECK_THROWS_WITH(reader_of("one\ntwo\n").rest(7), "notes is larger than the limit of 7 bytes");
  CHECK(reader_of("one\r\ntwo").rest(7) == "one\ntwo");
}

TEST_CASE("any bytes become valid UTF-8") {
  CHECK(to_utf8(utf16(u"\U0001F3B2", false), {2, false}) == "\U0001F3B2");
  CHECK(to_utf8("\x00\xD8"s, {2, false}) == "\uFFFD");
  CHECK(to_utf8("\xC0\x80") == "À€");
  CHECK(printable("a\x1B[2J\n\u009Bé") == "a?[2J??é");
}

TEST_CASE("JSON may have comments, but its strings stay as they are") {
  CHECK(parse_json("# note\n{\"a\":\u00A0–1, \"b\": \"# – \\\"[\"}") == Json{{"a", -1}, {"b", "# – \"["}});
  CHECK(json_text("\xFF") == "\"\uFFFD\"");
}

TEST_CASE("JSON may be fenced, and have a last comma or whole numbers with a point") {
  const Json json =
      parse_json("```json\n// note\n{\"a\": [1.0, 2.00, 3.05, 1.0e2,], \"b\": \"1.0,] //\",\n}\n```");
  CHECK(json.dump() == R"({"a":[1,2,3.05,100.0],"b":"1.0,] //"})");
  CHECK_THROWS_WITH(parse_json("[.0]"), ContainsText("not valid JSON"));
}

TEST_CASE("every kind of comment is skipped in a list") {
  TextReader reader =
      TextReader::from_bytes("```\n// note\nfirst // why\n# note\nsecond # why\n```\n", "list");
  CHECK(reader.next_entry()->text == "first");
  CHECK(reader.next_entry()->text == "second");
  CHECK_FALSE(reader.next_entry());
}

TEST_CASE("bad JSON is refused with its cause and place") {
  CHECK_THROWS_WITH(parse_json("{\"a\": }"), ContainsText("not valid JSON at column 7"));
  CHECK_THROWS_WITH(parse_json("{\n\"a\" 1}"), ContainsText("at line 2"));
  CHECK_THROWS_WITH(parse_json("1e999"), ContainsText("too large"));
}

TEST_CASE("JSON is read up to its limits and no further") {
  const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  CHECK(parse_json(nested(kMaxJsonDepth)).is_array());
  CHECK_THROWS_WITH(parse_json(nested(kMaxJsonDepth + 1)), ContainsText("nested deeper"));

  Json wide;
  while (wide.size() < kMaxJsonKeys) wide[std::to_string(wide.size())] = 0;
  CHECK(parse_json(wide.dump()).size() == kMaxJsonKeys);
  wide["more"] = 0;
  CHECK_THROWS_WITH(parse_json(wide.dump()), ContainsText("fields"));
}

TEST_CASE("a user's text stays text in pages, spreadsheets and commands") {
  CHECK(escape_html("<a href='x'>\"&") == "&lt;a href=&#39;x&#39;&gt;&quot;&amp;");
  CHECK_THAT(html_report("<b>", html_table({"<i>"}, {{"<u>"}})),
             ContainsText("&lt;u&gt;") && !ContainsText("<b>") && !ContainsText("<i>"));
  CHECK(csv_row({"=1+1", " @x", "-12.5%", "a,\"b\""}) == "'=1+1,' @x,-12.5%,\"a,\"\"b\"\"\"\n");
  CHECK(escape_shell("games/a-1.jsonl") == "games/a-1.jsonl");
  CHECK(escape_shell("it's $HOME") == R"('it'\''s $HOME')");
  CHECK(escape_shell("") == "''");
}

}  // namespace
}  // namespace ringside::io
