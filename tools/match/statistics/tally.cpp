#include "tools/match/statistics/tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "engine/bits.hpp"
#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/match/statistics/game_rows.hpp"
#include "tools/records/game_file.hpp"
#include "tools/records/game_source.hpp"
#include "tools/support/numbers.hpp"

namespace ringside {
namespace {

Results all_played(const std::vector<Meeting>& meetings) {
  Results sum;
  for (const auto& [results, pairs, played] : meetings) {
    sum = {sum.wins + played.wins, sum.draws + played.draws, sum.losses + played.losses};
  }
  return sum;
}

/// A bad game of an export is passed over, but one of a match means that the file is damaged.
void for_each_game(const std::string& path, const Control& control,
                   const std::function<void(const GameRecord&)>& visit) {
  const auto visit_all = [&](auto& games) {
    for (auto record = games.next(); record && !control.stop(); record = games.next()) {
      try {
        visit(*record);
      } catch (const InputError& error) {
        throw InputError(games.place() + ": " + error.what());
      }
    }
  };
  TextReader text = open_text(path);
  if (is_site_export(text)) {
    GameSource site(std::move(text), {.warn = control.warn});
    visit_all(site);
    return site.warn_of_skipped();
  }
  GameFileReader reader(std::move(text));
  visit_all(reader);
  if (const auto& tail = reader.damaged_tail())
    control.warn(tail->place + ": the last line is torn or damaged, and is left out");
}

}  // namespace

std::optional<GameLengths> GameTotals::plies() const {
  if (lengths.empty()) return std::nullopt;
  GameLengths summary{.shortest = lengths.begin()->first, .longest = lengths.rbegin()->first};
  std::uint64_t shorter = 0;
  for (const auto& [length, count] : lengths) {
    summary.mean += static_cast<double>(length * count);
    if (2 * shorter < games()) summary.median = length;
    shorter += count;
  }
  summary.mean /= static_cast<double>(games());
  return summary;
}

std::uint64_t Tally::Outcome::play_hash() const { return combine(combine(moves, first), second); }

std::uint64_t Tally::Outcome::observation() const {
  return combine(play_hash(), static_cast<std::uint64_t>(ending.result));
}

void Tally::Counts::add(const Outcome& game, bool is_new_observation) {
  const int half_points = half_points_for(Side::first, game.ending.result);
  table[game.first][game.second].played.add(half_points);
  table[game.second][game.first].played.add(2 - half_points);
  totals.first_side.add(half_points);
  ++totals.reasons[game.ending.reason];
  ++totals.lengths[game.plies];
  efforts[game.first].add(game.efforts[0]);
  efforts[game.second].add(game.efforts[1]);
  if (game.opening >= openings.size()) openings.resize(game.opening + 1);
  openings[game.opening].add(half_points);
  if (!is_new_observation) return;
  table[game.first][game.second].results.add(half_points);
  table[game.second][game.first].results.add(2 - half_points);
}

std::uint8_t Tally::player_number(const PlayerRecord& player, std::uint64_t precedence) {
  const std::string name = player.name.empty() ? "unnamed" : player.name;
  if (!numbers_.contains(name)) {
    if (entrants_.size() == kMaxPlayers) {
      throw InputError(fmt::format("there are more than the limit of {} players", kMaxPlayers));
    }
    numbers_[name] = static_cast<std::uint8_t>(entrants_.size());
    entrants_.push_back({name, precedence});
    counts_.table.emplace_back();
    for (std::vector<Meeting>& row : counts_.table) row.resize(entrants_.size());
  }
  const std::uint8_t number = numbers_[name];
  Entrant& entrant = entrants_[number];
  entrant.precedence = std::min(entrant.precedence, precedence);
  if (!player.settings.empty() && entrant.settings.size() < 2) entrant.settings.insert(player.settings);
  if (!player.program.empty() && entrant.programs.size() < 2) entrant.programs.insert(player.program);
  return number;
}

std::optional<Tally::Outcome> Tally::read(const GameRecord& record) {
  if (!record.ending) {
    ++counts_.totals.unfinished;
    return std::nullopt;
  }
  const auto& [first, second] = record.players;
  const std::string rules =
      fmt::format("{} {} {}", record.game, record.variant.setup_rows, record.variant.allow_null_moves);
  rules_.insert(rules);
  Outcome game{.id = record.id,
               .moves = hash_text(rules + record.start),
               .plies = static_cast<std::uint32_t>(record.moves.size()),
               .ending = *record.ending};
  for (const std::string& move : record.moves) game.moves = combine(game.moves, hash_text(move));

  game.opening = kMaxListedOpenings;
  if (openings_.size() <= kMaxListedOpenings)
    game.opening = openings_.try_emplace(opening_of(record), openings_.size()).first->second;
  auto mover = record.notes.empty() ? Side::first : first_mover(record);
  for (const auto& note : record.notes) {
    if (note) game.efforts[static_cast<int>(mover)].add({1, note->seconds, static_cast<double>(note->nodes)});
    mover = other(mover);
  }

  // Games end in any order, so the order of a tournament's players comes from their ids and sides.
  const bool is_return_game = record.id % 2 == 1 && record.pair == record.id / 2 && !record.run.empty();
  const std::uint64_t precedence = kMaxPlayers + 2 * (record.id - is_return_game);
  game.first = player_number(first, precedence + is_return_game);
  game.second = player_number(second, precedence + !is_return_game);

  // Without a `pair`, games 0 and 1 make one if they have the same start, and so on.
  const std::uint64_t run = hash_text(record.run);
  game.pair = combine(combine(run, record.pair.value_or(combine(hash_text(record.start), record.id / 2))),
                      hash_text(first.name) + hash_text(second.name));
  const std::uint64_t origin = record.run.empty() ? scramble(record.seed.value_or(0)) : run;
  const std::uint64_t place = record.source.empty() ? combine(origin, record.id) : hash_text(record.source);
  game.identity = combine(place, combine(game.moves, hash_text(first.name + '\n' + second.name)));

  const Result known = known_.try_emplace(game.identity, Known{game.ending.result}).first->second.result;
  if (known != game.ending.result) {
    throw InputError(fmt::format("game {} has the result {} here, and {} where it has the same moves",
                                 record.id, result_text(game.ending.result), result_text(known)));
  }
  return game;
}

void Tally::add(const GameRecord& record) {
  if (const auto game = read(record)) count(*game);
}

/// Timed runs with one seed share the numbers of their pairs, so order decides which games meet. Files are
/// taken in the order of their hashes, and their games by id.
void Tally::add_files(const std::vector<std::string>& paths, std::string_view game, const Control& control,
                      const std::function<void(const GameRecord&)>& on_game) {
  std::multimap<std::uint64_t, std::deque<Outcome>> files;
  for (const std::string& path : paths) {
    std::deque<Outcome> games;
    std::uint64_t hash = 0;
    for_each_game(path, control, [&](const GameRecord& record) {
      if (!game.empty() && record.game != game) return;
      const std::size_t known = known_.size();
      if (const auto outcome = read(record)) hash += games.emplace_back(*outcome).identity;
      if (on_game && known_.size() > known) on_game(record);
    });
    if (control.stop()) return;
    std::ranges::sort(games, {}, [](const Outcome& one) { return std::pair(one.id, one.identity); });
    files.emplace(hash, std::move(games));
  }
  for (auto& [hash, games] : files) {
    for (; !games.empty(); games.pop_front()) count(games.front());
  }
}

void Tally::count(const Outcome& game) {
  if (std::exchange(known_.at(game.identity).counted, true)) {
    ++counts_.totals.duplicates;
    return;
  }
  counts_.totals.repeats += !plays_.insert(game.play_hash()).second;
  if (game.first == game.second) return add_alone(game, counts_, observed_);
  const auto partner = waiting_.find(combine(game.pair, game.second));
  if (partner == waiting_.end()) {
    waiting_.emplace(combine(game.pair, game.first), game);
  } else {
    add_pair(waiting_.extract(partner).mapped(), game);
  }
}

void Tally::add_alone(const Outcome& game, Counts& counts,
                      std::unordered_set<std::uint64_t>& observed) const {
  if (excluded_.contains(game.ending.reason)) {
    ++counts.totals.excluded_games;
  } else {
    const bool is_new = observed.insert(game.observation()).second;
    counts.add(game, is_new);
    counts.totals.first_side_trials[2 * half_points_for(Side::first, game.ending.result)] += is_new;
  }
}

void Tally::add_pair(const Outcome& one, const Outcome& other) {
  if (excluded_.contains(one.ending.reason) || excluded_.contains(other.ending.reason)) {
    ++counts_.totals.excluded_pairs;
    counts_.totals.excluded_games += 2;
    return;
  }
  ++(one.moves == other.moves ? echoing_pairs_ : differing_pairs_);
  const bool is_new = observed_.insert(one.observation() + other.observation()).second;
  counts_.add(one, is_new);
  counts_.add(other, is_new);
  counts_.totals.repeated_pairs += !is_new;
  if (!is_new) return;
  ++counts_.totals.first_side_trials[half_points_for(Side::first, one.ending.result) +
                                     half_points_for(Side::first, other.ending.result)];
  const int half_points =
      half_points_for(Side::first, one.ending.result) + half_points_for(Side::second, other.ending.result);
  ++counts_.table[one.first][one.second].pairs[half_points];
  ++counts_.table[one.second][one.first].pairs[4 - half_points];
  if (entrants_.size() == 2) course_.push_back(one.first == 0 ? half_points : 4 - half_points);
}

PairCounts Tally::first_pairs() const {
  const std::vector<std::size_t> order = entry_order();
  return order.size() < 2 ? PairCounts{} : counts_.table[order[0]][order[1]].pairs;
}

std::vector<std::size_t> Tally::entry_order() const {
  std::vector<std::size_t> order(entrants_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](std::size_t at) { return std::tie(entrants_[at].precedence, entrants_[at].name); });
  return order;
}

