#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "search/players/games.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/records/networks.hpp"
#include "tools/train/round.hpp"

namespace ringside {
namespace train {
namespace {

constexpr std::int64_t kMostGames = 20'000'000;
constexpr std::int64_t kMostPositions = 1'000'000'000;

/// Widths that are not given stay as the last network has them.
NetworkShape read_shape(const Arguments& arguments, const TrainingFolder& folder) {
  NetworkShape shape = game_profile(folder.game()).inputs;
  const auto last = load_network(folder.network_of(folder.next_round() - 1), folder.game());
  const auto width = [&](const std::string& flag, int NetworkShape::*member, int step, int most, int usual) {
    shape.*member =
        static_cast<int>(arguments.integer(flag, step, most).value_or(last ? last->shape().*member : usual));
    if (shape.*member % step != 0) throw InputError(fmt::format("--{} must be a multiple of {}", flag, step));
  };
  width("value-width", &NetworkShape::value_width, NetworkShape::kWidthStep, NetworkShape::kMaxWidth, 128);
  width("head-width", &NetworkShape::head_width, NetworkShape::kHeadStep, NetworkShape::kMaxHead, 16);
  width("policy-width", &NetworkShape::policy_width, NetworkShape::kWidthStep, NetworkShape::kMaxWidth, 64);
  return shape;
}

/// All but the shape, which depends on the folder.
RoundSettings read_round_settings(const Arguments& arguments) {
  const auto count = [&](const std::string& flag, std::int64_t min, std::int64_t max, std::int64_t usual) {
    return static_cast<std::uint64_t>(arguments.integer(flag, min, max).value_or(usual));
  };
  RoundSettings settings{.games = count("games", 0, kMostGames, 20'000),
                         .nodes = count("nodes", 1, kMostPositions, 600),
                         .window = count("window", 1, kMostPositions, 4'000'000),
                         .epochs = arguments.number("epochs", 0.001, 1000).value_or(2),
                         .rate = arguments.number("rate", 1e-6, 0.1).value_or(0.003),
                         .match_games = count("match-games", 2, kMostGames, 400),
                         .threads = read_threads(arguments)};
  if (settings.match_games % 2 != 0)
    throw InputError("--match-games must be even: openings are played in pairs");
  return settings;
}

std::string round_text(const RoundReport& report) {
  return fmt::format(
      "Round {}: {} new positions, {} fitted. Held-out loss: value {:.4f} (training {:.4f}), policy {:.3f} "
      "({:.3f}). Scored {:.1f}% in {}: {}",
      report.round, count_text(report.positions), count_text(report.window), report.held_out.value,
      report.training.value, report.held_out.policy, report.training.policy, 100 * report.match_score,
      count_text(report.match_games, "game"), report.kept ? "kept" : "not kept");
}

int run_train(const Arguments& arguments) {
  RoundSettings settings = read_round_settings(arguments);
  const Shard shard = read_shard(arguments);
  const std::int64_t rounds = arguments.integer("rounds", 1, 9999).value_or(10);
  TrainingFolder::Beginning beginning{.seed = given_seed(arguments), .net = arguments.text("net")};
  if (arguments.has("game")) beginning.game = read_game(arguments);
  TrainingFolder folder(arguments.text("dir").value_or("training"), beginning);
  settings.shape = read_shape(arguments, folder);

  const Control control = terminal_control();
  const auto report = arguments.has("json") ? note : print_line;
  if (arguments.has("shard")) {
    make_positions(folder, settings, shard, control);
    if (!control.stop()) report(fmt::format("This shard's games of round {} are made.", folder.next_round()));
  } else {
    folder.lock();
    while (folder.next_round() <= rounds && !control.stop()) {
      make_positions(folder, settings, shard, control);
      const auto round = control.stop() ? std::nullopt : fit_and_test(folder, settings, control);
      if (!round) break;
      folder.finish_round(*round);
      report(round_text(*round));
    }
    report("The best network is " + printable(folder.best_network()));
  }
  if (arguments.has("json")) {
    Json json = folder.job().manifest();
    json["best"] = folder.best_network();
    print_json(json);
  }
  return kSuccess;
}

}  // namespace
}  // namespace train

Command train_command() {
  const Flags flags = {
      {"dir", "FOLDER", "Where the run keeps its positions and networks (default: training)"},
      {"game", join(game_names(), "|"), "The game (default: that of the folder, else gyges)"},
      {"net", "FILE|hand",
       "The network to begin with; 'hand' learns from nothing (default: the built-in one)"},
      {"rounds", "N", "Go on until the folder has N rounds (default: 10)"},
      {"games", "N", "Games of self-play in a round (default: 20000)"},
      {"nodes", "N", "Nodes for each move (default: 600)"},
      {"window", "N", "Fit to the newest N positions (default: 4000000)"},
      {"epochs", "X", "Passes over those positions in a round (default: 2)"},
      {"rate", "X", "The highest learning rate (default: 0.003)"},
      {"match-games", "N", "Games that decide whether a new network is kept (default: 400)"},
      {"value-width", "N", "Units in the value network's first layer (default: as before, else 128)"},
      {"head-width", "N", "Units in its second layer (default: as before, else 16)"},
      {"policy-width", "N", "Units in the policy network (default: as before, else 64)"}};
  return {.name = "train",
          .summary = "Make the evaluation networks from self-play",
          .flags = flags + shard_flag("the next round's games") + threads_flag() + seed_flag() + json_flag(),
          .details =
              "Each round plays games with the best network, fits a new one to the newest positions, and "
              "keeps it as FOLDER/best.net if it wins a match. Run the same command again to go on after "
              "any interruption. Use a network with --net FILE, or net=FILE in a player.",
          .examples = {"ringside train --game rushi --net hand --dir rushi-run --rounds 5"},
          .run = train::run_train};
}

}  // namespace ringside
