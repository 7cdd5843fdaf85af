#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace ringside::test {
namespace {

using Json = nlohmann::json;

constexpr auto kWinInSeven = "000000/010300/030103/000002/002320/102010 s";

struct ProofOnDisk {
  TempFolder folder;
  std::string path = folder.file("proof.json");
  Json solution =
      run_ringside({"solve", "--position", kWinInSeven, "--shortest", "--proof", path, "--json"}).json();
  Json proof = Json::parse(read_file(path));

  Outcome verify(const std::string& text) const {
    return run_ringside({"verify", folder.write("other.json", text), "--json"});
  }

  void check_refused(const std::string& text, const std::string& cause) const {
    const Outcome outcome = verify(text);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, ContainsText("other.json") && ContainsText(cause));
  }
};

TEST_CASE_METHOD(ProofOnDisk, "solve writes a proof that verify accepts") {
  CHECK(solution["verdict"] == "win");
  CHECK(solution["plies"] == 7);
  CHECK(solution["shortest"] == true);
  CHECK(solution["move"] == solution["pv"][0]);

  const Outcome outcome = run_ringside({"verify", path, "--json"});
  CHECK(outcome.status == 0);
  CHECK(outcome.json()["valid"] == true);
  for (const char* field : {"position", "verdict", "plies"}) CHECK(outcome.json()[field] == solution[field]);
  CHECK_THAT(run_ringside({"verify", path}).out, ContainsText("The proof holds: South wins within 7 plies"));
  CHECK(verify("\xEF\xBB\xBF# a proof\r\n" + proof.dump(2) + "\r\n").status == 0);
}

TEST_CASE_METHOD(ProofOnDisk, "a proof keeps its variant and its earlier moves") {
  const std::string move = solution["move"];
  REQUIRE(run_ringside(
              {"solve", "--position", kWinInSeven, "--moves", move, "--setup-rows", "1", "--proof", path})
              .status == 0);
  proof = Json::parse(read_file(path));
  CHECK(proof["start"] == kWinInSeven);
  CHECK(proof["moves"] == Json::array({move}));
  CHECK(proof["setup_rows"] == 1);
  CHECK(proof["verdict"] == "loss");
  CHECK(run_ringside({"verify", path}).status == 0);
}

TEST_CASE_METHOD(ProofOnDisk, "verify names the first node that fails") {
  proof["nodes"][1].erase(0);
  const Outcome outcome = verify(proof.dump());
  CHECK(outcome.status == 1);
  CHECK(outcome.json()["valid"] == false);
  CHECK(outcome.json()["fault"]["node"] == 1);
}

TEST_CASE_METHOD(ProofOnDisk, "a file that is not a proof is refused with the cause") {
  const auto with = [&](const char* field, const Json& value) {
    Json changed = proof;
    changed[field] = value;
    return changed.dump();
  };
  check_refused("", "not valid JSON");
  check_refused(proof.dump().substr(0, 200), "not valid JSON");
  check_refused("[1]", "not a proof");
  check_refused(with("format", 2), "format");
  check_refused(with("verdict", "draw"), "'verdict'");
  check_refused(with("plies", 101), "limit of 100");
  check_refused(with("moves", {"a1-a2"}), "move 1");
  check_refused(with("position", "321123/000000/000000/000000/000000/321123 s"), "'position'");
  check_refused(with("nodes", 3), "'nodes'");
  for (const char* nodes : {R"([3])", R"([[3]])", R"([[["a1-a2",-1]]])", R"([[["a1-a2",4294967296]]])"}) {
    check_refused(with("nodes", Json::parse(nodes)), "node 0");
  }
}

TEST_CASE_METHOD(ProofOnDisk, "a file past the limits is refused") {
  check_refused(std::string(100000, '['), "nested");
  std::filesystem::resize_file(path, std::uintmax_t{257} << 20);
  const Outcome outcome = run_ringside({"verify", path});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsText("256 MiB"));
}

TEST_CASE("solve answers each line of its input, in either game") {
  const Outcome outcome =
      run_ringside({"solve", "--input", "-", "--max-plies", "3", "--json"},
                   std::string(kWinInSeven) + "\nnonsense\n....../.CCXX./.NN.../....../scxxcs b Aa - 98\n");
  const std::vector<Json> lines = outcome.json_lines();
  CHECK(outcome.status == 2);
  REQUIRE(lines.size() == 3);
  CHECK(lines[0]["verdict"] == "none");
  CHECK(lines[0]["move"].is_null());
  CHECK(lines[1]["line"] == 2);
  CHECK(lines[2]["plies"] == 2);
}

TEST_CASE("a finished game has a result and no move") {
  const Json answer =
      run_ringside({"solve", "--position", "....../.CCXX./.NN.../....../scxxcs b Aa - 100", "--json"}).json();
  CHECK(answer["result"] == "1-0");
  CHECK(answer["move"].is_null());
}

TEST_CASE("without a result, an older proof file is left as it was") {
  const TempFolder folder;
  const std::string path = folder.file("proof.json");
  REQUIRE(run_ringside({"solve", "--position", kWinInSeven, "--proof", path}).status == 0);
  const std::string older = read_file(path);
  const Outcome outcome =
      run_ringside({"solve", "--game", "rushi", "--nodes", "1000", "--proof", path, "--json"});
  CHECK(outcome.status == 1);
  CHECK(outcome.json()["verdict"] == "unknown");
  CHECK(read_file(path) == older);
  CHECK(run_ringside({"solve", "--proof", folder.file("missing/proof.json")}).status == 2);
  CHECK(run_ringside({"solve", "--proof", path, "--input", "-"}).status == 2);
}

TEST_CASE("solve shows progress on a terminal, and Ctrl-C reports what is known") {
  Process process(ringside_command({"solve", "--game", "rushi", "--time", "300"}), {.terminal = true});
  process.read_until("nodes");
  process.signal(SIGINT);
  const Outcome outcome = process.finish();
  CHECK(outcome.status == 130);
  CHECK_THAT(outcome.out, ContainsText("Blue to move"));
  CHECK_THAT(outcome.out, ContainsText("Unknown"));
}

TEST_CASE("puzzles finds as many as asked for, and refuses a length that cannot be") {
  const Json set = run_ringside({"puzzles", "--count", "2", "--plies", "3", "--seed", "1", "--json"}).json();
  REQUIRE(set["puzzles"].size() == 2);
  for (const Json& puzzle : set["puzzles"]) {
    const Json answer =
        run_ringside({"solve", "--position", puzzle["position"], "--shortest", "--json"}).json();
    CHECK(answer["plies"] == 3);
  }
  CHECK(run_ringside({"puzzles", "--plies", "4"}).status == 2);
}

}  // namespace
}  // namespace ringside::test
