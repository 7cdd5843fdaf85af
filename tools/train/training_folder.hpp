#pragma once

#include <optional>
#include <string>

#include "tools/system/job.hpp"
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

/// The folder of one training run, which is all its state. docs/training.md lists its files.
class TrainingFolder {
 public:
  /// Whatever is given must agree with a run that has begun.
  struct Beginning {
    std::optional<std::string> game;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> net;  ///< as for `load_network`
  };

  /// Opens the folder, or begins a run in it. Throws `InputError`.
  TrainingFolder(const std::string& folder, const Beginning& beginning);

  /// Keeps other runs from finishing rounds for as long as this lives. Throws `InputError` if one is, or if
  /// a network would replace a file that it must not.
  void lock();

  const JobFolder& job() const { return job_; }
  const std::string& game() const { return game_; }
  std::uint64_t seed() const { return seed_; }
  int next_round() const { return rounds_ + 1; }

  /// Networks, as `load_network` names them. That of round 0 is the one that the run began with.
  std::string network_of(int round) const;
  std::string best_network() const { return network_of(best_round_); }

  /// The games of a round: a name in the job, and the paths of all that are there.
  static std::string part_name(int round, std::size_t part);
  std::vector<std::string> parts_of(int round) const;

  void finish_round(const RoundReport& report);

 private:
  void store_first_network(const std::string& net) const;
  void read();

  JobFolder job_;
  std::vector<std::string> inputs_;  ///< the files that the user named
  std::string game_;
  std::uint64_t seed_ = 0;
  int rounds_ = 0;
  int best_round_ = 0;
};

}  // namespace ringside::train
