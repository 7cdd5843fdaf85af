#include <map>

#include "tests/support/catch.hpp"
#include "tools/api/api.hpp"

namespace ringside {
namespace {

/// A host without files or threads.
struct MemoryHost : Storage, Jobs {
  std::vector<Id> ids() const override {
    std::vector<Id> all;
    all.reserve(texts.size());
    for (const auto& [id, text] : texts) all.push_back(id);
    return all;
  }
  std::optional<std::string> read(Id id) const override {
    return texts.contains(id) ? std::optional(texts.at(id)) : std::nullopt;
  }
  void write(Id id, const std::string& text) override { texts[id] = text; }
  bool remove(Id id) override { return texts.erase(id) > 0; }
  void exclusively(const std::function<void()>& action) override { action(); }

  Json start(Work work) override {
    return work({[this] { return reports_left <= 0; }, [] { return false; },
                 [this](const Json&) { --reports_left; }});
  }
  Json poll(Id /*id*/) override { return {}; }
  void cancel(Id /*id*/) override {}
  Json load() override { return {}; }

  Json ask(const std::string& method, const std::string& path, const Json& body = Json::object()) {
    return Json::parse(Api{settings, *this, *this}.answer({method, "/api/" + path, body.dump()}).body);
  }

  std::map<Id, std::string> texts;
  ApiSettings settings{.hash_mib = 1};
  int reports_left = 1000;  ///< until a job is stopped
};

TEST_CASE_METHOD(MemoryHost, "the API plays a game through any storage and jobs") {
  const std::string game =
      "games/" + ask("POST", "games", {{"game", "rushi"}, {"second_level", 1}})["id"].get<std::string>();
  ask("POST", game + "/move", {{"revision", 0}, {"move", "b1-b2n"}});
  CHECK(ask("POST", game + "/reply", {{"revision", 1}})["plies"] == 2);
  CHECK(ask("POST", game + "/undo", {{"revision", 2}})["moves"].empty());
}

const std::string kStudyPath = "studies/00000000000000ab";

Json sample_study() {
  return Json::parse(R"({"revision": 0, "game": "rushi", "name": "Arrows", "first": "A", "nodes": [
    {"comment": "start"}, {"parent": 0, "move": "B1-B2N"},
    {"parent": 1, "move": "b5-b4s", "ending": {"result": "0-1", "reason": "resignation"}},
    {"parent": 2, "move": "a1-a2"}, {"parent": 0, "move": "f1-f2w", "comment": "side"}]})");
}

TEST_CASE_METHOD(MemoryHost, "a study is stored as a game file of its main line, and read back whole") {
  REQUIRE(ask("POST", kStudyPath, sample_study())["revision"] == 1);
  const Json study = ask("GET", kStudyPath);
  CHECK(study["nodes"][1]["move"] == "b1-b2n");
  CHECK(study["nodes"][4]["comment"] == "side");
  const Json read = ask("POST", "read", {{"text", texts.begin()->second}});
  CHECK(read["moves"] == Json::array({"b1-b2n", "b5-b4s"}));
  CHECK(read["ending"]["result"] == "0-1");
  for (const char* field : {"nodes", "name", "first", "position"})
    CHECK(read["study"][field] == study[field]);
  CHECK(ask("GET", "studies")["studies"].size() == 1);
  CHECK(ask("GET", "games")["games"].empty());
}

TEST_CASE_METHOD(MemoryHost, "a study is replaced only by a sound one of its revision") {
  ask("POST", kStudyPath, sample_study());
  const auto before = texts;
  const auto [field, value, cause] = GENERATE(table<std::string, std::string, std::string>(
      {{"/revision", "0", "has changed"},
       {"/nodes/4/move", R"("a1-a5")", "node 4"},
       {"/nodes/4/move", R"("b1-b2n")", "already"},
       {"/nodes/2/parent", "3", "parent"},
       {"/nodes/1/review", R"({"judgement": "fine"})", "judgement"},
       {"/nodes", "[]", "nodes"}}));
  Json study = sample_study();
  study["revision"] = 1;
  study[Json::json_pointer(field)] = Json::parse(value);
  CHECK_THAT(ask("POST", kStudyPath, study).value("error", ""), ContainsText(cause));
  CHECK(texts == before);
}

TEST_CASE_METHOD(MemoryHost, "a study cannot replace a game, and one of a later format is kept") {
  const std::string id = ask("POST", "games")["id"];
  CHECK(ask("POST", "studies/" + id, sample_study()).contains("error"));
  CHECK(ask("DELETE", "studies/" + id).contains("error"));
  write(Id{0xab}, R"({"format": 1, "moves": [], "study": {"format": 2}})");
  CHECK(ask("GET", "studies")["damaged"].size() == 1);
  CHECK_THAT(ask("POST", kStudyPath, sample_study()).value("error", ""), ContainsText("format"));
}

