#include "tests/reference/gyges_agreement.hpp"

#include <algorithm>

#include "engine/gyges/gyges.hpp"
#include "tests/reference/literal_gyges.hpp"

namespace ringside::reference {
namespace {

using gyges::Gyges;
using gyges::Move;
using gyges::Position;

std::vector<Move> sorted(std::vector<Move> moves) {
  std::ranges::sort(moves, {}, &Move::code);
  return moves;
}

std::vector<std::uint64_t> sorted_keys_after(const Position& position, const auto& moves) {
  std::vector<std::uint64_t> keys;
  keys.reserve(moves.size());
  for (const Move move : moves) keys.push_back(key(play(position, move)));
  std::ranges::sort(keys);
  return keys;
}

bool holds(const std::vector<Move>& sorted_moves, Move move) {
  return std::ranges::binary_search(sorted_moves, move.code, {}, &Move::code);
}

std::string compare_safe_moves(const Position& position, const std::vector<Move>& legal) {
  std::vector<Move> expected = legal;
  std::erase_if(expected, [&](Move move) { return Gyges::winning_move(play(position, move)).has_value(); });
  auto expected_keys = sorted_keys_after(position, expected);
  expected_keys.erase(std::unique(expected_keys.begin(), expected_keys.end()), expected_keys.end());

  MoveList<Gyges> safe;
  Gyges::safe_moves(position, safe);
  if (!std::ranges::all_of(safe, [&](Move move) { return holds(legal, move); }))
    return "a safe move is not legal";
  if (sorted_keys_after(position, safe) != expected_keys) return "the safe moves differ";
  return Gyges::has_safe_move(position) == !safe.empty() ? "" : "has_safe_move differs";
}

std::string compare_replies(const Position& position, const LiteralGyges& literal,
                            const std::vector<LiteralGyges::Move>& moves, std::size_t wanted) {
  const std::size_t count = std::min(wanted, moves.size());
  const std::size_t offset = key(position) % moves.size();
  for (std::size_t i = 0; i < count; ++i) {
    const LiteralGyges::Move& move = moves[(offset + i * moves.size() / count) % moves.size()];
    const Position next = play(position, literal.translate(move));
    const LiteralGyges literal_next = literal.after(move);
    if (LiteralGyges(next) != literal_next ||
        Gyges::winning_move(next).has_value() != literal_next.can_enter_goal()) {
      return "the board or the winning move differs after " +
             Gyges::move_text(position, literal.translate(move));
    }
  }
  return "";
}

}  // namespace

std::string GygesAgreement::compare(const Position& position, std::size_t literal_replies) {
  const LiteralGyges literal(position);
  const auto literal_moves = literal.moves();
  std::vector<Move> legal;
  legal.reserve(literal_moves.size());
  for (const auto& move : literal_moves) legal.push_back(literal.translate(move));
  legal = sorted(legal);
  if (legal.empty()) return "there is no move";
  if (sorted(Gyges::legal_moves(position)) != legal) return "the moves differ";
  if (Gyges::count_moves(position) != legal.size()) return "the count of moves differs";
  stuck += row_of(legal[0].from()) != row_of(gyges::lowest(position.board.occupied()));

  const bool threat = literal.with_other_side_to_move().can_enter_goal();
  if (Gyges::threatened(position) != threat) return "the threat differs";
  threatened += threat;

  const bool wins = std::ranges::any_of(legal, [](Move move) { return move.kind() == Move::Kind::goal; });
  const auto winning = Gyges::winning_move(position);
  if (winning.has_value() != wins || (winning && !holds(legal, *winning))) return "the winning move differs";
  won += wins;
  if (wins) return "";

  lost += !Gyges::has_safe_move(position);
  const std::string fault = compare_replies(position, literal, literal_moves, literal_replies);
  return fault.empty() ? compare_safe_moves(position, legal) : fault;
}

}  // namespace ringside::reference
