#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/game.hpp"

namespace ringside {

/// A game so far: its positions, the moves between them, and the rule that needs both, repetition.
template <Game G>
class History {
 public:
  using Rules = G;
  using Position = typename G::Position;
  using Move = typename G::Move;

  explicit History(const Position& start) : positions_{start}, keys_{G::key(start)} {}

  const Position& position() const { return positions_.back(); }

  /// From the start to the current position. Move `i` is played from position `i`.
  const std::vector<Position>& positions() const { return positions_; }
  const std::vector<std::uint64_t>& keys() const { return keys_; }
  const std::vector<Move>& moves() const { return moves_; }

  /// The move must be legal.
  void play(Move move) {
    positions_.push_back(G::play(position(), move));
    keys_.push_back(G::key(position()));
    moves_.push_back(move);
  }

  /// There must be a move to take back.
  void undo() {
    positions_.pop_back();
    keys_.pop_back();
    moves_.pop_back();
  }

  int occurrences(std::uint64_t key) const { return static_cast<int>(std::ranges::count(keys_, key)); }

  std::optional<Ending> ending() const {
    if (const auto ending = G::ending(position())) return ending;
    if (occurrences(keys_.back()) >= 3) return Ending{Result::draw, Reason::repetition};
    return std::nullopt;
  }

 private:
  std::vector<Position> positions_;
  std::vector<std::uint64_t> keys_;
  std::vector<Move> moves_;
};

}  // namespace ringside
