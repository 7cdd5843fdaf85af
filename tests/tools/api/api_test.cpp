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
    const auto never = [] { return false; };
    return work({never, never, [](const Json&) {}});
  }
  Json poll(Id /*id*/) override { return {}; }
  void cancel(Id /*id*/) override {}
  Json load() override { return {}; }

  Json ask(const std::string& method, const std::string& path, const Json& body = Json::object()) {
    return Json::parse(Api{{.hash_mib = 1}, *this, *this}.answer({method, "/api/" + path, body.dump()}).body);
  }

  std::map<Id, std::string> texts;
};

TEST_CASE_METHOD(MemoryHost, "the API plays a game through any storage and jobs") {
  const std::string game =
      "games/" + ask("POST", "games", {{"game", "rushi"}, {"second_level", 1}})["id"].get<std::string>();
  ask("POST", game + "/move", {{"revision", 0}, {"move", "b1-b2n"}});
  CHECK(ask("POST", game + "/reply", {{"revision", 1}})["plies"] == 2);
  CHECK(ask("POST", game + "/undo", {{"revision", 2}})["moves"].empty());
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

}  // namespace

}  // namespace ringside
