#include "tools/analysis/review/review_all.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>

#include "search/core/parallel.hpp"
#include "tools/analysis/puzzles/attempt.hpp"

namespace ringside {
namespace {

/// A player without a name goes by its side's.
std::string reviewed_name(const GameRecord& record, Side side) {
  const std::string& name = record.players[static_cast<int>(side)].name;
  return name.empty() ? std::string(game_info(record.game).side_names[static_cast<int>(side)]) : name;
}

std::string accuracy_text(std::optional<double> accuracy) {
  return accuracy ? fmt::format("{:.1f}", *accuracy) : "";
}

}  // namespace

double move_accuracy(const ReviewedMove& move) {
  return 100 * std::clamp(1 - 2 * (move.best.score.expected() - move.score.expected()), 0.0, 1.0);
}

std::vector<Puzzle> puzzles_of(const GameReview& review, std::string_view player, const StopToken& stop) {
  std::vector<Puzzle> puzzles;
  GameState state = review.first_state();
  for (const ReviewedMove& move : review.moves) {
    const bool wanted = player.empty() || player == reviewed_name(review.record, move.side);
    if (wanted && is_fault(move.judgement) && !state.in_setup()) {
      if (auto puzzle = puzzle_from_fault(state, move.score, move.best, stop)) puzzles.push_back(*puzzle);
    }
    state.play(move.move);
  }
  return puzzles;
}

void review_all(const std::function<std::optional<GameRecord>()>& next,
                const std::function<void(const GameReview&, const std::vector<Puzzle>&)>& take,
                const ReviewAllSettings& settings, const Control& control) {
  std::mutex mutex;
  std::map<std::uint64_t, std::pair<GameReview, std::vector<Puzzle>>> early;  // done before their turn
  std::uint64_t begun = 0, taken = 0;
  std::atomic<bool> failed = false;
  const Control quiet{[&] { return failed || control.stop(); }};
  const auto work = [&] {
    std::unique_lock lock(mutex);
    while (const std::optional<GameRecord> record = quiet.stop() ? std::nullopt : next()) {
      const std::uint64_t number = begun++;
      ReviewSettings one = settings.review(record->game);
      one.search.threads = 1;
      lock.unlock();
      GameReview review = review_game(*record, one, quiet);
      auto puzzles =
          settings.puzzles_of ? puzzles_of(review, *settings.puzzles_of, quiet.stop) : std::vector<Puzzle>();
      lock.lock();
      if (quiet.stop()) return;
      early[number] = {std::move(review), std::move(puzzles)};
      for (; early.contains(taken); early.erase(taken++)) take(early[taken].first, early[taken].second);
      control.progress({"games", taken + early.size(), std::max(settings.games, begun)});
    }
  };
  control.progress({"games", 0, settings.games});
  run_workers(settings.threads, [&](int /*worker*/) {
    try {
      work();
    } catch (...) {
      failed = true;
      throw;
    }
  });
  if (control.stop()) {
    for (const auto& [number, done] : early) take(done.first, done.second);
  }
}

void ReviewTotals::Totals::add(const GameReview& review, Side side) {
  GameState state = review.first_state();
  for (const ReviewedMove& move : review.moves) {
    if (move.side == side) {
      ++moves;
      accuracy_sum += move_accuracy(move);
      ++judgements[static_cast<std::size_t>(move.judgement)];
    }
    if (!state.in_setup()) continue;
    state.play(move.move);
    if (move.side != side) continue;
    SetupResults& results = setups[move.move];
    ++results.games;
    if (review.record.ending) ++results.by_half_points[half_points_for(side, review.record.ending->result)];
  }
}

std::optional<double> ReviewTotals::Totals::accuracy() const {
  if (moves == 0) return std::nullopt;
  return std::round(10 * accuracy_sum / static_cast<double>(moves)) / 10;
}

Cells ReviewTotals::add(const GameReview& review) {
  const GameRecord& record = review.record;
  Cells row = {std::to_string(record.id), record.date};
  for (const Side side : {Side::first, Side::second}) {
    const std::string name = reviewed_name(record, side);
    players_[name].add(review, side);
    if (side == Side::first || name != reviewed_name(record, Side::first)) ++players_[name].games;
    Totals alone;
    alone.add(review, side);
    row.insert(row.end(), {name, accuracy_text(alone.accuracy())});
  }
  row.emplace_back(record.ending ? result_text(record.ending->result) : "*");
  return row;
}

Json ReviewTotals::players_json() const {
  Json players = Json::array();
  for (const auto& [name, totals] : players_) {
    Json& player =
        players.emplace_back(Json{{"name", name}, {"games", totals.games}, {"accuracy", totals.accuracy()}});
    for (std::size_t at = 0; at < kJudgementNames.size(); ++at) {
      player["judgements"][std::string(kJudgementNames[at])] = totals.judgements[at];
    }
    player["setups"] = Json::array();
    for (const auto& [setup, results] : totals.setups) {
      const auto [losses, draws, wins] = results.by_half_points;
      player["setups"].push_back(
          {{"setup", setup}, {"games", results.games}, {"wins", wins}, {"draws", draws}, {"losses", losses}});
    }
  }
  return players;
}

Report ReviewTotals::report(std::vector<Cells> games) const {
  constexpr std::size_t kSetupsShown = 5;
  TextTable players{{"Player", "Games", "Accuracy"}};
  players.headings.insert(players.headings.end(), kJudgementNames.begin(), kJudgementNames.end());
  TextTable setups{{"Player", "Set-up", "Games", "Wins", "Draws", "Losses"}};
  for (const auto& [name, totals] : players_) {
    Cells& row = players.rows.emplace_back(
        Cells{name, std::to_string(totals.games), accuracy_text(totals.accuracy())});
    for (const std::uint64_t count : totals.judgements) row.push_back(std::to_string(count));

    std::multimap<std::uint64_t, Cells, std::greater<>> by_games;
    for (const auto& [setup, results] : totals.setups) {
      const auto [losses, draws, wins] = results.by_half_points;
      by_games.emplace(results.games, Cells{name, setup, std::to_string(results.games), std::to_string(wins),
                                            std::to_string(draws), std::to_string(losses)});
      if (by_games.size() > kSetupsShown) by_games.erase(std::prev(by_games.end()));
    }
    for (const auto& [count, cells] : by_games) setups.rows.push_back(cells);
  }
  return {"Review of many games",
          {{.title = "Games",
            .table = {{"Id", "Date", "First", "Accuracy", "Second", "Accuracy", "Result"}, std::move(games)}},
           {.title = "Players", .table = players},
           {.title = "Most played set-ups", .table = setups}}};
}

}  // namespace ringside
