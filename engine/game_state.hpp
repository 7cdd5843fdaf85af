#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/games.hpp"

namespace ringside {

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
  GameState(History<G> history, Variant variant) : history_(std::move(history)), variant_(variant) {}

  /// The game that `position` is written for, judged by its look alone; the default game if in doubt.
  static std::string_view game_of(std::string_view position);

  std::string_view game() const;
  Variant variant() const { return variant_; }
  std::string start() const;
  std::optional<std::string> position() const;  ///< none after a goal
  std::uint64_t key() const;
  Side side_to_move() const;
  std::string_view side_name(Side side) const;
  bool in_setup() const;
  std::optional<Ending> ending() const;

  std::size_t plies() const;
  std::vector<std::string> moves() const;

  /// Empty once the game is over.
  std::vector<LegalMove> legal_moves() const;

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
    return std::get<History<G>>(history_);
  }
  decltype(auto) visit(auto&& visitor) const { return std::visit(visitor, history_); }

 private:
  Games::AnyHistory history_;
  Variant variant_;
};

}  // namespace ringside
