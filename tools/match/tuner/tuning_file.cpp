#include "tools/match/tuner/tuning_file.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "search/network/network.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/records/networks.hpp"
#include "tools/system/files.hpp"

namespace ringside {
namespace {

constexpr int kTuningFormat = 1;
constexpr char kEvenPair = '2';

}  // namespace

bool begins_tuning_file(std::string_view head) {
  return head.find("\"ringside-tuning\"") != std::string_view::npos;
}

TuningFile::TuningFile(std::string path, IfPlayed if_played, TuningPlan plan)
    : path_(std::move(path)),
      plan_(std::move(plan)),
      network_(network_id(load_network(plan_.player.net, plan_.openings.start.game()).get())),
      spsa_(plan_.spsa),
      results_(plan_.spsa.iterations, kUnplayed) {
  const Descriptor lock = lock_file(path_);
  if (if_played != IfPlayed::overwrite && std::filesystem::file_size(path_) > 0) {
    if (if_played == IfPlayed::refuse) {
      throw InputError(printable(path_) +
                       " already exists; add --resume to go on with it, or --force to overwrite it");
    }
    merge(if_played == IfPlayed::resume_with_its_seed);
  }
  write();
}

std::uint64_t TuningFile::games() const {
  return 2 * (results_.size() - std::ranges::count(results_, kUnplayed));
}

PlayerSpec TuningFile::tuned_player() const {
  PlayerSpec player = plan_.player;
  for (const auto& [name, value] : spsa_.rounded()) player.tuning[name] = value;
  return player;
}

void TuningFile::add(std::uint64_t pair, int result) {
  if (has(pair)) return;
  results_[pair] = static_cast<char>(kEvenPair + result);
  spsa_.learn(pair, result);
}

void TuningFile::store() {
  const Descriptor lock = lock_file(path_);
  if (std::filesystem::file_size(path_) > 0) merge(false);
  write();
}

Json TuningFile::summary() const {
  const Spsa::Values values = spsa_.rounded();
  Json constants = Json::array();
  for (const SpsaParameter& parameter : plan_.spsa.parameters)
    constants.push_back(
        {{"name", parameter.name}, {"start", parameter.start}, {"value", values.at(parameter.name)}});
  return {{"format", kTuningFormat}, {"kind", "ringside-tuning"},
          {"settings", settings()},  {"games", games()},
          {"constants", constants},  {"player", player_settings(tuned_player())}};
}

Json TuningFile::settings() const {
  const GameState& start = plan_.openings.start;
  std::vector<std::string> constants;
  constants.reserve(plan_.spsa.parameters.size());
  for (const SpsaParameter& parameter : plan_.spsa.parameters)
    constants.push_back(fmt::format("{}={}:{}", parameter.name, parameter.start, parameter.step));
  return {{"game", start.game()},
          {"setup_rows", start.variant().setup_rows},
          {"allow_null_moves", start.variant().allow_null_moves},
          {"player", player_settings(plan_.player)},
          {"network", network_},
          {"constants", join(constants, ",")},
          {"games", 2 * plan_.spsa.iterations},
          {"rate", plan_.spsa.rate},
          {"seed", plan_.spsa.seed}};
}

/// A result that is in the file already stays.
void TuningFile::merge(bool take_seed) {
  const Json stored = read_json(open_text(path_));
  try {
    const Fields fields(stored, "a tuning run");
    if (fields.text("kind") != "ringside-tuning" || !fields.has("settings"))
      throw InputError("cannot resume: this is not a file of 'ringside tune'");
    fields.check_format(kTuningFormat);
    const std::uint64_t seed = Fields(stored["settings"], "the settings").required_integer("seed");
    if (take_seed) plan_.spsa.seed = seed;
    check_same_job(stored["settings"], settings());
    const std::string results = fields.required_text("results");
    if (results.size() != results_.size() || results.find_first_not_of(".01234") != std::string::npos)
      Fields::refuse("results", "a dot or a digit from 0 to 4 for each pair");
    for (std::size_t pair = 0; pair < results.size(); ++pair) {
      if (results[pair] != kUnplayed) results_[pair] = results[pair];
    }
  } catch (const InputError& error) {
    throw InputError(printable(path_) + ": " + error.what());
  }
}

/// Learns afresh in the order of the pairs, so that the values do not depend on who stores them.
void TuningFile::write() {
  spsa_ = Spsa(plan_.spsa);
  for (std::size_t pair = 0; pair < results_.size(); ++pair) {
    if (has(pair)) spsa_.learn(pair, results_[pair] - kEvenPair);
  }
  Json content = summary();
  content["results"] = results_;
  write_file(path_, content.dump(1, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace ringside
