#include "tools/openings/rows.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/notation.hpp"
#include "tools/cli/format.hpp"

namespace ringside::theory {
namespace {

std::size_t count_setups(const OpeningTable& table, auto&& holds) {
  return std::ranges::count_if(table.setups, holds);
}

std::string games_note(const OpeningTable& table) {
  const std::size_t played = count_setups(table, [](const SetupFacts& row) { return row.games.games() > 0; });
  if (played == 0) return "No games were played, so every score that is not a proof is the network's guess.";
  return fmt::format(
      "Games were played for {} of the {} distinct set-ups, at about {} a move, and more for {}. Other "
      "scores "
      "are proofs or the network's guesses.",
      played, cli::count_text(table.setups.size()), cli::count_text(table.effort.move_nodes, "node"),
      cli::count_text(count_setups(table, [](const SetupFacts& row) { return row.finalist != 0; }),
                      "finalist"));
}

std::string survivors_note(const OpeningTable& table) {
  const std::size_t found =
      count_setups(table, [](const SetupFacts& row) { return row.survivor != kNoMove; });
  const std::size_t none = count_setups(table, [](const SetupFacts& row) { return row.forced_win != 0; });
  if (found == table.setups.size()) return "Proved: North can survive five plies against every set-up.";
  return fmt::format(
      "Proved: North can survive five plies against {} distinct set-ups and not against {}. For {} it is not "
      "known.",
      cli::count_text(found), cli::count_text(none), cli::count_text(table.setups.size() - found - none));
}

std::string pairs_note(const OpeningTable& table) {
  std::size_t won = 0;
  std::size_t lost = 0;
  std::size_t all = 0;
  for (const Standing& south : south_standings(table)) {
    for (const PairFacts& pair : table.facts(south.move).pairs) {
      won += pair.best_known().is_win() ? 1 : 0;
      lost += pair.best_known().is_loss() ? 1 : 0;
      ++all;
    }
  }
  return fmt::format(
      "Of the {} pairs of set-ups, South is proved to win {} and North {}. The rest have no forced result "
      "within five plies, and none that {} could find.",
      cli::count_text(all), cli::count_text(won), cli::count_text(lost),
      cli::count_text(table.effort.proof_nodes, "node"));
}

}  // namespace

double rounded(double score) { return std::round(score * 1e4) / 1e4; }

io::Json proven_json(Score score) { return score.is_proved() ? cli::score_json(score) : io::Json(); }

io::Json setup_json(Move setup) { return setup == kNoMove ? io::Json() : io::Json(gyges::setup_text(setup)); }

io::Json games_json(const Results& games) {
  io::Json json;
  json["games"] = games.games();
  json["interval"] = nullptr;
  json["record"] = nullptr;
  if (games.games() == 0) return json;
  json["interval"] = {rounded(games.interval()[0]), rounded(games.interval()[1])};
  json["record"] = {{"score", rounded(games.score())},
                    {"wins", games.wins},
                    {"draws", games.draws},
                    {"losses", games.losses}};
  return json;
}

io::Json row_json(std::size_t rank, std::string move, const Standing& standing, io::Json best_reply) {
  constexpr std::array kBases = {"proof", "games", "network"};
  io::Json row;
  row["rank"] = rank;
  row["setup"] = std::move(move);
  row["score"] = rounded(standing.score);
  row["basis"] = kBases[static_cast<int>(standing.basis())];
  row.update(games_json(standing.games));
  row["best_reply"] = std::move(best_reply);
  row["proven"] = proven_json(standing.known);
  row["estimate"] = standing.known.is_proved() ? io::Json() : io::Json(rounded(standing.known.expected()));
  return row;
}

std::size_t rank_of(const std::vector<Standing>& standings, std::size_t index, bool mirrors_tie) {
  return mirrors_tie && canonical(standings[index].move) != standings[index].move ? index : index + 1;
}

std::size_t rows_wanted(std::size_t top, std::size_t total) {
  return top == 0 ? total : std::min(top, total);
}

std::vector<std::string> table_notes(const OpeningTable& table, bool null_moves_allowed) {
  std::vector<std::string> notes = {
      fmt::format("The table was made by network {}. {}", table.network, games_note(table))};
  if (null_moves_allowed) {
    notes.emplace_back(
        "It was made without null moves, so its proofs are left out and its scores are only a guide.");
    return notes;
  }
  notes.push_back(survivors_note(table));
  if (table.rows == 1) notes.push_back(pairs_note(table));
  return notes;
}

}  // namespace ringside::theory
