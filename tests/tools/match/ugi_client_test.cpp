#include "tools/match/players/ugi_client.hpp"

#include "tests/support/catch.hpp"

namespace ringside::ugi {
namespace {

PlayerSpec script(const std::string& text) { return {.command = "sh", .arguments = {"-c", text}}; }

TEST_CASE("a program that never answers ugi is given up on") {
  CHECK_THROWS_WITH(Client(script("sleep 300"), {.seconds = 0.05}), "gave no ugiok within 0.05 s");
}

TEST_CASE("a program that closes its output and lives on has crashed") {
  CHECK_THROWS_WITH(Client(script("exec >&-; sleep 300"), {.seconds = 200}), "closed its output");
}

TEST_CASE("a program that does not read its input cannot block the client") {
  Client client(script("echo ugiok; sleep 300"), {.seconds = 200});
  client.send(std::string(1'000'000, 'x'));
  CHECK_THROWS_AS(client.synchronize({.seconds = 0.05}), EngineFailure);
}

TEST_CASE("an answer counts even without a line end, and absurd numbers are kept in range") {
  Client client(script("echo ugiok; read -r ugi; read -r go; echo 'info ply 1e99 nodes -5 score inf';"
                       "echo 'info string score 7'; printf 'bestmove 5|16'"),
                {.seconds = 200});
  const Answer answer = client.search("go", {.seconds = 200});
  CHECK(answer.move == "5|16");
  CHECK(answer.depth == 10'000);
  CHECK(answer.nodes == 0);
  CHECK_FALSE(answer.score);
}

}  // namespace
}  // namespace ringside::ugi
