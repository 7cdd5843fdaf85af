#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/rushi/position.hpp"

namespace ringside::rushi {

/// Rushi as a `Game`, where the contract of each function is given.
struct Rushi {
  using Position = rushi::Position;
  using Move = rushi::Move;

  static constexpr std::string_view kName = "rushi";
  static constexpr std::array<std::string_view, 2> kSideNames = {"Blue", "Green"};
  static constexpr bool kCanLoseByMoving = true;

  /// Each of six pieces points at up to four squares and may be swapped, each time with four facings.
  static constexpr std::size_t kMaxMoves = 6 * (4 + 1) * 4;

  // notation.cpp and move_reader.cpp
  static bool looks_like_position(std::string_view text);
  static Position parse_position(std::string_view text, Variant variant);
  static std::optional<std::string> position_text(const Position& position);
  static Move parse_move(const Position& position, std::string_view text);
  static std::string move_text(const Position& position, Move move);

  static constexpr Side side_to_move(const Position& position) { return position.side; }
  static constexpr bool in_setup(const Position& /*position*/) { return false; }
  static constexpr Position play(const Position& position, Move move) { return rushi::play(position, move); }
  static constexpr std::uint64_t key(const Position& position) { return rushi::key(position); }
  static constexpr std::optional<Ending> ending(const Position& position) { return rushi::ending(position); }
  static constexpr Position pass_turn(Position position) {
    position.side = other(position.side);
    return position;
  }

  // rushi.cpp
  static Position start(Variant variant);
  static std::vector<Move> legal_moves(const Position& position);
  static bool is_legal(const Position& position, Move move);
  static std::size_t count_moves(const Position& position);
  static Move random_move(const Position& position, Random& random);
  static Position mirror(const Position& position);
  static Move mirror(Move move);
  static std::optional<Move> winning_move(const Position& position);
  static void safe_moves(const Position& position, BoundedList<Move, kMaxMoves>& moves);
  static bool has_safe_move(const Position& position);
  static bool threatened(const Position& position);
};

static_assert(Game<Rushi>);

/// "a1" to "f5".
std::string square_text(Square square);

}  // namespace ringside::rushi