std::vector<std::string> Tally::warnings() const {
  std::vector<std::string> warnings;
  if (repeats() > 0) {
    warnings.push_back(count_text(repeats(), "game repeats", "games repeat") +
                       " another move for move; a repeated pair counts once in ratings, errors and tests");
  }
  if (echoing_pairs_ > 0 && differing_pairs_ == 0) {
    warnings.emplace_back("in every pair one game repeats the other move for move: the players play alike");
  }
  if (rules_.size() > 1) warnings.emplace_back("the games were not all played by the same rules");
  for (const Entrant& entrant : entrants_) {
    if (entrant.settings.size() > 1)
      warnings.push_back(quote(entrant.name) + " played with different settings");
    if (entrant.programs.size() > 1)
      warnings.push_back(quote(entrant.name) + " was played by different programs");
  }
  return warnings;
}

std::vector<OpeningStanding> Tally::listed_openings(const Counts& counts) const {
  std::vector<OpeningStanding> listed;
  listed.reserve(openings_.size());
  for (const auto& [opening, number] : openings_) {
    if (number < counts.openings.size() && counts.openings[number].games() > 0)
      listed.push_back({opening, counts.openings[number]});
  }
  std::ranges::stable_sort(listed, std::greater(), [](const auto& one) { return one.first_side.games(); });
  return listed;
}

