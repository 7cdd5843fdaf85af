#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/game_state.hpp"
#include "search/players/searcher.hpp"
#include "tools/records/game_record.hpp"

namespace ringside {

/// How to make a player: what `--player key=value,...` describes.
struct PlayerSpec {
  std::string name;
  std::string algorithm = "alphabeta";  ///< or "mcts" or "random"
  std::optional<int> level;
  std::optional<double> seconds;  ///< for each move
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<Clock> clock;  ///< at the start of a game
  std::optional<int> threads;  ///< by default 1, and every core at level 10
  std::optional<std::size_t> hash_mib;
  std::string net;   ///< empty for the built-in network, "hand" for none, or a path
  std::string book;  ///< empty for the built-in opening book, "none" for none, or a path
  std::map<std::string, int> tuning;

  // An outside engine that speaks UGI, if `command` is not empty.
  std::string command;
  std::vector<std::string> arguments;
  std::string directory;
  std::vector<std::pair<std::string, std::string>> options;
  std::optional<double> timeout;  ///< how long past its time it may take before it counts as hung
  bool restart = true;            ///< for each game, if it has no other way to clear its tables

  bool is_random() const { return command.empty() && algorithm == "random"; }
  bool has_limit() const { return seconds || depth || nodes || clock || (level && *level < kMaxLevel); }
};

/// A built-in player picks at random among its best `lines` moves, if they cost it no more than `margin` of
/// the expected result.
struct Variety {
  int lines = 1;
  double margin = 0;
};

struct Turn {
  std::optional<Clock> clock;  ///< the player's clock, if the game has one
  StopToken cancelled;         ///< once this says yes, the player answers as soon as it can
  std::function<void(const SearchReport&)> on_progress;
  std::optional<Limits> limits;  ///< in place of the spec's; with none in it, the search runs until cancelled
  Variety variety;
  bool advice = false;  ///< the move is not played, so it is the best one and not any that is sound
};

struct Decision {
  std::string move;               ///< legal, as we write it; empty if there is a `failure`
  std::optional<Reason> failure;  ///< only outside engines fail
  std::string failure_detail;
  std::optional<Score> score;
  int depth = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
  std::vector<std::string> pv;  ///< the line that a built-in player expects, from `move` on

  MoveNote note() const { return {score, depth, nodes, seconds}; }
};

/// Whatever chooses moves, for the terminal, the browser and matches alike.
class Player {
 public:
  virtual ~Player() = default;

  virtual void new_game(std::uint64_t seed) = 0;

  /// The game must not be over. An outside engine that is cancelled fails with `Reason::time`, and one that
  /// plays by other rules throws `InputError`.
  virtual Decision choose(const GameState& state, const Turn& turn) = 0;
  /// Fills in the `program` and `says` of an outside engine.
  virtual void describe(PlayerRecord& /*record*/) const {}
};

/// What an outside engine needs from its host.
struct EngineHost {
  StopToken stop;                                  ///< ends the wait for an engine that is starting
  std::function<void(std::string_view line)> log;  ///< is given the talk, from any thread
};

/// A player with no limit and no level below 10 takes 0.1 s a move. Throws `InputError` if it cannot be made.
std::unique_ptr<Player> make_player(const PlayerSpec& spec, std::string_view game,
                                    const EngineHost& host = {});
/// The part of `make_player` for a UGI engine. One that does not get ready for a later game throws then too.
std::unique_ptr<Player> make_outside_player(const PlayerSpec& spec, std::string_view game,
                                            const EngineHost& host);

/// The files that a player may read: its program, its network, its book, and its arguments and options.
std::vector<std::string> files_named(const PlayerSpec& spec);

}  // namespace ringside
