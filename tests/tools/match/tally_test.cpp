#include "tools/match/statistics/tally.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"

namespace ringside {
namespace {

/// Game `id` of a match between "a" and "b", in which "a" takes `half_points`.
GameRecord game(std::uint64_t id, int half_points, Reason reason = Reason::goal) {
  const Side side = id % 2 == 0 ? Side::first : Side::second;
  const Result result = half_points == 1 ? Result::draw : win_for(half_points == 2 ? side : other(side));
  return {.id = id,
          .run = "run",
          .pair = id / 2,
          .players = {{{side == Side::first ? "a" : "b"}, {side == Side::first ? "b" : "a"}}},
          .moves = std::vector<std::string>(id + 1, "a1-a2"),
          .ending = Ending{result, reason}};
}

Standings standings_of(const std::vector<GameRecord>& games, const std::set<Reason>& excluded = {}) {
  Tally tally(excluded);
  for (const GameRecord& record : games) tally.add(record);
  return tally.standings();
}

TEST_CASE("the standings do not depend on the order of the games") {
  std::vector<GameRecord> games = {game(0, 2), game(1, 2), game(2, 1), game(3, 2), game(5, 0)};
  const Standings expected = standings_of(games);
  CHECK(expected.players[0].name == "a");
  CHECK(expected.match->pairs == PairCounts{0, 0, 0, 1, 1});
  CHECK(expected.players[0].results.losses == 1);
  CHECK(expected.totals.first_side.wins == 2);
  CHECK(expected.totals.plies()->median == 3);
  Random random(1);
  for (int order = 0; order < 20; ++order) {
    random.shuffle(games);
    CHECK(standings_text(standings_of(games)) == standings_text(expected));
  }
}

TEST_CASE("a game counts once, but the same id in another run is another game") {
  GameRecord other_run = game(0, 2);
  other_run.run = "other";
  GameRecord unfinished = game(2, 0);
  unfinished.ending.reset();
  const Standings standings = standings_of({game(0, 2), game(0, 2), other_run, unfinished});
  CHECK(standings.totals.games() == 2);
  CHECK(standings.totals.duplicates == 1);
  CHECK(standings.totals.unfinished == 1);
  CHECK(standings.totals.repeats == 1);
  CHECK(standings.players[0].results.wins == 2);
}

TEST_CASE("games without a run are told apart by their moves, and paired by their ids") {
  std::vector<GameRecord> games = {game(0, 2), game(1, 1), game(0, 2), game(0, 2)};
  games[3].moves = {"b1-b2"};
  for (GameRecord& record : games) {
    record.run.clear();
    record.pair.reset();
  }
  const Standings standings = standings_of(games);
  CHECK(standings.totals.games() == 3);
  CHECK(standings.match->pairs == PairCounts{0, 0, 0, 1, 0});
}

TEST_CASE("an excluded reason drops the whole pair") {
  const Standings standings =
      standings_of({game(0, 2), game(2, 2), game(1, 0, Reason::time), game(3, 2), game(4, 0, Reason::time)},
                   {Reason::time});
  CHECK(standings.totals.games() == 2);
  CHECK(standings.totals.excluded_pairs == 1);
  CHECK(standings.totals.excluded_games == 3);
  CHECK(standings.match->pairs == PairCounts{0, 0, 0, 0, 1});
}

TEST_CASE("the same moves from the other side are no repeat, and are doubted only if every pair is so") {
  std::vector<GameRecord> games = {game(0, 2), game(1, 0)};
  games[1].moves = games[0].moves;
  CHECK(standings_of(games).totals.repeats == 0);
  CHECK(standings_of(games).warnings.size() == 1);
  games.insert(games.end(), {game(2, 2), game(3, 0)});
  CHECK(standings_of(games).warnings.empty());
}

TEST_CASE("one name with two settings earns a warning") {
  std::vector<GameRecord> games = {game(0, 2), game(2, 2)};
  games[0].players[0].settings = "nodes=1";
  games[1].players[0].settings = "nodes=2";
  CHECK(standings_of(games).warnings == std::vector<std::string>{"'a' played with different settings"});
}

TEST_CASE("the number of players is limited") {
  Tally tally;
  for (std::size_t player = 0; player < kMaxPlayers; ++player) tally.enter(std::to_string(player));
  CHECK_THROWS_AS(tally.add(game(0, 2)), InputError);
}

TEST_CASE("names stay text in every format") {
  std::vector<GameRecord> games = {game(0, 2), game(2, 0), game(4, 1)};
  games[0].players[0].name = "=1+1";
  games[1].players[1].name = "<script>\x1B[2J";
  for (GameRecord& record : games) {
    record.game = "gyges";
    record = parse_record(record_json(record));
  }
  const Standings standings = standings_of(games);
  CHECK_THAT(standings_html(standings), ContainsText("&lt;script&gt;") && !ContainsText("<script"));
  CHECK_THAT(standings_csv(standings), ContainsText("'=1+1"));
  CHECK_THAT(standings_text(standings), !ContainsText("\x1B[2J"));
}

TEST_CASE("no format shows NaN for no games, all wins or all draws") {
  for (const auto& games : {std::vector<GameRecord>{}, {game(0, 2), game(1, 2)}, {game(0, 1), game(1, 1)}}) {
    for (const auto format : {standings_text, standings_csv, standings_html}) {
      CHECK_THAT(format(standings_of(games)), !ContainsText("nan") && !ContainsText("inf"));
    }
  }
}

TEST_CASE("one game with two results is an error") {
  CHECK_THROWS_WITH(standings_of({game(0, 2), game(0, 0)}),
                    ContainsText("game 0 has the result 0-1 here, and 1-0"));
}

TEST_CASE("a repeated pair is one observation") {
  const std::vector<GameRecord> distinct = {game(0, 2), game(1, 2), game(2, 0),
                                            game(3, 1), game(4, 2), game(5, 1)};
  std::vector<GameRecord> games = distinct;
  for (std::uint64_t id = 6; id < 106; ++id) {
    games.push_back(game(id, 2));
    games.back().moves = games[id % 2].moves;
  }
  const Standings once = standings_of(distinct);
  const Standings repeated = standings_of(games);
  CHECK(repeated.match->pairs == PairCounts{0, 1, 0, 1, 1});
  CHECK(repeated.players[0].rating.elo == once.players[0].rating.elo);
  CHECK(repeated.players[0].rating.error == once.players[0].rating.error);
  CHECK(repeated.players[0].results.games() == 106);
  CHECK(repeated.totals.repeated_pairs == 50);
}

TEST_CASE("timed runs with one seed all count, with their own pairs, in any order of files") {
  const test::TempFolder folder;
  const auto file = [&](const std::string& name, std::vector<GameRecord> games, bool swap_names = false) {
    std::string text;
    for (GameRecord& record : games) {
      record.game = "gyges";
      record.moves.push_back(name);
      if (swap_names) std::swap(record.players[0], record.players[1]);
      text += json_text(record_json(record)) + '\n';
    }
    return folder.write(name, text);
  };
  const auto read = [](const std::vector<std::string>& paths) {
    Tally tally;
    tally.add_files(paths, "", {});
    return standings_json(tally.standings());
  };
  std::vector<std::string> paths = {file("1", {game(0, 2), game(1, 2)}), file("2", {game(1, 0), game(0, 0)})};
  CHECK(read(paths)["match"]["pairs"] == Json{1, 0, 0, 0, 1});
  paths.insert(paths.end(), {file("3", {game(0, 1)}), file("4", {game(0, 2), game(1, 1)}, true)});
  const Json expected = read(paths);
  CHECK(expected["games"] == 7);
  while (std::ranges::next_permutation(paths).found) CHECK(read(paths) == expected);
}

TEST_CASE("openings are listed up to their limit") {
  Tally tally;
  for (std::uint64_t id = 0; id <= kMaxListedOpenings; ++id) {
    if (id == kMaxListedOpenings) CHECK(tally.standings().openings->size() == kMaxListedOpenings);
    tally.add({.id = id, .start = std::to_string(id), .ending = Ending{Result::draw, Reason::max_plies}});
  }
  CHECK_FALSE(tally.standings().openings);
}

}  // namespace
}  // namespace ringside
