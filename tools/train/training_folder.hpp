#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "tools/io/descriptor.hpp"
#include "tools/train/fit.hpp"

namespace ringside::train {

struct RoundReport {
  int round = 0;
  std::uint64_t games = 0;
  std::uint64_t positions = 0;  ///< new in this round
  std::uint64_t window = 0;     ///< the positions that were fitted to
  Losses training;
  Losses held_out;
  std::uint64_t match_games = 0;
  double match_score = 0;  ///< of the new network against the best before it
  bool kept = false;
  std::string network;  ///< its id
};

/// The folder of one training run, which is all its state. Every file appears whole or not at all, so a
/// run can be killed at any moment.
///
///     training.json              the game, the seed and a report of each finished round
///     round-0000.net             the network that the run began with, if any
///     round-0001.net             the network fitted in round 1, whether or not it was kept
///     round-0001/part-00001.pos  games of that round
///     best.net                   a copy of the last network that was kept
class TrainingFolder {
 public:
  struct Beginning {
    std::optional<std::string> game;    ///< refused if the folder has another
    std::optional<std::uint64_t> seed;  ///< likewise
    std::string net;                    ///< as for `cli::load_network`; matters only in a new folder
  };

  /// Opens the folder, or begins a run in it. Throws `InputError`.
  TrainingFolder(std::string folder, const Beginning& beginning);

  /// Keeps other runs from finishing rounds for as long as this lives. Throws `InputError` if one is.
  void lock();

  const std::string& game() const { return game_; }
  std::uint64_t seed() const { return seed_; }
  const std::vector<RoundReport>& rounds() const { return rounds_; }
  int next_round() const { return static_cast<int>(rounds_.size()) + 1; }

  /// Networks, as `cli::load_network` names them.
  std::string network_of(int round) const;
  std::string best_network() const;

  std::string part_path(int round, std::size_t part) const;
  std::vector<std::string> parts_of(int round) const;

  void finish_round(const RoundReport& report);

  nlohmann::ordered_json json() const;

 private:
  std::string path(std::string_view name) const;
  void begin(const Beginning& beginning);
  void read();

  std::string folder_;
  std::string game_;
  std::uint64_t seed_ = 0;
  std::vector<RoundReport> rounds_;
  io::Descriptor lock_;
};

}  // namespace ringside::train
