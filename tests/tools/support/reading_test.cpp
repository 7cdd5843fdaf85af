#include "tests/support/catch.hpp"
#include "tools/support/json.hpp"

namespace ringside {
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

TEST_CASE("text reads the same however it was saved") {
  const std::string bytes =
      GENERATE("Gygès\na1-b2\n"s, "Gygès\r\na1-b2"s, "Gygès\ra1-b2\r"s, "\uFEFFGygès\n\uFEFFa1-b2\n\x1A"s,
               "\n\t Gygès\u00A0\n \n  # note\na1–b2 # why\n\n"s);
  CHECK(entries_of(bytes) == Lines{"Gygès", "a1-b2"});
}

TEST_CASE("text in another encoding is refused at its place, and not guessed at") {
  const std::string line =
      GENERATE("Gyg\xE8s"s, "\xC8\xE2\xE0\xED"s, "\xFF\xFEG\0y\0"s, "G\0y\0"s, "\xC0\x80"s, "\xED\xA0\x80"s);
  CHECK_THROWS_WITH(entries_of("fine\n" + line),
                    ContainsText("notes, line 2") && ContainsText("save it as UTF-8"));
}

TEST_CASE("a line knows its number, its offset and whether it ended") {
  TextReader reader = reader_of("# title\r\n\r\nlast");
  const TextLine line = reader.next_content().value();
  CHECK(line.number == 3);
  CHECK(reader.offset() == 11);
  CHECK_FALSE(line.ended);
  CHECK(reader.place() == "notes, line 3");
  CHECK_FALSE(reader.next_line());
}

TEST_CASE("a file that is too large is refused by name") {
  CHECK_THROWS_WITH(reader_of("one\ntwo\n").rest(7), "notes is larger than the limit of 7 bytes");
  CHECK(reader_of("one\r\ntwo").rest(7) == "one\ntwo");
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

TEST_CASE("a number is the whole of its text, and within its range") {
  CHECK(parse_integer(" +12 ", "n", 0, 12) == 12);
  CHECK(parse_number("1e-2", "t", 0, 1) == Approx(0.01));
  for (const char* text : {"", "13", "-1", "1x", "1 2", "nan", "inf"}) {
    CHECK_THROWS_AS(parse_integer(text, "n", 0, 12), InputError);
    CHECK_THROWS_AS(parse_number(text, "t", 0, 12), InputError);
  }
}

TEST_CASE("a field of the wrong type is refused by name, and a null is not given") {
  const Json json = parse_json(R"({"format": 2, "id": -1, "name": null, "seed": 18446744073709551615})");
  const Fields fields(json, "a game");
  CHECK(fields.integer("seed") == UINT64_MAX);
  CHECK_FALSE(fields.text("name"));
  CHECK_THROWS_WITH(fields.integer("id"), "the field 'id' must be a whole number from 0 up");
  CHECK_THROWS_WITH(fields.check_format(1), ContainsText("reads only format 1"));
}

}  // namespace
}  // namespace ringside
