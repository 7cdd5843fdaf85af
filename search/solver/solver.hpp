#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/game_state.hpp"
#include "engine/proof.hpp"
#include "search/core/limits.hpp"
#include "search/core/score.hpp"

namespace ringside {

class Network;

/// For the side to move.
enum class Verdict : std::uint8_t {
  win,
  loss,
  none,    ///< proved: neither side can force a win within the plies asked for
  unknown  ///< a limit came first
};

/// "win", "loss", "none" or "unknown".
constexpr std::string_view verdict_name(Verdict verdict) {
  return std::array{"win", "loss", "none", "unknown"}[static_cast<int>(verdict)];
}

struct Solution {
  Verdict verdict = Verdict::unknown;
  std::optional<int> plies;     ///< the longest line of the proof of a win or loss
  bool shortest = false;        ///< it is proved that no faster result exists
  int no_result_within = 0;     ///< it is proved that neither side can force a win in this many plies
  std::vector<std::string> pv;  ///< a longest line of the proof; empty without one
  std::optional<Proof> proof;   ///< if asked for, and it could be written out within the limits
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// Nothing unless it is a win or a loss.
  std::optional<Score> score() const {
    if (!plies) return std::nullopt;
    return verdict == Verdict::win ? Score::win_in(*plies) : Score::loss_in(*plies);
  }
};

struct SolveRequest {
  Limits limits;  ///< a depth limit acts as `max_plies`
  std::optional<int> max_plies;
  bool shortest = false;
  bool want_proof = false;

  /// Called on the solving thread a few times a second, with what is known so far.
  std::function<void(const Solution&)> on_progress;
};

struct SolverSettings {
  int threads = 1;
  std::size_t hash_mib = 64;
  std::shared_ptr<const Network> network;  ///< guides the search, and never decides a result
};

/// Proves wins and losses in one kind of game. Each call starts afresh, which costs microseconds.
/// One thread at a time may use it. The game must not be over.
class Solver {
 public:
  virtual ~Solver() = default;

  virtual Solution solve(const GameState& state, const SolveRequest& request) = 0;

  /// Moves that force a win within `plies`, each to a different position: all of them, or `most` if there
  /// are more. Nothing if a limit came first.
  virtual std::optional<std::vector<std::string>> winning_moves(const GameState& state, int plies,
                                                                std::size_t most, const Limits& limits) = 0;

  /// The likeliest move that does not lose within `plies`. Nothing if all do, or a limit came first.
  virtual std::optional<std::string> escape(const GameState& state, int plies, const Limits& limits) = 0;
};

}  // namespace ringside
