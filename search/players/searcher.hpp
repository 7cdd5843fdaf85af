#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/game_state.hpp"
#include "search/core/limits.hpp"
#include "search/core/score.hpp"

namespace ringside {

class Network;
namespace theory {
class Book;
}

enum class Algorithm : std::uint8_t { alphabeta, mcts };

inline constexpr int kMinLevel = 1;
inline constexpr int kMaxLevel = 10;
inline constexpr int kDefaultLevel = 4;

struct SearchSettings {
  Algorithm algorithm = Algorithm::alphabeta;
  int threads = 1;
  std::size_t hash_mib = 64;

  /// Levels below the highest use one thread and a node limit of their own, besides any in the request.
  int level = kMaxLevel;

  /// Null means the hand-written evaluation. See `built_in_network`.
  std::shared_ptr<const Network> network;

  /// Replaces constants of `Tuning` by name, to test a change in a match.
  std::map<std::string, int> tuning;
  bool use_book = true;
  std::shared_ptr<const theory::Book> book;  ///< in place of the built-in one
};

struct Line {
  Score score;
  std::vector<std::string> moves;  ///< never empty
  bool exact = false;  ///< the score is proved, and so is that the winner can be no faster; else it may be
  bool from_book = false;
};

struct SearchReport {
  std::vector<Line> lines;  ///< best first; never empty
  int depth = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;

  const std::string& move() const { return lines.front().moves.front(); }
  Score score() const { return lines.front().score; }
};

struct SearchRequest {
  Limits limits;
  int lines = 1;  ///< each to a different position

  /// If not empty, the only moves to consider, in any notation. Proved scores then hold for these alone.
  std::vector<std::string> only_moves;

  /// Called on the searching thread when the search has something new to show.
  std::function<void(const SearchReport&)> on_progress;

  /// Goes on after the position is proved won or lost, until its distance is exact or a limit is reached.
  bool shortest = false;
  /// The move is for a game. It may then come from the book at once, and chance picks among sound ones.
  bool playing = false;
  /// The side to move is known to win within so many plies.
  std::optional<int> promised;
};

/// Finds moves in one kind of game, set-ups included, and keeps what it learns from one move to the next.
/// One thread at a time may use it. With one thread and no time limit, its answers depend only on the seed
/// and on the calls made since `new_game`.
class Searcher {
 public:
  virtual ~Searcher() = default;

  /// Forgets all earlier searches.
  virtual void new_game(std::uint64_t seed) = 0;

  /// The game must not be over. Gives a legal move however early it is stopped.
  virtual SearchReport search(const GameState& state, const SearchRequest& request) = 0;
};

}  // namespace ringside
