#pragma once

#include <set>
#include <string>
#include <vector>

#include "tools/match/opening_plan.hpp"
#include "tools/match/players/player.hpp"
#include "tools/match/schedule.hpp"
#include "tools/match/statistics/tally.hpp"
#include "tools/records/game_file.hpp"

namespace ringside {

/// All that decides the games of a tournament, or of self-play if there is one player.
struct RunPlan {
  std::vector<PlayerSpec> players;
  OpeningPlan openings;
  bool gauntlet = false;
  std::optional<std::size_t> max_plies;  ///< as in `GameConditions`
  std::uint64_t seed = 0;

  // These choose which games are played, and leave each game as it is.
  std::uint64_t games = 0;
  Shard shard;
  std::optional<Sprt> sprt;

  std::vector<std::string> programs;  ///< of the players, once `identify_players` has found them

  std::string_view game() const { return openings.start.game(); }
  Schedule schedule() const { return {players.size(), gauntlet, games, shard}; }
};

/// Starts each player once, to learn its program. Throws `InputError` if one does not start.
void identify_players(RunPlan& plan, const EngineHost& host);

/// What to do with a game file that has content.
enum class IfPlayed : std::uint8_t { refuse, overwrite, resume, resume_with_its_seed };

/// The game file of a run, which is all the state that a run has, with the tally of what it holds.
class RunFile {
 public:
  /// Opens and locks the file. Throws `InputError`, and then the content is as it was.
  RunFile(const std::string& path, IfPlayed if_played, RunPlan& plan, const Control& control);

  const Tally& tally() const { return tally_; }
  std::uint64_t games() const { return games_; }
  /// The games that were there when the file was opened.
  const std::set<std::uint64_t>& old_ids() const { return old_ids_; }

  /// Marks the game as one of this run, and counts it only once it is written.
  void add(GameRecord record, const Control& control);
  /// For a run that has ended well, perhaps without a game.
  void finish() { writer_.begin(); }

 private:
  void resume(GameFileReader& reader, RunPlan& plan, bool take_seed, const Control& control);

  std::string path_;
  GameFileWriter writer_;
  std::string run_;
  Tally tally_;
  std::set<std::uint64_t> old_ids_;
  std::uint64_t games_ = 0;
};

struct RunnerSettings {
  int concurrency = 1;
  StopToken finish = [] { return false; };  ///< once this says yes, no more games begin
  EngineHost host;
};

/// Plays the games of the plan that the file lacks, and returns whether all are there or the SPRT is decided.
/// `control.progress` is called while no other thread touches the file. An error in one game cancels those in
/// progress and is then thrown; every game that had ended is in the file.
bool play_missing_games(const RunPlan& plan, RunFile& file, const RunnerSettings& settings,
                        const Control& control);

}  // namespace ringside
