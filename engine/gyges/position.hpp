#pragma once

#include <cstdint>

#include "engine/gyges/board.hpp"
#include "engine/gyges/move.hpp"
#include "engine/result.hpp"
#include "engine/variant.hpp"

namespace ringside::gyges {

enum class Stage : std::uint8_t {
  setup,    ///< the side to move has yet to place its rings
  playing,  ///< twelve rings stand on the board
  over      ///< the other side has entered the goal
};

struct Position {
  Board board;  ///< as the side to move sees it, so that the mover always attacks upwards
  Side side;
  Stage stage;
  Variant variant;

  /// The board as it is written and drawn, with South's home as row 1.
  constexpr Board south_view() const { return side == Side::first ? board : board.flipped(); }

  /// Turns one of the mover's squares into the square as it is written, and back.
  constexpr Square orient(Square square) const { return side == Side::first ? square : flip(square); }

  friend constexpr bool operator==(const Position&, const Position&) = default;
};

/// The board after a legal move, still as the mover sees it. A ring that enters the goal leaves the board.
constexpr Board board_after(const Board& board, Move move) {
  switch (move.kind()) {
    case Move::Kind::plain:
      return board.without(move.from()).with(move.to(), board.size_at(move.from()));
    case Move::Kind::punch:
      return board.only(~(bit(move.from()) | bit(move.to())))
          .with(move.to(), board.size_at(move.from()))
          .with(move.drop(), board.size_at(move.to()));
    case Move::Kind::goal:
      return board.without(move.from());
    case Move::Kind::setup:
      break;
  }
  const Board rings = move.setup_rings();
  return {
      {board.rings(1) | rings.rings(1), board.rings(2) | rings.rings(2), board.rings(3) | rings.rings(3)}};
}

constexpr Position play(const Position& position, Move move) {
  Stage stage = Stage::playing;
  if (move.kind() == Move::Kind::goal) stage = Stage::over;
  if (move.kind() == Move::Kind::setup && position.side == Side::first) stage = Stage::setup;
  return {board_after(position.board, move).flipped(), other(position.side), stage, position.variant};
}

constexpr std::uint64_t key(const Position& position) {
  const Board& board = position.board;
  // The goal rows hold no rings, which leaves room for the rest of the position.
  const auto flags = static_cast<std::uint64_t>(static_cast<int>(position.side) |
                                                static_cast<int>(position.variant.allow_null_moves) << 1);
  return combine(board.rings(1) | board.rings(3) | flags, board.rings(2) | board.rings(3));
}

}  // namespace ringside::gyges
