#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "engine/result.hpp"
#include "engine/rushi/board.hpp"
#include "engine/rushi/move.hpp"

namespace ringside::rushi {

/// After this many moves, a side with a piece on its own back row is warned.
inline constexpr int kWarningCount = 89;

/// After this many moves, and after every later one, such a side loses.
inline constexpr int kDeadline = 100;

struct Position {
  std::array<Army, 2> armies;
  std::int32_t count;  ///< the moves played so far, by both sides together
  std::array<Hand, 2> hands;
  std::uint8_t swap_bans;  ///< bit 0 for Blue and bit 1 for Green
  Side side;               ///< to move

  constexpr const Army& army(Side owner) const { return armies[static_cast<int>(owner)]; }
  constexpr Hand hand(Side owner) const { return hands[static_cast<int>(owner)]; }
  constexpr bool may_swap(Side owner) const { return (swap_bans & ban_of(owner)) == 0; }

  constexpr Bitboard occupied() const { return armies[0].occupied() | armies[1].occupied(); }
  constexpr Bitboard empty() const { return kBoard & ~occupied(); }

  constexpr std::optional<Side> owner_at(Square square) const {
    if (!(occupied() & bit(square))) return std::nullopt;
    return armies[0].occupied() & bit(square) ? Side::first : Side::second;
  }
  constexpr Piece piece_at(Square square) const {
    return std::max(armies[0].at(square), armies[1].at(square));
  }

  /// The empty squares that a side points at.
  constexpr Bitboard targets(Side owner) const { return army(owner).pointed_at() & empty(); }

  constexpr int locked_count(Side owner) const { return count_bits(army(owner).locked()); }
  constexpr bool all_locked(Side owner) const { return army(owner).occupied() == far_row(owner); }
  constexpr bool on_back_row(Side owner) const { return (army(owner).occupied() & back_row(owner)) != 0; }
  constexpr bool warned(Side owner) const { return count >= kWarningCount && on_back_row(owner); }

  static constexpr std::uint8_t ban_of(Side owner) { return owner == Side::first ? 1 : 2; }

  friend constexpr bool operator==(const Position&, const Position&) = default;
};

constexpr Position play(Position position, Move move) {
  const int mover = static_cast<int>(position.side);
  if (move.kind() != Move::Kind::pass) {
    Army& army = position.armies[mover];
    position.hands[mover] = taken_up(army.at(move.from()));
    army.set(move.from(), Piece::none);
    army.set(move.to(), move.piece());
  }
  position.swap_bans &= ~Position::ban_of(position.side);
  if (move.kind() == Move::Kind::swap) position.swap_bans |= Position::ban_of(position.side);
  position.side = other(position.side);
  ++position.count;
  return position;
}

constexpr std::optional<Ending> ending(const Position& position) {
  if (position.all_locked(Side::first)) return Ending{Result::first_wins, Reason::home};
  if (position.all_locked(Side::second)) return Ending{Result::second_wins, Reason::home};
  if (position.count < kDeadline) return std::nullopt;
  const bool blue_late = position.on_back_row(Side::first);
  const bool green_late = position.on_back_row(Side::second);
  if (blue_late && green_late) return Ending{Result::draw, Reason::back_row};
  if (blue_late) return Ending{Result::second_wins, Reason::back_row};
  if (green_late) return Ending{Result::first_wins, Reason::back_row};
  return std::nullopt;
}

/// The count is part of the key only up to the deadline. So no position repeats before it, and from then on
/// positions repeat with the count aside, which is just what the rule asks.
constexpr std::uint64_t key(const Position& position) {
  const auto both = [&](int plane) {
    return std::uint64_t{position.armies[0].planes[plane]} << kSquares | position.armies[1].planes[plane];
  };
  const int rest = std::min(position.count, kDeadline) << 7 | static_cast<int>(position.hands[0]) << 5 |
                   static_cast<int>(position.hands[1]) << 3 | position.swap_bans << 1 |
                   static_cast<int>(position.side);
  return combine(combine(both(0), both(1)), combine(both(2), static_cast<std::uint64_t>(rest)));
}

}  // namespace ringside::rushi
