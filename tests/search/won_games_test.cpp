#include "engine/rushi/rushi.hpp"
#include "tests/search/searching.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

constexpr std::string_view kWinInFive = "100030/003110/000003/000020/300220/002010 s";

/// Plays a game between two of a kind, checks every announcement after a side's first, and counts them.
int kept_promises(GameState state, const SearchSettings& settings, std::uint64_t seed) {
  const std::array players = {make_searcher(state.game(), settings), make_searcher(state.game(), settings)};
  Random random(seed);
  while (!state.ending() && state.plies() < 4) state.play(state.random_move(random));
  std::array<int, 2> announced{};
  int kept = 0;
  while (!state.ending() && state.plies() < 200) {
    const int side = static_cast<int>(state.side_to_move());
    const SearchReport report = players[side]->search(state, {});
    if (announced[side] != 0) {
      CAPTURE(state.moves());
      REQUIRE(report.score() >= Score::win_in(announced[side] - 2));
      ++kept;
    }
    if (report.score().is_win()) announced[side] = report.score().plies();
    state.play(report.move());
  }
  return kept;
}

TEST_CASE("from level 8, an announced win is two plies nearer with every move") {
  const std::string game = GENERATE(from_range(game_names()));
  const SearchSettings settings{.algorithm = GENERATE(from_range(kAlgorithms)),
                                .hash_mib = 1,
                                .level = 8,
                                .network = built_in_network(game)};
  int kept = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    kept += kept_promises({game, {.setup_rows = 1}}, settings, seed);
  CHECK(kept >= 2);
}

TEST_CASE("in play, three lines find nine in ten of the wins that one line finds with a third of the nodes") {
  const auto searcher = searcher_for("gyges", GENERATE(from_range(kAlgorithms)));
  int wins = 0;
  int missed = 0;
  for (const auto& row : reference_table("gyges-proofs.tsv")) {
    if (row.at("verdict") != "win" || std::stoi(row.at("plies")) <= 7) continue;
    const GameState state("gyges", {}, row.at("position"));
    searcher->new_game(0);
    if (!search_nodes(*searcher, state, 2000).score().is_win()) continue;
    ++wins;
    searcher->new_game(0);
    missed += search_nodes(*searcher, state, 6000, 3).score().is_win() ? 0 : 1;
  }
  CHECK(wins >= 10);
  CHECK(10 * missed <= wins);
}

TEST_CASE("in analysis, three lines find the wins that one line finds with as many nodes") {
  const auto searcher = searcher_for("gyges", Algorithm::alphabeta);
  const auto wins = [&](const GameState& state, int lines) {
    searcher->new_game(0);
    return searcher->search(state, {.limits = {.nodes = 8000}, .lines = lines, .shortest = true})
        .score()
        .is_win();
  };
  int found = 0;
  for (const auto& row : reference_table("gyges-proofs.tsv")) {
    if (row.at("verdict") != "win" || std::stoi(row.at("plies")) <= 7 || found == 12) continue;
    CAPTURE(row.at("position"));
    const GameState state("gyges", {}, row.at("position"));
    if (!wins(state, 1)) continue;
    ++found;
    CHECK(wins(state, 3));
  }
  CHECK(found == 12);
}

TEST_CASE("given time, a win is shortened until its distance is exact") {
  const GameState state("gyges", {}, kWinInFive);
  const auto searcher = searcher_for("gyges", GENERATE(from_range(kAlgorithms)));
  const int lines = GENERATE(1, 3);
  const SearchReport report = searcher->search(
      state, {.limits = {.nodes = lines == 1 ? 1'000'000 : 60'000}, .lines = lines, .shortest = true});
  CHECK(report.score() == Score::win_in(5));
  CHECK(report.lines.front().exact);
  CHECK(std::ssize(report.lines) == lines);
  CHECK(after(state, report.lines.front().moves).ending());
}

TEST_CASE("a distance that is only a bound is not marked as exact") {
  const SearchReport report =
      search_nodes(*searcher_for("gyges", Algorithm::alphabeta), {"gyges", {}, kWinInFive}, 100'000);
  CHECK(report.score().is_win());
  CHECK_FALSE(report.lines.front().exact);
}

TEST_CASE("an exact distance is the reference's, for the winner and for the loser") {
  const auto searcher = searcher_for("gyges", Algorithm::alphabeta);
  const SearchRequest request{.limits = {.nodes = 20'000}, .shortest = true};
  int exact = 0;
  for (const auto& row : reference_table("gyges-proofs.tsv")) {
    if (row.at("verdict") != "win" || row.at("shortest") != "true" || row.at("plies") != "5") continue;
    CAPTURE(row.at("position"));
    const GameState state("gyges", {}, row.at("position"));
    const Line win = searcher->search(state, request).lines.front();
    if (!win.exact) continue;
    ++exact;
    CHECK(win.score == Score::win_in(5));
    const Line loss = searcher->search(after(state, {win.moves.front()}), request).lines.front();
    if (loss.exact) CHECK(loss.score == Score::loss_in(4));
  }
  CHECK(exact >= 10);
}

TEST_CASE("a Rushi estimate fades while no piece is locked, and the move stays the same") {
  const auto searcher = searcher_for("rushi", Algorithm::alphabeta);
  const auto first_look = [&](const GameState& state) {
    searcher->new_game(0);
    return searcher->search(state, {.limits = {.depth = 1}});
  };
  GameState state("rushi", {}, "l.ll.l/...C.W/.Nx.x./..C.../.L.L.. b Xc - 100");
  for (Random random(4); state.plies() < 16;) {
    const GameState next = after(state, {state.random_move(random)});
    const auto& position = next.history<rushi::Rushi>().position();
    const int locked = position.locked_count(Side::first) + position.locked_count(Side::second);
    const bool new_position = next.history<rushi::Rushi>().occurrences(next.key()) == 1;
    if (locked == 6 && new_position && !next.ending()) state = next;
  }
  const std::string board = state.position()->substr(0, state.position()->rfind(' '));
  const SearchReport fresh = first_look({"rushi", {}, board + " 100"});
  const SearchReport stale = first_look(state);
  REQUIRE(std::abs(fresh.score().raw()) > 20);
  CHECK(stale.score().raw() == fresh.score().raw() * 10 / (10 + 15));
  CHECK(stale.move() == fresh.move());
  CHECK(first_look({"rushi", {}, board + " 115"}).score() == stale.score());
}

}  // namespace
}  // namespace ringside::test
