#include "search/theory/short_wins.hpp"

#include "engine/gyges/drop_filter.hpp"
#include "engine/gyges/series.hpp"

namespace ringside::theory {
namespace {

using namespace gyges;

/// The squares that some open series between the two passes over.
Bitboard passed_between(const Board& board, Square from, Square to) {
  for (const Shape& shape : shapes_between(from, to, board.size_at(from))) {
    const Bitboard passed = shape.starting_at(from).passed;
    if (!(passed & ~board.empty())) return passed;
  }
  return kBoard;
}

/// The drops of a family that one plain move of the defender does not answer. The defender moves among the
/// eleven standing rings first, so that a single survey judges its move against all the drops.
Bitboard unanswered_drops(const Family& family, DropFilter& filter) {
  const Board standing = family.standing.flipped();
  Bitboard drops = flip(family.drops);
  for (const Square from : Squares(nearest_rings(standing.occupied()))) {
    if (!several_bits(drops)) break;
    const Bitboard stops = series_ends(standing.only(bit(from)), standing.empty()) & standing.empty();
    if (!stops) continue;
    const Square to = lowest(stops);
    const Bitboard hindering = passed_between(standing, from, to) | bit(to) | rows_below(row_of(from));
    SafeFamily answered;
    answered.family = family;
    answered.family.standing = board_after(standing, Move::plain(from, to));
    answered.family.drops = drops & ~hindering;
    if (filter.keep_safe_drops(answered)) drops &= ~answered.family.drops;
  }
  return flip(drops);
}

/// A move that leaves the opponent no safe move.
std::optional<Move> win_in_three(const Position& position, const SafeFamilies& families) {
  DropFilter filter;
  for (const SafeFamily& safe : families) {
    for (const Square drop : Squares(unanswered_drops(safe.family, filter))) {
      const Move move = safe.family.move(drop);
      if (!has_safe_family(play(position, move))) return move;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Proved> solve_three_plies(const Position& position) {
  if (const auto move = Gyges::winning_move(position)) return Proved{Score::win_in(1), *move};
  SafeFamilies families;
  safe_families(position, families);
  if (families.empty()) return Proved{Score::loss_in(2)};
  if (const auto move = win_in_three(position, families)) return Proved{Score::win_in(3), *move};
  return std::nullopt;
}

std::optional<Proved> FivePlySearch::win(const Position& position) {
  if (counter_.tick()) return std::nullopt;
  if (const auto proved = solve_three_plies(position)) return proved->score.is_win() ? proved : std::nullopt;

  Candidates<Gyges> attacks;
  evaluator_.rank(position, attacks);
  std::sort(attacks.begin(), attacks.end(),
            [](const auto& a, const auto& b) { return a.forcing != b.forcing ? a.forcing : likelier(a, b); });
  for (const Candidate<Gyges>& attack : attacks) {
    const bool held = can_hold(play(position, attack.move));
    if (stopped()) break;
    if (!held) return Proved{Score::win_in(5), attack.move};
    counter_.book();  // these nodes are slow, so look at the clock more often
  }
  return std::nullopt;
}

bool FivePlySearch::can_hold(const Position& position) {
  Candidates<Gyges> defences;
  evaluator_.rank(position, defences);
  for (Candidate<Gyges>& defence : defences) {
    if (defence.move == last_defence_) defence.surprise = -1;
  }
  // The first defence nearly always holds, so sorting them all would be wasted.
  for (auto* next = defences.begin(); next != defences.end() && !counter_.tick(); ++next) {
    std::iter_swap(next, std::min_element(next, defences.end(), likelier<Gyges>));
    if (holds_after(position, next->move)) return true;
  }
  return false;
}

bool FivePlySearch::holds_after(const Position& position, Move defence) {
  const Position after = play(position, defence);
  SafeFamilies families;
  safe_families(after, families);
  if (win_in_three(after, families)) return false;
  last_defence_ = defence;
  return true;
}

}  // namespace ringside::theory