TEST_CASE_METHOD(MemoryHost, "the list of games goes on after a hundred") {
  for (int game = 0; game < 102; ++game) ask("POST", "games", {{"game", "rushi"}});
  CHECK(ask("GET", "games")["more"] == true);
  CHECK(ask("GET", "games/from/100")["games"].size() == 2);
  CHECK(ask("GET", "games/from/2")["more"] == false);
}

TEST_CASE_METHOD(MemoryHost, "the players of a finished game stay") {
  const std::string game = "games/" + ask("POST", "games")["id"].get<std::string>();
  ask("POST", game + "/resign", {{"revision", 0}});
  CHECK(ask("POST", game + "/players", {{"revision", 1}, {"first_level", 3}})["error"] == "the game is over");
}

TEST_CASE_METHOD(MemoryHost, "a threat is one that some reply allows") {
  CHECK(ask("POST", "scene", {{"position", "C...../.XCXCC/....../cx.xcc/c..... g Cc - 99"}})
            .at("threat")
            .is_null());
}

TEST_CASE_METHOD(MemoryHost, "a pasted game may state its variant") {
  const Json scene =
      ask("POST", "read", {{"text", "[Variant \"setup-rows=2 allow-null-moves\"] 321123 321123"}});
  CHECK(scene["setup_rows"] == 2);
  CHECK(scene["allow_null_moves"] == true);
}

TEST_CASE_METHOD(MemoryHost, "a review that is cut short has the last moves, and no error") {
  const Json moves = GENERATE(Json::array({"321123", "321123", "c1-e3", "c6xd6-a4"}),
                              Json::array({"b1-b2n", "b5-b4s", "a1-a2"}));
  const Json line = {
      {"game", moves[0] == "321123" ? "gyges" : "rushi"}, {"moves", moves}, {"seconds", 0.001}};
  SECTION("by the most time that a job takes") { settings.max_seconds = 1e-9; }
  SECTION("after some moves") { reports_left = 2; }
  const Json review = ask("POST", "review", line);
  REQUIRE(review.value("error", "").empty());
  CHECK(review["complete"] == false);
  CHECK(review["moves"].empty() == (reports_left > 0));
  std::size_t ply = moves.size() - review["moves"].size();
  for (const Json& move : review["moves"]) {
    CHECK(move["move"] == moves[ply++]);
    CHECK(move["better"]["move"] == move["best"]);
  }
}

TEST_CASE_METHOD(MemoryHost, "the explorer counts the stored games, and searches only if it may") {
  const Json book = ask("POST", "explore", {{"setup_rows", 1}, {"search", false}});
  const std::string best = book["moves"][0]["move"];
  CHECK(book["moves"][0]["games"] == 0);
  ask("POST", "games", {{"text", best.substr(0, 6) + " 321123 1-0"}});
  texts[static_cast<Id>(1)] = "damaged";
  CHECK(ask("POST", "explore", {{"setup_rows", 1}})["moves"][0]["record"]["wins"] == 1);

  Json line = {{"position", "021123/000000/300000/000000/000000/321123 n"}, {"top", 1}, {"seconds", 0.01}};
  CHECK(ask("POST", "explore", line)["moves"][0]["proven"]["win_in"] == 1);
  line["search"] = false;
  CHECK(ask("POST", "explore", line)["moves"].empty());
}

TEST_CASE_METHOD(MemoryHost, "a damaged game is listed with the cause, and can be deleted") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>(
      {{"{ damaged", "JSON"},
       {"", "game 00"},
       {R"({"format": 1, "moves": ["321123", "321123", "a1-a6"]})", "move 3"}}));
  write(Id{7}, text);
  const Json list = ask("GET", "games");
  CHECK(list["games"].empty());
  REQUIRE(list["damaged"].size() == 1);
  CHECK_THAT(list["damaged"][0]["error"].get<std::string>(), ContainsText(cause));
  ask("DELETE", "games/" + list["damaged"][0]["id"].get<std::string>());
  CHECK(texts.empty());
}

TEST_CASE_METHOD(MemoryHost,
                 "a pasted list's comments and sidelines are in its study, and it can still be played") {
  const Json body = {{"text", "b1-b2n {good} (f1-f2w) b5-b4s"}};
  const Json nodes = ask("POST", "read", body)["study"]["nodes"];
  CHECK(nodes[1]["comment"] == "good");
  CHECK(nodes[3] == Json{{"parent", 0}, {"move", "f1-f2w"}});
  ask("POST", "games", body);
  CHECK(ask("GET", "games")["games"].size() == 1);
}

}  // namespace

}  // namespace ringside
