#include <csignal>
#include <filesystem>
#include <future>
#include <set>

#include "tests/end_to_end/served.hpp"
#include "tests/support/catch.hpp"

namespace ringside::test {
namespace {

using nlohmann::json;

const json kClassic = json::array({"321123", "321123"});

void check_refused(const Reply& reply, int status, const std::string& reason) {
  INFO(reply.body);
  CHECK(reply.status == status);
  CHECK_THAT(reply.json()["error"].get<std::string>(), ContainsText(reason));
}

std::string path_of(const json& game) { return "/api/games/" + game["id"].get<std::string>(); }

TEST_CASE("the page is built in, and may load nothing from elsewhere") {
  Served server;
  const Reply page = server.ask("GET /");
  CHECK_THAT(page.body, ContainsText("<title>Ringside</title>"));
  CHECK_THAT(page.headers, ContainsText("default-src 'self'"));
  CHECK_THAT(server.ask("GET /board/board.js").headers, ContainsText("text/javascript"));
  server.process.signal(SIGINT);
  CHECK(server.process.finish().status == 130);
}

TEST_CASE("a port in use gets a clear message") {
  const Served server;
  const Outcome second = run_ringside({"serve", "--port", std::to_string(server.port)});
  CHECK(second.status == 1);
  CHECK_THAT(second.err, ContainsText(fmt::format("port {} is in use", server.port)));
}

TEST_CASE("a foreign Host or Origin is refused, and changes nothing") {
  const Served server;
  const std::string own = Served::kPlainHeaders;
  check_refused(server.ask("GET /", "", "Host: other.example\r\n"), 403, "other.example");
  check_refused(server.ask("POST /api/games", "{}", own + "Origin: http://other.example\r\n"), 403,
                "other.example");
  check_refused(server.ask("POST /api/games", "{}", "Host: localhost\r\nContent-Type: text/plain\r\n"), 415,
                "application/json");
  CHECK(server.ask("GET /api/games").json()["games"].empty());
  CHECK(server.ask("POST /api/games", "{}", own + "Origin: http://localhost\r\n").status == 200);
}

TEST_CASE("a bad request gets a 4xx with a reason") {
  const Served server;
  const std::vector<std::tuple<std::string, std::string, int, std::string>> cases = {
      {"GET /missing.js", "", 404, "missing.js"},
      {"GET /api/games/0123456789abcdef", "", 404, "no game"},
      {"GET /api/jobs/0123456789abcdef", "", 404, "no such job"},
      {"GET /api/puzzles/chess", "", 400, "chess"},
      {"GET /api/scene", "", 405, "GET"},
      {"PUT /api/games", "{}", 405, "PUT"},
      {"POST /api/scene", "{", 400, "not valid JSON"},
      {"POST /api/scene", "[]", 400, "object"},
      {"POST /api/scene", std::string(10'000, '['), 400, "nested"},
      {"POST /api/scene", R"({"moves": [1]})", 400, "'moves'"},
      {"POST /api/scene", R"({"position": "123"})", 400, "not a Gygès position"},
      {"POST /api/scene", R"({"moves": ["321123", "321123", "a1-a6"]})", 400, "move 3"},
      {"POST /api/scene", json{{"moves", std::vector<std::string>(1001)}}.dump(), 400, "at most 1000"},
      {"POST /api/games", R"({"first_level": 11})", 400, "'first_level'"},
      {"POST /api/analysis", R"({"seconds": -1})", 400, "'seconds'"},
      {"POST /api/bounces", R"({"moves": ["321123", "321123"], "stops": ["a6"]})", 400, "may not be played"},
      {"POST /api/setups/report", R"({"setup": "111111"})", 400, "two rings of each size"},
      {"POST /api/read", std::string((1 << 20) + 1, ' '), 413, "1 MiB"}};
  for (const auto& [line, body, status, reason] : cases)
    check_refused(server.ask(line, body), status, reason);
  check_refused(server.send("nonsense\r\n\r\n"), 400, "malformed");
  const std::string chunk = "100001\r\n" + std::string(0x100001, ' ');
  check_refused(server.send(fmt::format("POST /api/read HTTP/1.1\r\n{}Transfer-Encoding: chunked\r\n\r\n{}",
                                        Served::kPlainHeaders, chunk)),
                413, "1 MiB");
}

TEST_CASE("no request names a file, nor a program to run") {
  const TempFolder state;
  const Served server({}, {.environment = {{"XDG_STATE_HOME", state.path()}}});
  const std::string secret = state.write("ringside/secret.jsonl", R"({"format": 1, "moves": []})");
  for (const std::string& path : {secret, "/.." + secret, std::string("/api/games/..%2Fsecret")}) {
    CHECK(server.ask("GET " + path).status == 404);
    CHECK(server.ask("DELETE " + path).status == 404);
  }
  CHECK(server.ask("POST /api/read", json{{"text", secret}}.dump()).status == 400);

  const std::string settings = "level=1,command=touch,arg=" + state.file("ran") + ",net=" + secret;
  const json record = {{"format", 1}, {"moves", kClassic}, {"first_settings", settings}};
  CHECK(server.act(server.post("games", {{"text", record.dump()}}), "reply")["plies"] == 3);
  CHECK_FALSE(std::filesystem::exists(state.file("ran")));
  CHECK(std::filesystem::exists(secret));
}

TEST_CASE("games outlive the server, as game files, and a stale move gets 409") {
  const TempFolder state;
  const Launch launch{.environment = {{"XDG_STATE_HOME", state.path()}}};
  json game;
  {
    const Served first({}, launch);
    game = first.act(first.post("games", {{"moves", kClassic}}), "move", {{"move", "13-35"}});
  }
  state.write("ringside/browser/0123456789abcdef.jsonl", "{ damaged");
  const Served second({}, launch);
  CHECK(second.ask("GET " + path_of(game)).json() == game);
  CHECK(second.ask("GET /api/games").json()["games"].size() == 1);
  CHECK(second.ask("GET /api/games").json()["damaged"][0]["id"] == "0123456789abcdef");
  check_refused(second.ask("POST " + path_of(game) + "/move", R"({"revision": 0, "move": "c6-c5"})"), 409,
                "changed");
  const std::string file = state.file("ringside/browser/" + game["id"].get<std::string>() + ".jsonl");
  CHECK(run_ringside({"review", file, "--nodes", "100", "--json"}).json()["moves"][2]["move"] == "c1-e3");
  CHECK(std::filesystem::status(file).permissions() == std::filesystem::perms{0600});
  CHECK(std::filesystem::status(state.file("ringside")).permissions() == std::filesystem::perms{0700});
  CHECK(second.ask("DELETE " + path_of(game)).status == 200);
  CHECK_FALSE(std::filesystem::exists(file));
}

TEST_CASE("of two servers on one folder, only one accepts a move at a revision") {
  const TempFolder state;
  const Launch launch{.environment = {{"XDG_STATE_HOME", state.path()}}};
  const std::array<Served, 2> servers = {Served({}, launch), Served({}, launch)};
  for (int round = 0; round < 40; ++round) {
    const std::string line = "POST " + path_of(servers[0].post("games", {{"moves", kClassic}})) + "/move";
    const auto status = [&](int index) {
      return servers[index].ask(line, R"({"revision": 0, "move": "a1-a4"})").status;
    };
    auto other = std::async(std::launch::async, status, 1);
    const int own = status(0);
    CHECK(std::set{own, other.get()} == std::set{200, 409});
  }
}

TEST_CASE("a hundred idle connections hold up neither a request nor the exit") {
  Served server;
  const std::string begun = GENERATE("", "GET /api/status HTTP/1.1\r\n");
  std::vector<Descriptor> idle(100);
  for (Descriptor& link : idle) link = server.open(begun);
  CHECK(server.ask("GET /api/status").status == 200);

  // Had the server waited for them to time out, the first would now be closed or refused.
  write_all(idle.front().get(),
            (begun.empty() ? "GET /api/status HTTP/1.1\r\n" : "") + std::string("Host: localhost\r\n\r\n"));
  CHECK(Served::answer_on(idle.front()).status == 200);
  server.process.signal(SIGINT);
  CHECK(server.process.finish().status == 130);
  CHECK_THROWS_WITH(Served::answer_on(idle.back()), "the server did not answer");
}

#ifndef RINGSIDE_SANITIZED
TEST_CASE("hundreds of analyses fit in 2 GB of address space") {
  const Served server({"--threads", "4"}, {}, "ulimit -v 2000000");
  for (int count = 0; count < 200; ++count) {
    REQUIRE(server.post("analysis", {{"game", "rushi"}, {"seconds", 0.002}})["lines"].size() == 1);
  }
}

TEST_CASE("search threads that cannot start give a clear error") {
  const Outcome outcome = run_command(Served::command({"--searches", "64"}, "ulimit -s 65536 -v 1000000"));
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, ContainsText("cannot start the threads"));
}
#endif

TEST_CASE("undo goes back to the person's turn, and takes back a resignation") {
  const Served server;
  json game = server.post("games", {{"game", "rushi"}, {"second_level", 1}});
  CHECK_THROWS_WITH(server.act(game, "reply"), ContainsText("not the computer's turn"));
  game = server.act(game, "move", {{"move", "b1-b2n"}});
  CHECK_THROWS_WITH(server.act(game, "move", {{"move", "b5-b4s"}}), ContainsText("the computer's turn"));
  game = server.act(server.act(game, "reply"), "resign");
  CHECK(game["result"] == "0-1");
  game = server.act(game, "undo");
  CHECK(game["plies"] == 2);
  CHECK(server.act(game, "undo")["plies"] == 0);
}

TEST_CASE("the choices of a scene are the legal moves") {
  const Served server;
  const json scene = server.post("scene", {{"moves", kClassic}});
  std::set<std::string> offered;
  for (const json& choice : scene["choices"]) {
    for (const json& move : choice.contains("drops") ? choice["drops"] : choice["move"]) offered.insert(move);
  }
  std::set<std::string> legal;
  const json listed = run_ringside({"moves", "--moves", "321123 321123", "--json"}).json();
  for (const json& move : listed["moves"]) legal.insert(move["move"]);
  CHECK(offered == legal);
}

TEST_CASE("thinking time is capped") {
  const Served server({"--max-time", "0.05"});
  CHECK(server.post("analysis", {{"game", "rushi"}, {"seconds", 1e9}, {"lines", 2}})["lines"].size() == 2);
}

TEST_CASE("twenty games at once all finish, in bounded memory, two searches at a time") {
  const Served server({"--seed", "1"});
  const auto play = [&](const char* name) {
    json game = server.post("games", {{"game", name}, {"first_level", 1}, {"second_level", 4}});
    int most_running = 0;
    while (game["result"].is_null()) {
      game = server.act(game, "reply");
      most_running =
          std::max(most_running, server.ask("GET /api/status").json()["searches"]["running"].get<int>());
    }
    return most_running;
  };
  std::vector<std::future<int>> games(20);
  for (std::size_t i = 0; i < games.size(); ++i)
    games[i] = std::async(std::launch::async, play, i < 2 ? "rushi" : "gyges");
  for (auto& game : games) CHECK(game.get() <= 2);

#ifndef RINGSIDE_SANITIZED
  const std::string status = read_file(fmt::format("/proc/{}/status", server.process.id()));
  const long peak_kib = std::stol(status.substr(status.find(':', status.find("VmHWM")) + 1));
  CHECK(peak_kib < 150 * 1024);
#endif
}

}  // namespace
}  // namespace ringside::test
