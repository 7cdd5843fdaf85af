#pragma once

#include <string>

#include "tools/match/opening_plan.hpp"
#include "tools/match/run.hpp"
#include "tools/match/tuner/spsa.hpp"
#include "tools/support/json.hpp"

namespace ringside {

inline constexpr std::int64_t kMaxTuningGames = 1'000'000;

/// All that decides a tuning run.
struct TuningPlan {
  OpeningPlan openings;
  PlayerSpec player;  ///< a built-in search
  SpsaSettings spsa;
};

/// Whether a file that begins so was written by `TuningFile`.
bool begins_tuning_file(std::string_view head);

/// All the state of a tuning run: its settings and the result of each pair, from which the values follow.
/// Any number of processes may share the file, and each learns the others' results whenever it stores its
/// own.
class TuningFile {
 public:
  /// Begins the file, or reads it. Throws `InputError`, and then the content is as it was.
  TuningFile(std::string path, IfPlayed if_played, TuningPlan plan);

  const TuningPlan& plan() const { return plan_; }
  const Spsa& spsa() const { return spsa_; }
  bool has(std::uint64_t pair) const { return results_[pair] != kUnplayed; }
  std::uint64_t games() const;

  /// The plan's player, with the values so far.
  PlayerSpec tuned_player() const;

  /// `result` is as for `Spsa::learn`. It is kept in memory until `store`.
  void add(std::uint64_t pair, int result);
  void store();

  /// The file's content, but for the result of each pair.
  Json summary() const;

 private:
  static constexpr char kUnplayed = '.';

  Json settings() const;
  void merge(bool take_seed);
  void write();

  std::string path_;
  TuningPlan plan_;
  std::string network_;
  Spsa spsa_;
  std::string results_;  ///< for each pair, the first contestant's half points as a digit
};

}  // namespace ringside
