#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/bounded_list.hpp"
#include "engine/random.hpp"
#include "engine/result.hpp"
#include "engine/variant.hpp"

namespace ringside {

/// The moves of one position after the set-ups.
template <class G>
using MoveList = BoundedList<typename G::Move, G::kMaxMoves>;

/// The rules of a game for two sides that take turns, as static functions of a position.
/// Repetition is the business of `History`, which calls two positions the same when their keys are.
template <class G>
concept Game = requires(const typename G::Position& position, typename G::Move move, std::string_view text,
                        Variant variant, MoveList<G>& list, Random& random) {
  requires std::is_trivially_copyable_v<typename G::Position>;
  requires std::equality_comparable<typename G::Position>;

  // A move means something only together with its position. It is a plain code below 2^26, and the
  // code 0 is no move.
  requires std::is_trivial_v<typename G::Move>;
  requires std::equality_comparable<typename G::Move>;
  { typename G::Move{std::uint32_t{}}.code } -> std::convertible_to<std::uint32_t>;

  { G::kName } -> std::convertible_to<std::string_view>;  // as in `--game`
  { G::kSideNames[0] } -> std::convertible_to<std::string_view>;
  { G::kMaxMoves } -> std::convertible_to<std::size_t>;

  // Whether a move can end the game in favour of the other side. If not, every win is an odd number of
  // plies away.
  { G::kCanLoseByMoving } -> std::convertible_to<bool>;

  // Notation. The readers throw `InputError`; `parse_move` returns only legal moves, and otherwise
  // names the rule that is broken. A position that has no notation, as after a goal, gives no text.
  { G::looks_like_position(text) } -> std::same_as<bool>;
  { G::parse_position(text, variant) } -> std::same_as<typename G::Position>;
  { G::position_text(position) } -> std::same_as<std::optional<std::string>>;
  { G::parse_move(position, text) } -> std::same_as<typename G::Move>;
  { G::move_text(position, move) } -> std::same_as<std::string>;

  // The rules. A finished position has no moves, and every other has at least one.
  { G::start(variant) } -> std::same_as<typename G::Position>;
  { G::side_to_move(position) } -> std::same_as<Side>;
  { G::in_setup(position) } -> std::same_as<bool>;
  { G::ending(position) } -> std::same_as<std::optional<Ending>>;
  { G::legal_moves(position) } -> std::same_as<std::vector<typename G::Move>>;
  { G::count_moves(position) } -> std::same_as<std::size_t>;
  { G::random_move(position, random) } -> std::same_as<typename G::Move>;  // uniform over legal moves
  { G::play(position, move) } -> std::same_as<typename G::Position>;
  { G::key(position) } -> std::same_as<std::uint64_t>;

  // The same position or move with the files in reverse order.
  { G::mirror(position) } -> std::same_as<typename G::Position>;
  { G::mirror(move) } -> std::same_as<typename G::Move>;

  // Short cuts for searches, on unfinished positions after the set-ups. A move is *safe* when it neither
  // loses the game nor leaves the opponent a winning move. The two functions about safe moves expect a
  // position without a winning move, and the list has one move for each position that can result.
  { G::winning_move(position) } -> std::same_as<std::optional<typename G::Move>>;
  { G::safe_moves(position, list) } -> std::same_as<void>;
  { G::has_safe_move(position) } -> std::same_as<bool>;
  { G::is_legal(position, move) } -> std::same_as<bool>;  // given a move that is legal in some such position
  { G::pass_turn(position) } -> std::same_as<typename G::Position>;  // the same board, the opponent to move
  { G::threatened(position) } -> std::same_as<bool>;  // the opponent would win if it were to move
};

}  // namespace ringside
