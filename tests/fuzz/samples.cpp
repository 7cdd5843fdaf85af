#include "tests/fuzz/samples.hpp"

#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "search/network/network.hpp"
#include "search/theory/book.hpp"
#include "tests/sites/site_writers.hpp"
#include "tools/records/proof_file.hpp"

namespace ringside::fuzz::samples {
namespace {

const std::string kGygesStart = "321123/000000/000000/000000/000000/321123 s";

std::string blank_network() {
  NetworkShape shape = game_profile("rushi").inputs;
  shape.value_width = shape.policy_width = NetworkShape::kWidthStep;
  shape.head_width = NetworkShape::kHeadStep;
  return network_bytes(Network(shape));
}

std::size_t header_size(const std::string& network) { return network.find("\n\n") + 2; }

/// The start of a game of random moves.
GameState random_game(std::string_view game, std::uint64_t seed, std::size_t plies) {
  GameState state(game, {});
  Random random(seed);
  while (state.plies() < plies && !state.ending()) state.play(state.random_move(random));
  return state;
}

/// From the first position of a random game that has a result in two or three plies.
std::string short_proof(std::string_view game) {
  const auto solver = make_solver(game, {.hash_mib = 1});
  Random random(1);
  for (GameState state(game, {});; state.play(state.random_move(random))) {
    if (state.ending()) state = GameState(game, {});
    if (state.in_setup()) continue;
    const Solution solution = solver->solve(state, {.max_plies = 3, .want_proof = true});
    if (solution.proof && solution.plies == 3) return proof_file_text(state, *solution.proof);
  }
}

}  // namespace

std::vector<std::string> positions() {
  return {kGygesStart,
          "000000/010300/030103/000002/002320/102010 N",
          "32112300000000000000000000000032112300",
          GameState("gyges", {}).start(),
          *random_game("gyges", 1, 1).position(),
          GameState("rushi", {}).start(),
          *random_game("rushi", 1, 12).position()};
}

std::vector<std::string> moves() {
  std::vector<std::string> games = {kGygesStart + "\nc1-c2\n63-53", kGygesStart + "\n2|8\nC6 C5",
                                    kGygesStart + "\nc1xd1=a3"};
  for (const std::string& game : game_names()) {
    const GameState state = random_game(game, 2, 12);
    games.push_back(state.start() + '\n' + join(state.moves(), "\n"));
  }
  return games;
}

std::vector<std::string> games() {
  const std::string line =
      R"({"format":1,"game":"gyges","id":0,"run":"r","pair":0,"seed":5,"setup_rows":1,"first":"a",)"
      R"("second":"b","first_settings":"nodes=5","moves":["123321","213312","a1-a2"],"result":"1-0",)"
      R"("reason":"time","notes":[null,{"score":{"win_in":3},"depth":2,"nodes":9,"seconds":0.5}]})";
  return {"Club final\nSouth: Ann\n[North \"Ben\"]\n\n1. 123321 213312\n2. 11-21!? {calm} 66-55 (66-46)\n0-1",
          "| Move | South | North |\r\n| 1 | 123321 | 213312 |\r\n| 2 | a1 → a2 | f6 – e5 |\r\nSouth resigns",
          "Position: " + kGygesStart + "\n1) c1-c2 ; a remark\n1... 32|26 // another",
          "b1-b2n (f1-f2w {slow} b5-b4s (f5-f4s)) b5-b4s a remark",
          join(random_game("rushi", 3, 10).moves(), ", "),
          line + '\n' + line + '\n'};
}

std::vector<std::string> exports() {
  Random random(2);
  const GameRecord game = reference::random_site_game(random, false);
  return {R"([{"header":{"game":{"name":"Go"}}},)" + reference::as_abstract_play(game, true) + "]",
          reference::as_abstract_play(game, false),
          reference::as_boardspace(game, false, random),
          reference::as_boardspace(game, true, random),
          reference::as_gyges_online(game, false, "\n"),
          reference::as_gyges_online(game, true, "")};
}

std::vector<std::string> players() {
  return {
      "mcts", "name=a\\, b,level=3,nodes=500,depth=4,hash=16,threads=2,net=hand,tune.slack=8",
      "command=/opt/an engine,arg=-q,arg=,dir=/opt,option.randomize=true,clock=10+0.1,timeout=5,restart=no",
      "algorithm=random, time=1e-3"};
}

std::vector<std::string> ugi() {
  return {
      "setoption maxTime 0.5\nsetoption maxPly 7\nsetoption tune slack 8\nsetpos start moves 2|8\nbestmove "
      "2|8",
      "setoption allowNullMoves true\nsetpos data 32112300000000000000000000000032112300\nbestmove 2|3|12",
      "setoption setupRows 1\nsetpos game moves 123321 213312 a1-a2",
      "setoption game rushi\nsetoption level 3\nsetpos game " + GameState("rushi", {}).start()};
}

std::vector<std::string> networks() {
  const std::string network = blank_network();
  return {network.substr(0, header_size(network))};
}

const std::string& blank_weights() {
  static const std::string weights = blank_network().substr(networks().front().size());
  return weights;
}

std::vector<std::string> proofs() { return {short_proof("gyges"), short_proof("rushi")}; }

std::vector<std::string> books() {
  const theory::Book& whole = theory::built_in_book();
  theory::Book book;
  theory::Position position = gyges::Gyges::start({.setup_rows = 1});
  for (const theory::Move move : whole.line(position, whole.moves(position).front()).moves) {
    book.add(position, {{whole.moves(position).front()}});
    position = gyges::Gyges::play(position, move);
  }
  const std::string bytes = theory::book_bytes(book);
  return {bytes.substr(0, bytes.size() - theory::with_checksum("").size())};
}

}  // namespace ringside::fuzz::samples
