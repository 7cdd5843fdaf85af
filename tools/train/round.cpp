#include "tools/train/round.hpp"

#include <fmt/core.h>

#include <atomic>

#include "search/core/parallel.hpp"
#include "tools/match/referee.hpp"
#include "tools/match/varied_openings.hpp"
#include "tools/records/networks.hpp"
#include "tools/system/files.hpp"
#include "tools/train/self_play.hpp"

namespace ringside::train {
namespace {

constexpr std::uint64_t kGamesPerPart = 250;
constexpr std::size_t kHeldOutEvery = 25;  // games; positions of one game are too alike to split
constexpr std::size_t kMaxPartBytes = 16 * kMib;
constexpr std::size_t kMatchHashMib = 2;

enum class Stage : std::uint8_t { self_play, fit, match };

std::uint64_t seed_for(const TrainingFolder& folder, Stage stage) {
  return combine(combine(folder.seed(), folder.next_round()), static_cast<int>(stage));
}

struct Window {
  std::unique_ptr<Examples> training;
  std::unique_ptr<Examples> held_out;
};

std::vector<TrainingGame> read_part(const std::string& path, std::string_view game) {
  try {
    return parse_file(path, kMaxPartBytes,
                      [&](const std::string& bytes) { return read_positions(bytes, game); });
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}; remove the file to go on without it", error.what()));
  }
}

/// The newest positions, and in `report` their numbers.
Window read_window(const TrainingFolder& folder, std::uint64_t most, RoundReport& report) {
  Window window{Examples::of(folder.game()), Examples::of(folder.game())};
  for (int round = report.round; round > 0; --round) {
    for (const std::string& path : folder.parts_of(round)) {
      if (round < report.round && report.window >= most) return window;
      const std::vector<TrainingGame> games = read_part(path, folder.game());
      for (std::size_t i = 0; i < games.size(); ++i) {
        (i % kHeldOutEvery == 1 ? window.held_out : window.training)->add(games[i]);
        report.window += games[i].steps.size();
      }
      if (round < report.round) continue;
      report.games += games.size();
      report.positions = report.window;
    }
  }
  return window;
}

/// One thread's share of the match between the new network and the best.
class PairPlayer {
 public:
  PairPlayer(const TrainingFolder& folder, const RoundSettings& settings)
      : seed_(seed_for(folder, Stage::match)) {
    const std::string& game = folder.game();
    for (const std::string& net : {folder.network_of(folder.next_round()), folder.best_network()}) {
      players_.push_back(make_player(
          {.nodes = settings.nodes, .hash_mib = kMatchHashMib, .net = net, .tuning = self_play_tuning()},
          game));
    }
    const auto judge = load_network(folder.best_network(), game);
    for (const std::uint8_t rows : {1, 2})
      openings_.emplace_back(GameState(game, {rows}), seed_ + rows, judge);
  }

  /// The new network's half points from both sides of one opening.
  int play_pair(std::uint64_t pair, const StopToken& stop) {
    const GameState opening = openings_[pair % 2].at(pair / 2);
    int half_points = 0;
    for (const int side : {0, 1}) {
      const auto record = play_game(opening, {Seat{*players_[side]}, Seat{*players_[1 - side]}},
                                    {.seed = combine(seed_, pair), .cancelled = stop});
      if (record) half_points += half_points_for(static_cast<Side>(side), record->ending->result);
    }
    return half_points;
  }

 private:
  std::uint64_t seed_;
  std::vector<std::unique_ptr<Player>> players_;
  std::vector<VariedOpenings> openings_;  ///< for each set-up rule
};

double match_score(const TrainingFolder& folder, const RoundSettings& settings, const Control& control) {
  const std::uint64_t pairs = settings.match_games / 2;
  std::vector<std::optional<PairPlayer>> players(settings.threads);
  std::atomic<std::uint64_t> half_points = 0, played = 0;
  parallel_for(pairs, settings.threads, [&](std::size_t pair, int worker) {
    if (control.stop()) return;
    if (!players[worker]) players[worker].emplace(folder, settings);
    half_points += players[worker]->play_pair(pair, control.stop);
    control.progress({"games of the match", played += 2, settings.match_games});
  });
  return static_cast<double>(half_points) / static_cast<double>(2 * settings.match_games);
}

}  // namespace

void make_positions(const TrainingFolder& folder, const RoundSettings& settings, Shard shard,
                    const Control& control) {
  const int round = folder.next_round();
  const auto games_in = [&](std::size_t part) {
    return std::min(kGamesPerPart, settings.games - part * kGamesPerPart);
  };
  std::vector<std::size_t> missing;
  std::uint64_t total = 0;
  for (std::size_t part = 0; part * kGamesPerPart < settings.games; ++part) {
    if (!shard.owns(part) || folder.job().has(TrainingFolder::part_name(round, part))) continue;
    missing.push_back(part);
    total += games_in(part);
  }

  const auto network = load_network(folder.best_network(), folder.game());
  std::atomic<std::uint64_t> played = 0;
  const std::string unit = fmt::format("games of round {}", round);
  control.progress({unit, 0, total});
  parallel_for(missing.size(), settings.threads, [&](std::size_t index, int /*worker*/) {
    const std::size_t part = missing[index];
    const auto games = self_play(folder.game(), network, settings.nodes, games_in(part),
                                 combine(seed_for(folder, Stage::self_play), part), control.stop);
    if (control.stop()) return;
    folder.job().store(TrainingFolder::part_name(round, part), positions_bytes(folder.game(), games));
    control.progress({unit, played += games.size(), total});
  });
}

std::optional<RoundReport> fit_and_test(const TrainingFolder& folder, const RoundSettings& settings,
                                        const Control& control) {
  RoundReport report{.round = folder.next_round(), .match_games = settings.match_games};
  const Window window = read_window(folder, settings.window, report);
  if (window.training->size() == 0) throw InputError("there are no positions to learn from; raise --games");

  // A network that lost its match has still learned something, so the next one starts from it.
  const auto start = load_network(folder.network_of(report.round - 1), folder.game());
  const auto examples = static_cast<std::uint64_t>(settings.epochs * static_cast<double>(report.window));
  const auto network =
      fit(start.get(), *window.training,
          {settings.shape, examples, settings.rate, settings.threads, seed_for(folder, Stage::fit)}, control);
  if (!network) return std::nullopt;
  write_file(folder.network_of(report.round), network_bytes(*network));

  report.network = network_id(network.get());
  report.training = measure_losses(*network, *window.training);
  report.held_out = measure_losses(*network, *window.held_out);
  report.match_score = match_score(folder, settings, control);
  report.kept = report.match_score > 0.5;
  if (control.stop()) return std::nullopt;
  return report;
}

}  // namespace ringside::train
