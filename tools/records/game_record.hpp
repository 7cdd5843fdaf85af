#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "engine/game_state.hpp"
#include "search/core/score.hpp"

namespace ringside {

struct Study;

/// What a player knew when it chose a move.
struct MoveNote {
  std::optional<Score> score;
  int depth = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Who played one side.
struct PlayerRecord {
  std::string name;
  std::string settings;           ///< as a player spec; empty for a person
  std::string program;            ///< in matches, a hash of the program that chose the moves
  std::vector<std::string> says;  ///< what an outside engine said of itself when it started
};

/// One line of a game file.
struct GameRecord {
  static constexpr int kFormat = 1;

  std::string game;
  Variant variant;
  std::uint64_t id = 0;
  std::string run;  ///< the same for all games of one tournament or self-play; empty outside them
  std::optional<std::uint64_t> pair;
  std::optional<std::uint64_t> seed;
  std::array<PlayerRecord, 2> players;  ///< South or Blue, and the other side
  std::string date;                     ///< of an imported game
  std::string source;                   ///< its site, and its name there
  std::string start;
  std::vector<std::string> moves;
  std::vector<std::optional<MoveNote>> notes;  ///< one for each move, or none at all
  std::optional<Ending> ending;                ///< none while the game goes on
  std::string detail;                          ///< more about an unusual ending
  std::shared_ptr<const Study> study;          ///< its comments, sidelines and judgements, if it has any

  /// The game, variant, start, moves and ending of `state`.
  static GameRecord of(const GameState& state);

  /// Plays the moves. Throws `InputError` with the number of an illegal move and the rule it breaks.
  GameState replay() const;
};

nlohmann::ordered_json record_json(const GameRecord& record);

/// Leaves out the study, which needs the moves played. Throws `InputError` naming the field that is wrong, or
/// a format newer than `kFormat`.
GameRecord parse_record(const nlohmann::ordered_json& json);

}  // namespace ringside
