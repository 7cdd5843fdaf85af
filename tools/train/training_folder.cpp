#include "tools/train/training_folder.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/game_state.hpp"
#include "tools/records/networks.hpp"
#include "tools/system/files.hpp"
#include "tools/system/machine.hpp"
#include "tools/system/output_guard.hpp"

namespace ringside::train {
namespace {

constexpr int kTrainingFormat = 1;

Json losses_json(const Losses& losses) { return {{"value", losses.value}, {"policy", losses.policy}}; }
std::string round_name(int round) { return fmt::format("round-{:04}", round); }
bool begins_network(std::string_view head) { return head.starts_with("ringside-network "); }

}  // namespace

TrainingFolder::TrainingFolder(const std::string& folder, const Beginning& beginning)
    : job_(folder, "training.json", kTrainingFormat), game_(beginning.game.value_or(game_names().front())) {
  if (!job_.has_begun()) store_first_network(beginning.net.value_or(""));
  job_.open({{"game", game_}, {"seed", beginning.seed.value_or(fresh_seed())}, {"rounds", Json::array()}},
            {{"game", beginning.game}, {"seed", beginning.seed}});
  read();
  if (!beginning.net) return;
  if (names_network_file(*beginning.net)) inputs_ = {*beginning.net};
  const std::string first = network_id(load_network(network_of(0), game_).get());
  const std::string given = network_id(load_network(*beginning.net, game_).get());
  if (given != first) {
    throw InputError(
        fmt::format("the run in {} began with network {}, not {}; leave out --net to go on with it",
                    quote(folder), first, given));
  }
}

void TrainingFolder::store_first_network(const std::string& net) const {
  const auto network = load_network(net, game_);
  const std::string first = job_.path(round_name(0) + ".net");
  for (const std::string& path : files_in(job_.path(""), ".net")) {
    // Another shard may be beginning the same run, or one was killed as it did.
    if (path == first && network_id(load_network(path, game_).get()) == network_id(network.get())) continue;
    if (path == job_.path("best.net") || path.starts_with(job_.path("round-")))
      throw InputError(quote(path) + " is from a run whose training.json is not there; give another --dir");
  }
  make_folder(job_.path(""));
  if (network) write_new_file(first, network_bytes(*network));
}

void TrainingFolder::read() {
  try {
    const Fields fields(job_.manifest(), "a training run");
    game_ = parse_game_name(fields.required_text("game"));
    seed_ = fields.required_integer("seed");
    rounds_ = best_round_ = 0;
    for (const Json& round : fields.list("rounds")) {
      ++rounds_;
      const auto kept = Fields(round, "a round").flag("kept");
      if (!kept) Fields::refuse("kept", "true or false");
      if (*kept) best_round_ = rounds_;
    }
  } catch (const InputError& error) {
    throw InputError(printable(job_.manifest_path()) + ": " + error.what());
  }
}

void TrainingFolder::lock() {
  job_.lock();
  read();
  for (const std::string& path : files_in(job_.path(""), ".net")) {
    if (path == job_.path("best.net") ||
        (path.starts_with(job_.path("round-")) && path >= network_of(next_round())))
      check_output({"training", path, begins_network, "another --dir"}, inputs_, false);
  }
}

std::string TrainingFolder::network_of(int round) const {
  const std::string name = round_name(round) + ".net";
  return round == 0 && !job_.has(name) ? "hand" : job_.path(name);
}

std::string TrainingFolder::part_name(int round, std::size_t part) {
  return fmt::format("{}/part-{:05}.pos", round_name(round), part + 1);
}

std::vector<std::string> TrainingFolder::parts_of(int round) const {
  return files_in(job_.path(round_name(round)), ".pos");
}

void TrainingFolder::finish_round(const RoundReport& report) {
  if (report.kept) job_.store("best.net", network_bytes(*load_network(network_of(report.round), game_)));
  Json rounds = job_.manifest().value("rounds", Json::array());
  rounds.push_back({{"round", report.round},
                    {"games", report.games},
                    {"positions", report.positions},
                    {"window", report.window},
                    {"training_loss", losses_json(report.training)},
                    {"held_out_loss", losses_json(report.held_out)},
                    {"match_games", report.match_games},
                    {"match_score", report.match_score},
                    {"kept", report.kept},
                    {"network", report.network}});
  job_.update({{"rounds", rounds}});
  read();
}

}  // namespace ringside::train
