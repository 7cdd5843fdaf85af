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

/// A piece that the opponent places in the course of a line.
struct Placing {
  std::size_t ply;
  Move move;
  Position after;
};

std::vector<Placing> replies_in(GameState state, const std::vector<std::string>& line) {
  std::vector<Placing> replies;
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    state.play(line[ply]);
    const Move move = state.history<Rushi>().moves().back();
    if (ply % 2 == 1 && move.kind() == Move::Kind::place)
      replies.push_back({ply, move, state.history<Rushi>().position()});
  }
  return replies;
}

/// The opponent's reply, and what it places later on squares that it does not get in the best line.
std::vector<Placing> gains_of_opponent(const Fault& fault) {
  Bitboard taken_anyway = 0;
  for (const Placing& reply : replies_in(fault.before, fault.better)) taken_anyway |= bit(reply.move.to());
  std::vector<Placing> gains = replies_in(fault.before, fault.line);
  std::erase_if(gains,
                [&](const Placing& gain) { return gain.ply > 1 && (taken_anyway & bit(gain.move.to())); });
  return gains;
}

Move first_move(const GameState& before, const std::vector<std::string>& line) {
  return after_plies(before, line, 1).history<Rushi>().moves().back();
}

/// "Green answers c4-c3s" or "Green later plays c4-c3s".
std::string reply_text(const Fault& fault, const Placing& reply) {
  return fmt::format("{} {} {}", fault.before.side_name(other(fault.before.side_to_move())),
                     reply.ply == 1 ? "answers" : "later plays", fault.line[reply.ply]);
}

/// The reply stands just in front of one of the mover's pieces, which pointed at that square.
std::optional<Cause> blocked_file(const Fault& fault, const Placing& reply) {
  const Side mover = fault.before.side_to_move();
  const Bitboard taken = bit(reply.move.to());
  const Bitboard behind = mover == Side::first ? south(taken) : north(taken);
  if (!(reply.after.army(mover).pointed_at(behind) & taken)) return std::nullopt;
  return Cause{"blocked-file",
               fmt::format("{}, and blocks the file in front of the piece on {}.", reply_text(fault, reply),
                           square_text(*Squares(behind).begin())),
               fault.line, reply.ply};
}

/// The reply advances to the square that the move has left, and that the best move keeps.
std::optional<Cause> opened_path(const Fault& fault, const Placing& reply) {
  const Move played = first_move(fault.before, fault.line);
  const Move better = first_move(fault.before, fault.better);
  const int rows = row_of(reply.move.to()) - row_of(reply.move.from());
  const bool advances = fault.before.side_to_move() == Side::first ? rows < 0 : rows > 0;
  if (played.kind() != Move::Kind::place || played.from() != reply.move.to() || !advances)
    return std::nullopt;
  if (better.kind() == Move::Kind::place && better.from() == played.from()) return std::nullopt;
  return Cause{"opened-path",
               fmt::format("It clears {}, and lets the opponent advance there: {}.",
                           square_text(played.from()), reply_text(fault, reply)),
               fault.line, reply.ply};
}

/// The reply takes the square that the best move goes to.
std::optional<Cause> lost_square(const Fault& fault, const Placing& reply) {
  const Move better = first_move(fault.before, fault.better);
  if (better.kind() != Move::Kind::place || better.to() != reply.move.to()) return std::nullopt;
  if (first_move(fault.before, fault.line).to() == better.to()) return std::nullopt;
  return Cause{"lost-square",
               fmt::format("It leaves {} free, where {} would have come first: {}.", square_text(better.to()),
                           fault.better[0], reply_text(fault, reply)),
               fault.line, reply.ply};
}

/// Compares the two lines after equally many plies.
std::optional<Cause> lost_ground(const Fault& fault, Side mover) {
  const std::size_t plies = std::min(fault.line.size(), fault.better.size());
  const GameState played = after_plies(fault.before, fault.line, plies);
  const GameState better = after_plies(fault.before, fault.better, plies);
  const auto lead = [&](const GameState& state) {
    return rows_to_go(state, other(mover)) - rows_to_go(state, mover);
  };
  const auto locked = [](const GameState& state, Side side) {
    return state.history<Rushi>().position().locked_count(side);
  };
  const auto compared = [&](std::string_view what, const auto& count) {
    return Cause{"race",
                 fmt::format("{} falls back in the race: after this line it has {} {} against {}, but as far "
                             "into the best line {} against {}.",
                             played.side_name(mover), count(played, mover), what, count(played, other(mover)),
                             count(better, mover), count(better, other(mover))),
                 {fault.line.begin(), fault.line.begin() + static_cast<std::ptrdiff_t>(plies)}};
  };
  if (lead(played) < lead(better)) return compared("rows to go", rows_to_go);
  if (locked(played, mover) - locked(played, other(mover)) <
      locked(better, mover) - locked(better, other(mover)))
    return compared("locked", locked);
  return std::nullopt;
}

}  // namespace

std::vector<Cause> causes_of(const Fault& fault) {
  const Side mover = fault.before.side_to_move();
  std::vector<Cause> causes;
  if (auto cause = lost_ending(fault, mover)) causes.push_back(*cause);
  if (auto cause = causes.empty() ? lost_ground(fault, mover) : std::nullopt) causes.push_back(*cause);
  for (const Placing& reply : gains_of_opponent(fault)) {
    if (reply.ply > 1 && !causes.empty()) break;  // the further on, the less it owes to the move
    for (const auto find : {blocked_file, opened_path, lost_square}) {
      if (auto cause = find(fault, reply)) causes.push_back(*cause);
    }
  }
  return causes;
}

}  // namespace ringside::rushi
