#include <map>
#include <set>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/notation.hpp"
#include "engine/gyges/setups.hpp"
#include "search/theory/first_move_wins.hpp"
#include "search/theory/reply_climber.hpp"
#include "search/theory/reply_ranking.hpp"
#include "search/theory/stages.hpp"
#include "search/theory/traps.hpp"
#include "tests/reference/minimax.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reference_data.hpp"
#include "tests/support/sample.hpp"

namespace ringside::theory {
namespace {

Move setup(std::string_view text) { return gyges::parse_setup(text, 2); }

int lost_in_one_by_trying_all(Move south) {
  return static_cast<int>(std::ranges::count_if(gyges::all_setups(2), [&](Move reply) {
    return Gyges::winning_move(after_setups(south, reply)).has_value();
  }));
}

/// By the safe moves alone, which the engine's tests compare with the literal rules.
bool wins_within(const Position& position, int plies) {
  if (Gyges::winning_move(position)) return true;
  if (plies < 3) return false;
  MoveList<Gyges> attacks;
  Gyges::safe_moves(position, attacks);
  return std::any_of(attacks.begin(), attacks.end(), [&](Move attack) {
    const Position after = Gyges::play(position, attack);
    if (plies == 3) return !Gyges::has_safe_move(after);
    MoveList<Gyges> defences;
    Gyges::safe_moves(after, defences);
    return std::all_of(defences.begin(), defences.end(),
                       [&](Move defence) { return wins_within(Gyges::play(after, defence), plies - 2); });
  });
}

Position random_start(Random& random, bool null_moves) {
  const Move south = random_setup(2, random);
  return after_setups(south, random_setup(2, random), {2, null_moves});
}

TEST_CASE("a set-up and its mirror image are counted once") {
  CHECK(distinct_setups(1).size() == 48);
  CHECK(distinct_setups(2).size() == 41640);
  CHECK(canonical(setup("301020/020301")) == canonical(setup("020103/103020")));
}

TEST_CASE("the replies that lose in one ply are counted as by trying them all") {
  Random random(1);
  for (int tried = 0; tried < test::sample_size(80);) {
    const Move south = random_setup(2, random);
    // The hard case, a way back to a second bridge, needs both 3s on the second row.
    if (tried >= test::sample_size(15) && count_bits(south.setup_rings().rings(3) & gyges::row_mask(2)) < 2)
      continue;
    INFO(gyges::setup_text(south));
    REQUIRE(replies_lost_in_one(south) == lost_in_one_by_trying_all(south));
    ++tried;
  }
}

TEST_CASE("the counts of lost replies are those of the reference") {
  WorkerPool pool({.threads = 2, .hash_mib = 2}, {});
  for (const auto& row : test::sample_of(test::reference_table("gyges-setups.tsv"))) {
    const Move south = setup(row.at("south_setup"));
    ReplyRanking ranking(south, {}, pool);
    ranking.solve(3, [](double) {});
    const std::vector<Reply> replies = ranking.replies();
    INFO(row.at("south_setup"));
    CHECK(replies.size() == 83160);
    CHECK(replies_lost_in_one(south) == std::stoi(row.at("replies_lost_in_1")));
    CHECK(std::ranges::count(replies, Score::loss_in(1), &Reply::score) ==
          std::stoi(row.at("replies_lost_in_1")));
    CHECK(std::ranges::count(replies, Score::loss_in(3), &Reply::score) ==
          std::stoi(row.at("replies_lost_in_3")));
  }
}

TEST_CASE("three plies are solved as by minimax") {
  Random random(2);
  for (int i = 0; i < 12; ++i) {
    const Position start = random_start(random, i % 2 == 0);
    const auto proved = solve_three_plies(start);
    const int found = !proved ? 0 : proved->score.is_win() ? proved->score.plies() : -proved->score.plies();
    INFO(*Gyges::position_text(start));
    REQUIRE(found == reference::forced_result<Gyges>(start, 3));
    if (found > 0) REQUIRE(reference::loses_within<Gyges>(Gyges::play(start, proved->move), found - 1));
  }
}

TEST_CASE("answering a whole family of drops at once misses no win in three") {
  Random random(3);
  for (int i = 0; i < test::sample_size(5000); ++i) {
    const Position start = random_start(random, i % 2 == 0);
    const auto proved = solve_three_plies(start);
    if ((proved && proved->score.is_win()) != wins_within(start, 3)) FAIL(*Gyges::position_text(start));
  }
}

TEST_CASE("the five-ply search agrees with a plain one") {
  Random random(4);
  const SetupEvaluator evaluator(nullptr, 2, {});
  std::set<int> lengths;
  for (int i = 0; i < 30; ++i) {
    const Position start = random_start(random, i % 2 == 0);
    const auto win = evaluator.five_ply_win(start);
    INFO(*Gyges::position_text(start));
    REQUIRE(win.has_value() == wins_within(start, 5));
    lengths.insert(win ? win->score.plies() : 0);
  }
  CHECK(lengths == std::set{0, 1, 3, 5});
}

TEST_CASE("a study's survivor survives, and its check finds a reply that wins") {
  Random random(5);
  SetupEvaluator evaluator(nullptr, 2, {});
  SetupFacts facts{setup("000000/321123")};
  find_survivor(facts, 2, evaluator, random);
  CHECK(facts.forced_win == 0);
  CHECK_FALSE(wins_within(after_setups(facts.setup, facts.survivor), 5));

  check_every_reply(facts, 2, evaluator);
  CHECK(facts.holds_plies == 0);
  REQUIRE(facts.estimate.is_loss());
  CHECK(evaluator.solve(after_setups(facts.setup, facts.screened_reply), {.max_plies = 4}).verdict ==
        Verdict::loss);
}

TEST_CASE("the line of a trap is legal and ends in South's goal move") {
  WorkerPool pool({.hash_mib = 2}, {});
  ReplyRanking ranking(setup("000000/321123"), {}, pool);
  ranking.solve(3, [](double) {});
  const std::vector<Trap> traps = common_traps(ranking.replies(), 4);
  REQUIRE_FALSE(traps.empty());
  SetupEvaluator evaluator(nullptr, 2, {});
  for (const Trap& trap : traps) {
    GameState game = game_from(ranking.start(trap.example.setup));
    for (const std::string& move : winning_line(ranking.start(trap.example.setup), trap.example, evaluator))
      game.play(move);
    CHECK(game.ending() == Ending{Result::first_wins, Reason::goal});
    CHECK(static_cast<int>(game.plies()) <= trap.example.score.plies());
  }
}

}  // namespace
}  // namespace ringside::theory
