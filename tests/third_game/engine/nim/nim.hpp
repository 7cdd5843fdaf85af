#pragma once

#include <algorithm>
#include <array>

#include "engine/bits.hpp"
#include "engine/error.hpp"
#include "engine/game.hpp"
#include "engine/text.hpp"

// Nim with one heap: take one, two or three stones, and win by taking the last.
// A position is written as "heap 21 left", and a move as "take2".
namespace ringside::nim {

inline constexpr std::uint32_t kMostStones = 21;
inline constexpr std::uint32_t kMostTaken = 3;

struct Position {
  std::uint32_t stones;
  Side side;

  friend bool operator==(Position, Position) = default;
};

struct Move {
  std::uint32_t code;  ///< the stones taken

  friend bool operator==(Move, Move) = default;
};

struct Nim {
  using Position = nim::Position;
  using Move = nim::Move;

  static constexpr std::string_view kName = "nim";
  static constexpr std::array<std::string_view, 2> kSideNames = {"Left", "Right"};
  static constexpr std::size_t kMaxMoves = kMostTaken;
  static constexpr bool kCanLoseByMoving = false;

  static bool looks_like_position(std::string_view text) { return trim(text).starts_with("heap"); }

  static Position parse_position(std::string_view text, Variant /*variant*/) {
    for (std::uint32_t stones = 0; stones <= kMostStones; ++stones) {
      for (const Side side : {Side::first, Side::second}) {
        if (position_text({stones, side}) == trim(text)) return {stones, side};
      }
    }
    throw InputError(quote(text) + " is not a position such as 'heap 21 left'");
  }

  static std::optional<std::string> position_text(Position position) {
    return "heap " + std::to_string(position.stones) + (position.side == Side::first ? " left" : " right");
  }

  static Move parse_move(Position position, std::string_view text) {
    for (const Move move : legal_moves(position)) {
      if (move_text(position, move) == trim(text)) return move;
    }
    throw InputError(quote(text) +
                     " is not a legal move: take from one to three of the stones, as in 'take2'");
  }

  static std::string move_text(Position /*position*/, Move move) {
    return "take" + std::to_string(move.code);
  }

  static Position start(Variant /*variant*/) { return {kMostStones, Side::first}; }
  static Side side_to_move(Position position) { return position.side; }
  static bool in_setup(Position /*position*/) { return false; }

  static std::optional<Ending> ending(Position position) {
    if (position.stones > 0) return std::nullopt;
    return Ending{win_for(other(position.side)), Reason::goal};
  }

  static std::vector<Move> legal_moves(Position position) {
    std::vector<Move> moves;
    for (std::uint32_t taken = 1; taken <= count_moves(position); ++taken) moves.push_back({taken});
    return moves;
  }

  static std::size_t count_moves(Position position) { return std::min(position.stones, kMostTaken); }
  static Move random_move(Position position, Random& random) { return random.pick(legal_moves(position)); }
  static Position play(Position position, Move move) {
    return {position.stones - move.code, other(position.side)};
  }

  /// The tables use all of a key's bits, so they must be well mixed.
  static std::uint64_t key(Position position) {
    return scramble(2 * position.stones + static_cast<int>(position.side) + 1);
  }

  static Position mirror(Position position) { return position; }
  static Move mirror(Move move) { return move; }

  static std::optional<Move> winning_move(Position position) {
    if (position.stones > kMostTaken) return std::nullopt;
    return Move{position.stones};
  }

  static void safe_moves(Position position, MoveList<Nim>& list) {
    list.clear();
    for (const Move move : legal_moves(position)) {
      if (!winning_move(play(position, move))) list.push_back(move);
    }
  }

  static bool has_safe_move(Position position) { return position.stones > kMostTaken + 1; }
  static bool is_legal(Position position, Move move) { return move.code <= position.stones; }
  static Position pass_turn(Position position) { return {position.stones, other(position.side)}; }
  static bool threatened(Position position) { return winning_move(pass_turn(position)).has_value(); }
};

}  // namespace ringside::nim
