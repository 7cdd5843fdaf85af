#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Ringside as a library. This is the only installed header, and programs written against it keep compiling in
// later releases. Positions and moves are text, in the notation of the manual. Bad input throws
// `std::runtime_error` with a one-line reason, and changes nothing.
namespace ringside {
inline namespace v1 {

struct Rules {
  std::string game = "gyges";  ///< or "rushi"
  int setup_rows = 2;          ///< Gygès: 1 or 2
  bool allow_null_moves = false;
};

/// A position, with the moves that led to it, so that repetition counts. Copies are cheap and independent.
class Position {
 public:
  /// Before the first move or set-up.
  explicit Position(const Rules& rules = {});
  Position(const Rules& rules, std::string_view text);

  /// None after a goal.
  std::optional<std::string> text() const;

  /// "1-0", "0-1" or "1/2-1/2"; none while the game goes on.
  std::optional<std::string> result() const;

  std::vector<std::string> legal_moves() const;

  /// Plays a move given in any notation, and returns it as Ringside writes it.
  std::string play(std::string_view move);

 private:
  friend struct Access;
  struct State;

  std::shared_ptr<const State> state_;
};

/// A search ends at the first limit reached. With none, it takes one second.
struct Options {
  std::optional<double> seconds;
  std::optional<int> depth;  ///< for `solve`, the most plies that a win or loss may take
  std::optional<std::uint64_t> nodes;
  std::function<bool()> cancelled;  ///< asked on the calling thread about once a millisecond
  int threads = 1;
  std::size_t hash_mib = 64;
  std::uint64_t seed = 0;
};

/// For the side to move. Distances count plies up to and including the last move of the game.
struct Analysis {
  std::string move;
  std::vector<std::string> pv;
  double value = 0;            ///< the expected result, from 0 to 1
  std::optional<int> win_in;   ///< only if proved
  std::optional<int> loss_in;  ///< only if proved
  int depth = 0;
  std::uint64_t nodes = 0;
};

/// For the side to move.
struct Answer {
  std::string
      verdict;  ///< "win", "loss", "none" (neither within the depth) or "unknown" (a limit came first)
  std::optional<int> plies;  ///< the longest line of the proof of a win or loss
  std::vector<std::string> pv;
};

// The game must not be over. Any number of threads may call these at once.
Analysis search(const Position& position, const Options& options = {});
Answer solve(const Position& position, const Options& options = {});

}  // namespace v1
}  // namespace ringside
