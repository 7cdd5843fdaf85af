#include <fmt/core.h>

#include <algorithm>

#include "tools/present/rushi/presenter.hpp"

namespace ringside::rushi {
namespace {

GameState after_plies(GameState state, const std::vector<std::string>& line, std::size_t plies) {
  for (std::size_t ply = 0; ply < plies; ++ply) state.play(line[ply]);
  return state;
}

/// The rows between a side's pieces and the far row, added up.
int rows_to_go(const GameState& state, Side side) {
  int rows = 0;
  for (const Square square : Squares(state.history<Rushi>().position().army(side).occupied())) {
    rows += side == Side::first ? kRows - row_of(square) : row_of(square) - 1;
  }
  return rows;
}

/// The line is lost at its end.
std::optional<Cause> lost_ending(const Fault& fault, Side mover) {
  const GameState end = after_plies(fault.before, fault.line, fault.line.size());
  if (!fault.loses || !end.ending() || end.ending()->result != win_for(other(mover))) return std::nullopt;
  const Position& position = end.history<Rushi>().position();
  if (end.ending()->reason == Reason::back_row) {
    const Square late = *Squares(position.army(mover).occupied() & back_row(mover)).begin();
    return Cause{"deadline",
                 fmt::format("{} misses the deadline: after move {} it has a piece on its back row, on {}.",
                             end.side_name(mover), position.count, square_text(late)),
                 fault.line};
  }
  return Cause{"race",
               fmt::format("{} loses the race: it has {} locked when {} locks its sixth piece.",
                           end.side_name(mover), position.locked_count(mover), end.side_name(other(mover))),
               fault.line};
}

/// The reply stands just in front of one of the mover's pieces, which pointed at that square.
std::optional<Cause> blocked_file(const Fault& fault, Side mover) {
  if (fault.line.size() < 2) return std::nullopt;
  const GameState answered = after_plies(fault.before, fault.line, 2);
  const Move reply = answered.history<Rushi>().moves().back();
  if (reply.kind() != Move::Kind::place) return std::nullopt;
  const Army& army = answered.history<Rushi>().position().army(mover);
  const Bitboard behind = mover == Side::first ? south(bit(reply.to())) : north(bit(reply.to()));
  if (!(army.pointed_at(behind) & bit(reply.to()))) return std::nullopt;
  return Cause{
      "blocked-file",
      fmt::format("{} answers {}, and blocks the file in front of the piece on {}.",
                  answered.side_name(other(mover)), fault.line[1], square_text(*Squares(behind).begin())),
      fault.line};
}

/// Compares the two lines after equally many plies.
std::optional<Cause> lost_ground(const Fault& fault, Side mover) {
  const std::size_t plies = std::min(fault.line.size(), fault.better.size());
  const GameState played = after_plies(fault.before, fault.line, plies);
  const GameState better = after_plies(fault.before, fault.better, plies);
  const auto lead = [&](const GameState& state) {
    return rows_to_go(state, other(mover)) - rows_to_go(state, mover);
  };
  if (lead(played) >= lead(better)) return std::nullopt;
  return Cause{
      "race",
      fmt::format(
          "{} falls back in the race: after this line it has {} rows to go against {}, but as far into the "
          "best line {} against {}.",
          played.side_name(mover), rows_to_go(played, mover), rows_to_go(played, other(mover)),
          rows_to_go(better, mover), rows_to_go(better, other(mover))),
      {fault.line.begin(), fault.line.begin() + static_cast<std::ptrdiff_t>(plies)}};
}

}  // namespace

std::vector<Cause> causes_of(const Fault& fault) {
  const Side mover = fault.before.side_to_move();
  std::vector<Cause> causes;
  if (auto cause = lost_ending(fault, mover)) causes.push_back(*cause);
  if (auto cause = causes.empty() ? lost_ground(fault, mover) : std::nullopt) causes.push_back(*cause);
  if (auto cause = blocked_file(fault, mover)) causes.push_back(*cause);
  return causes;
}

}  // namespace ringside::rushi
