#pragma once

#include <any>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/error.hpp"
#include "engine/history.hpp"

namespace ringside {

struct GameInfo {
  std::string_view name;
  std::array<std::string_view, 2> side_names;
  bool can_lose_by_moving;
  bool (*looks_like_position)(std::string_view text);
};

/// The first is the default.
const std::vector<GameInfo>& all_games();
std::vector<std::string> game_names();

/// The game that a user means by `text`. Throws `InputError`.
const GameInfo& game_info(std::string_view text);
inline std::string_view parse_game_name(std::string_view text) { return game_info(text).name; }

struct LegalMove {
  std::string move;
  std::optional<std::string> position;  ///< none after a goal
};

/// A game of any kind, spoken to in notation. This is what the tools pass around, so that they need no
/// templates. Whatever reads text throws `InputError` and then leaves the game as it was.
class GameState {
 public:
  /// Before the first move or set-up.
  GameState(std::string_view game, Variant variant);
  GameState(std::string_view game, Variant variant, std::string_view position);

  template <Game G>
  GameState(History<G> history, Variant variant)
      : game_(G::kName), history_(std::move(history)), variant_(variant) {}

  /// The game that `position` is written for, judged by its look alone; the default game if in doubt.
  static std::string_view game_of(std::string_view position);

  std::string_view game() const { return game_; }
  Variant variant() const { return variant_; }
  std::string start() const;
  std::optional<std::string> position() const;  ///< none after a goal
  std::uint64_t key() const;
  std::uint64_t mirror_key() const;  ///< the same for a position and its mirror image
  Side side_to_move() const;
  std::string_view side_name(Side side) const;
  bool in_setup() const;
  std::optional<Ending> ending() const;

  std::size_t plies() const;
  std::vector<std::string> moves() const;

  /// Empty once the game is over.
  std::vector<LegalMove> legal_moves() const;

  /// Whether the only move is a pass.
  bool must_pass() const;

  /// If the side that has just moved would win by moving again, and some reply lets it, a game of that one
  /// move.
  std::optional<GameState> threat() const;

  /// The game must not be over.
  std::string random_move(Random& random) const;

  /// Plays a move given in any notation, and returns it as we write it.
  std::string play(std::string_view move);

  /// There must be a move to take back.
  void undo();

  /// The number of move sequences of exactly `depth` plies, ignoring repetition, or nothing if
  /// `cancelled`, which is asked now and then, said yes.
  std::optional<std::uint64_t> perft(int depth, const std::function<bool()>& cancelled = {}) const;

  /// For code that knows the game, or is a template over it.
  template <Game G>
  const History<G>& history() const {
    return std::any_cast<const History<G>&>(history_);
  }

 private:
  std::string_view game_;
  std::any history_;
  Variant variant_;
};

}  // namespace ringside