Standings Tally::standings(const std::optional<Sprt>& sprt) const {
  Counts counts = counts_;
  std::unordered_set<std::uint64_t> observed;
  for (const auto& [pair, game] : waiting_) add_alone(game, counts, observed);
  // The players' numbers depend on the order of the files, and the ratings must not.
  std::vector<std::size_t> order = entry_order();
  const Ratings entered = joint_ratings(table_of(counts.table, order));
  Ratings ratings = entered;
  for (std::size_t at = 0; at < order.size(); ++at) ratings.players[order[at]] = entered.players[at];
  Standings standings{.ratings_padded = ratings.padded, .totals = counts.totals, .warnings = warnings()};
  if (order.size() == 2) {
    standings.match = Match{first_pairs(), sprt, course_};
    for (std::uint8_t& points : standings.match->course) points = order[0] == 0 ? points : 4 - points;
  } else {
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t at) { return ratings.players[at].elo; });
  }
  for (const std::size_t at : order)
    standings.players.push_back(
        {entrants_[at].name, all_played(counts.table[at]), ratings.players[at], counts.efforts[at]});
  if (openings_.size() <= kMaxListedOpenings) standings.openings = listed_openings(counts);
  standings.cross_table = table_of(counts.table, order);
  return standings;
}

}  // namespace ringside
