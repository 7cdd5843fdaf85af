#include "tools/standings/tally.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/cli/format.hpp"
#include "tools/standings/game_hashes.hpp"

namespace ringside {
namespace {

constexpr std::size_t kMostCoursePoints = 200;

std::string rules_text(const GameRecord& record) {
  return fmt::format("{} {} {}", record.game, record.variant.setup_rows, record.variant.allow_null_moves);
}

/// Rearranges the players and the cross table.
void reorder(Standings& standings, const std::vector<std::size_t>& order) {
  std::vector<PlayerStanding> players;
  players.reserve(order.size());
  for (const std::size_t number : order) players.push_back(standings.players[number]);
  standings.players = std::move(players);
  standings.cross_table = table_of(standings.cross_table, order);
}

Results sum_of(const std::vector<Meeting>& meetings) {
  Results sum;
  for (const auto& [results, pairs] : meetings) {
    sum = {sum.wins + results.wins, sum.draws + results.draws, sum.losses + results.losses};
  }
  return sum;
}

}  // namespace

void Tally::Counts::add(const Outcome& game) {
  const int half_points = half_points_for(Side::first, game.ending.result);
  table[game.first][game.second].results.add(half_points);
  table[game.second][game.first].results.add(2 - half_points);
  totals.first_side.add(half_points);
  ++totals.reasons[game.ending.reason];
  ++totals.lengths[game.plies];
}

std::uint8_t Tally::player_number(const std::string& name, const std::string& settings,
                                  std::uint64_t precedence) {
  if (!numbers_.contains(name)) {
    if (entrants_.size() == kMaxPlayers) {
      throw InputError(fmt::format("there are more than the limit of {} players", kMaxPlayers));
    }
    numbers_[name] = static_cast<std::uint8_t>(entrants_.size());
    entrants_.push_back({name, settings, precedence});
    counts_.table.emplace_back();
    for (std::vector<Meeting>& row : counts_.table) row.resize(entrants_.size());
  }
  const std::uint8_t number = numbers_[name];
  Entrant& entrant = entrants_[number];
  entrant.precedence = std::min(entrant.precedence, precedence);
  if (entrant.settings.empty()) entrant.settings = settings;
  entrant.settings_vary |= !settings.empty() && settings != entrant.settings;
  return number;
}

/// Games end in any order, so the order of a tournament's players comes from their ids and sides.
Tally::Outcome Tally::outcome_of(const GameRecord& record) {
  const bool is_return_game = record.id % 2 == 1 && record.pair == record.id / 2 && !record.run.empty();
  const std::uint64_t precedence = 2 * (record.id - is_return_game) + 1;
  const auto name = [](const std::string& given) { return given.empty() ? "unnamed" : given; };
  if (is_return_game) player_number(name(record.second), record.second_settings, precedence);
  return {player_number(name(record.first), record.first_settings, precedence + is_return_game),
          player_number(name(record.second), record.second_settings, precedence + 1), *record.ending,
          static_cast<std::uint32_t>(record.moves.size()), hash_moves(record)};
}

void Tally::add(const GameRecord& record) {
  if (!record.ending || !identities_.insert(hash_identity(record)).second) {
    ++(record.ending ? counts_.totals.duplicates : counts_.totals.unfinished);
    return;
  }
  rules_.insert(rules_text(record));
  const Outcome game = outcome_of(record);
  counts_.totals.repeats += !move_lists_.insert(combine(combine(game.moves, game.first), game.second)).second;
  if (game.first == game.second) return add_alone(game, counts_);

  const auto [partner, is_new] = waiting_.try_emplace(hash_pair(record), game);
  if (is_new) return;
  if (partner->second.first != game.second) return add_alone(game, counts_);
  add_pair(partner->second, game);
  waiting_.erase(partner);
}

void Tally::add_alone(const Outcome& game, Counts& counts) const {
  if (excluded_.contains(game.ending.reason)) {
    ++counts.totals.excluded_games;
  } else {
    counts.add(game);
  }
}

void Tally::add_pair(const Outcome& one, const Outcome& other) {
  if (excluded_.contains(one.ending.reason) || excluded_.contains(other.ending.reason)) {
    ++counts_.totals.excluded_pairs;
    counts_.totals.excluded_games += 2;
    return;
  }
  ++(one.moves == other.moves ? echoing_pairs_ : differing_pairs_);
  counts_.add(one);
  counts_.add(other);
  const int half_points =
      half_points_for(Side::first, one.ending.result) + half_points_for(Side::second, other.ending.result);
  ++counts_.table[one.first][one.second].pairs[half_points];
  ++counts_.table[one.second][one.first].pairs[4 - half_points];
  if (entrants_.size() == 2) follow_course();
}

/// Keeps the counts after every `course_step_` pairs, and doubles the step when there are too many.
void Tally::follow_course() {
  const PairCounts& pairs = counts_.table[0][1].pairs;
  if (total(pairs) % course_step_ == 0) course_.push_back(pairs);
  if (course_.size() < kMostCoursePoints) return;
  course_step_ *= 2;
  std::erase_if(course_, [&](const PairCounts& point) { return total(point) % course_step_ != 0; });
}

PairCounts Tally::first_pairs() const {
  const std::vector<std::size_t> order = entry_order();
  return order.size() < 2 ? PairCounts{} : counts_.table[order[0]][order[1]].pairs;
}

std::vector<std::size_t> Tally::entry_order() const {
  std::vector<std::size_t> order(entrants_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t number) { return entrants_[number].precedence; });
  return order;
}

std::vector<std::string> Tally::warnings() const {
  std::vector<std::string> warnings;
  if (repeats() > 0) {
    warnings.push_back(cli::count_text(repeats(), "game repeats", "games repeat") +
                       " another move for move, so the results say less than they seem to");
  }
  if (echoing_pairs_ > 0 && differing_pairs_ == 0) {
    warnings.emplace_back("in every pair one game repeats the other move for move: the players play alike");
  }
  if (rules_.size() > 1) warnings.emplace_back("the games were not all played by the same rules");
  for (const Entrant& entrant : entrants_) {
    if (entrant.settings_vary) warnings.push_back(quote(entrant.name) + " played with different settings");
  }
  return warnings;
}

Standings Tally::standings(const std::optional<Sprt>& sprt) const {
  Counts counts = counts_;
  for (const auto& [pair, game] : waiting_) add_alone(game, counts);
  const Ratings ratings = joint_ratings(counts.table);
  Standings standings{.cross_table = counts.table,
                      .ratings_padded = ratings.padded,
                      .totals = counts.totals,
                      .warnings = warnings()};
  for (std::size_t number = 0; number < entrants_.size(); ++number) {
    standings.players.push_back(
        {entrants_[number].name, sum_of(counts.table[number]), ratings.players[number]});
  }
  std::vector<std::size_t> order = entry_order();
  if (order.size() == 2) {
    standings.match = Match{first_pairs(), sprt, course_};
    if (order[0] != 0) std::ranges::for_each(standings.match->course, std::ranges::reverse);
  } else {
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t at) { return ratings.players[at].elo; });
  }
  reorder(standings, order);
  return standings;
}

}  // namespace ringside
