#include "tools/train/training_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "tools/cli/options.hpp"
#include "tools/io/files.hpp"
#include "tools/io/json.hpp"

namespace ringside::train {
namespace {

namespace fs = std::filesystem;

constexpr int kFormat = 1;
constexpr std::string_view kStateFile = "training.json";

io::Json losses_json(const Losses& losses) { return {{"value", losses.value}, {"policy", losses.policy}}; }
Losses parse_losses(const io::Json& json) { return {json.at("value"), json.at("policy")}; }

io::Json round_json(const RoundReport& report) {
  return {{"round", report.round},
          {"games", report.games},
          {"positions", report.positions},
          {"window", report.window},
          {"training_loss", losses_json(report.training)},
          {"held_out_loss", losses_json(report.held_out)},
          {"match_games", report.match_games},
          {"match_score", report.match_score},
          {"kept", report.kept},
          {"network", report.network}};
}

RoundReport parse_round(const io::Json& json) {
  return {json.at("round"),
          json.at("games"),
          json.at("positions"),
          json.at("window"),
          parse_losses(json.at("training_loss")),
          parse_losses(json.at("held_out_loss")),
          json.at("match_games"),
          json.at("match_score"),
          json.at("kept"),
          json.at("network")};
}

std::string round_name(int round) { return fmt::format("round-{:04}", round); }

}  // namespace

TrainingFolder::TrainingFolder(std::string folder, const Beginning& beginning) : folder_(std::move(folder)) {
  io::make_folder(folder_);
  if (!fs::exists(path(kStateFile))) begin(beginning);
  read();
  if (beginning.game.value_or(game_) != game_) {
    throw InputError(fmt::format("{} holds a run for {}, not for {}", folder_, game_, *beginning.game));
  }
  if (beginning.seed.value_or(seed_) != seed_) {
    throw InputError(fmt::format("{} holds a run with --seed {}, not {}", folder_, seed_, *beginning.seed));
  }
}

void TrainingFolder::begin(const Beginning& beginning) {
  game_ = beginning.game.value_or(game_names().front());
  seed_ = beginning.seed.value_or(cli::fresh_seed());
  if (const auto network = cli::load_network(beginning.net, game_)) {
    io::write_file(path(round_name(0) + ".net"), network_bytes(*network));
  }
  // Of several shards that begin at once, the first decides.
  io::write_new_file(path(kStateFile), json().dump(1) + '\n');
}

void TrainingFolder::read() {
  const io::Json state = io::read_json(path(kStateFile));
  try {
    if (state.at("format") != kFormat) {
      throw InputError(fmt::format("{} has format {}, and this program reads only format {}",
                                   path(kStateFile), io::json_text(state["format"]), kFormat));
    }
    game_ = parse_game_name(state.at("game").get<std::string>());
    seed_ = state.at("seed");
    rounds_.clear();
    for (const io::Json& round : state.at("rounds")) rounds_.push_back(parse_round(round));
  } catch (const io::Json::exception& error) {
    throw InputError(fmt::format("{} is damaged: {}", path(kStateFile), error.what()));
  }
}

void TrainingFolder::lock() {
  lock_ = io::lock_folder(folder_);
  read();
}

std::string TrainingFolder::network_of(int round) const {
  const std::string file = path(round_name(round) + ".net");
  return round == 0 && !fs::exists(file) ? "hand" : file;
}

std::string TrainingFolder::best_network() const {
  const auto kept =
      std::find_if(rounds_.rbegin(), rounds_.rend(), [](const auto& round) { return round.kept; });
  return network_of(kept == rounds_.rend() ? 0 : kept->round);
}

std::string TrainingFolder::part_path(int round, std::size_t part) const {
  io::make_folder(path(round_name(round)));
  return path(fmt::format("{}/part-{:05}.pos", round_name(round), part + 1));
}

std::vector<std::string> TrainingFolder::parts_of(int round) const {
  return io::files_in(path(round_name(round)), ".pos");
}

void TrainingFolder::finish_round(const RoundReport& report) {
  rounds_.push_back(report);
  if (report.kept) io::write_file(path("best.net"), network_bytes(*cli::load_network(best_network(), game_)));
  io::write_file(path(kStateFile), json().dump(1) + '\n');
}

io::Json TrainingFolder::json() const {
  io::Json state = {{"format", kFormat}, {"game", game_}, {"seed", seed_}, {"rounds", io::Json::array()}};
  for (const RoundReport& report : rounds_) state["rounds"].push_back(round_json(report));
  return state;
}

std::string TrainingFolder::path(std::string_view name) const { return fs::path(folder_) / name; }

}  // namespace ringside::train
