#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/gyges/position.hpp"

namespace ringside::gyges {

/// Gygès as a `Game`, where the contract of each function is given.
struct Gyges {
  using Position = gyges::Position;
  using Move = gyges::Move;

  static constexpr std::string_view kName = "gyges";
  static constexpr std::array<std::string_view, 2> kSideNames = {"South", "North"};
  static constexpr bool kCanLoseByMoving = false;

  /// Each of six rings may enter the goal, or stop or punch one of eleven rings, using one of 25 squares.
  static constexpr std::size_t kMaxMoves = 6 * (1 + 12 * 25);

  // notation.cpp and move_reader.cpp
  static bool looks_like_position(std::string_view text);
  static Position parse_position(std::string_view text, Variant variant);
  static std::optional<std::string> position_text(const Position& position);
  static Move parse_move(const Position& position, std::string_view text);
  static std::string move_text(const Position& position, Move move);

  static constexpr Position start(Variant variant) { return {Board{}, Side::first, Stage::setup, variant}; }
  static constexpr Side side_to_move(const Position& position) { return position.side; }
  static constexpr bool in_setup(const Position& position) { return position.stage == Stage::setup; }
  static constexpr Position play(const Position& position, Move move) { return gyges::play(position, move); }
  static constexpr std::uint64_t key(const Position& position) { return gyges::key(position); }
  static constexpr Position pass_turn(const Position& position) {
    return {position.board.flipped(), other(position.side), position.stage, position.variant};
  }
  static constexpr std::optional<Ending> ending(const Position& position) {
    if (position.stage != Stage::over) return std::nullopt;
    return Ending{win_for(other(position.side)), Reason::goal};
  }

  // gyges.cpp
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

static_assert(Game<Gyges>);

/// Whether no ring of the row nearest to the side to move has a legal move. The position must be in play.
bool nearest_row_is_stuck(const Position& position);

}  // namespace ringside::gyges
