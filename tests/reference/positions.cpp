#include "tests/reference/positions.hpp"

#include "engine/gyges/gyges.hpp"
#include "engine/rushi/rushi.hpp"

namespace ringside::reference {
namespace {

int between(Random& random, int low, int high) {
  return low + static_cast<int>(random.below(high - low + 1));
}

template <class Squares>
auto pick_square(Random& random, Squares squares) {
  int count = 0;
  for ([[maybe_unused]] const auto square : squares) ++count;
  for (auto skip = random.below(count); skip > 0; --skip) ++squares;
  return *squares;
}

/// Deals the twelve rings onto a board, a few at a time.
class Dealer {
 public:
  explicit Dealer(Random& random) : random_(random) { random.shuffle(sizes_); }

  /// Up to `count` rings of at least a size go on empty squares of the `area`.
  void deal(std::size_t count, gyges::Bitboard area, int smallest = 1) {
    for (int& size : sizes_) {
      if (count == 0 || size < smallest) continue;
      board_ =
          board_.with(pick_square(random_, gyges::Squares(area & board_.empty())), std::exchange(size, 0));
      --count;
    }
  }

  const gyges::Board& board() const { return board_; }

 private:
  Random& random_;
  std::array<int, gyges::kRings> sizes_ = {1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};  ///< 0 once dealt
  gyges::Board board_{};
};

gyges::Bitboard small_rectangle(Random& random) {
  const int rows = between(random, 2, 5);
  const int files = rows == 2 ? gyges::kFiles : between(random, (gyges::kRings + rows - 1) / rows, 8 - rows);
  const int row = between(random, 1, gyges::kRows + 1 - rows);
  const int file = between(random, 0, gyges::kFiles - files);
  gyges::Bitboard area = 0;
  for (int i = 0; i < rows * files; ++i) area |= bit(gyges::square_at(row + i / files, file + i % files));
  return area;
}

gyges::Board dealt_board(Random& random, Layout layout) {
  Dealer dealer(random);
  if (layout == Layout::walled_in) {
    const int smallest = random.chance(0.5) ? 2 : 3;  // apart: compilers order arguments differently
    dealer.deal(between(random, 3, 6), gyges::row_mask(1), smallest);
    dealer.deal(between(random, 5, 6), gyges::row_mask(2));
    dealer.deal(gyges::kRings, gyges::rows_up_to(between(random, 3, 6)) & ~gyges::row_mask(1));
    return random.chance(0.5) ? dealer.board() : dealer.board().flipped();
  }
  dealer.deal(gyges::kRings, layout == Layout::crowded ? small_rectangle(random) : gyges::kBoard);
  return dealer.board();
}

gyges::Position played_position(Random& random, Variant variant) {
  using gyges::Gyges;
  gyges::Position position = Gyges::start(variant);
  while (Gyges::in_setup(position)) position = play(position, Gyges::random_move(position, random));
  MoveList<Gyges> moves;
  for (int plies = between(random, 0, 20); plies > 0 && !Gyges::winning_move(position); --plies) {
    Gyges::safe_moves(position, moves);
    if (moves.empty()) break;
    position = play(position, random.pick(moves));
  }
  return position;
}

void deal_army(Random& random, rushi::Position& position, Side side, int locked) {
  using rushi::Piece;
  constexpr std::array kPieces = {Piece::cross, Piece::cross, Piece::x,     Piece::x,
                                  Piece::north, Piece::east,  Piece::south, Piece::west};
  rushi::Bitboard loose_area = ~rushi::far_row(side);
  if (random.chance(0.5)) loose_area &= ~rushi::back_row(side);
  for (int piece = 0; piece < rushi::kPiecesOnBoard; ++piece) {
    const rushi::Bitboard free_far_row = rushi::far_row(side) & position.empty();
    const bool locks = piece < locked && free_far_row;
    const auto square =
        pick_square(random, rushi::Squares(locks ? free_far_row : loose_area & position.empty()));
    position.armies[static_cast<int>(side)].set(square, locks ? Piece::locked : random.pick(kPieces));
  }
}

}  // namespace

gyges::Position random_gyges_position(Random& random, Layout layout, Variant variant) {
  if (layout == Layout::played) return played_position(random, variant);
  return {dealt_board(random, layout), random.chance(0.5) ? Side::first : Side::second, gyges::Stage::playing,
          variant};
}

rushi::Position random_rushi_position(Random& random) {
  rushi::Position position{};
  do {
    position = {};
    for (const Side side : {Side::first, Side::second}) {
      deal_army(random, position, side, std::min(between(random, 0, 7), rushi::kPiecesOnBoard - 1));
      position.hands[static_cast<int>(side)] = static_cast<rushi::Hand>(random.below(3));
    }
    position.count = random.chance(0.5) ? between(random, 95, 102) : between(random, 0, 150);
    position.swap_bans = static_cast<std::uint8_t>(random.below(4));
    position.side = random.chance(0.5) ? Side::first : Side::second;
  } while (ending(position));
  return position;
}

}  // namespace ringside::reference
