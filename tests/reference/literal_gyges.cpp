#include "tests/reference/literal_gyges.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "engine/gyges/gyges.hpp"

namespace ringside::reference {
namespace {

constexpr int kSide = 6;
constexpr int kCells = kSide * kSide;
constexpr int kGoal = LiteralGyges::kGoal;

/// 0 for the mover's home row, up to 5 for the opponent's.
int distance_from_home(const LiteralGyges& game, int cell) {
  return game.south_to_move ? cell / kSide : kSide - 1 - cell / kSide;
}

struct Exit {
  int cell;
  std::uint64_t line;  ///< one bit of 60
};

const std::array<std::vector<Exit>, kCells> kExits = [] {
  std::array<std::vector<Exit>, kCells> exits;
  std::uint64_t line = 1;
  const auto connect = [&](int one, int another) {
    exits[one].push_back({another, line});
    exits[another].push_back({one, line});
    line <<= 1;
  };
  for (int cell = 0; cell < kCells; ++cell) {
    if (cell % kSide < kSide - 1) connect(cell, cell + 1);
    if (cell / kSide < kSide - 1) connect(cell, cell + kSide);
  }
  return exits;
}();

/// Lifts one ring and tries every chain of series, step by step.
class Chains {
 public:
  Chains(const LiteralGyges& game, int from, bool stop_at_goal) : game_(game), stop_at_goal_(stop_at_goal) {
    step(from, std::exchange(game_.cells[from], 0), 0, 1);
  }

  /// The fewest series that end on a cell or in the goal, or 0 if none do.
  int series_to(int cell) const { return fewest_[cell]; }

 private:
  void step(int at, int steps_left, std::uint64_t used_lines, int series) {
    if (steps_left == 1 && distance_from_home(game_, at) == kSide - 1) note(kGoal, series);
    if (stop_at_goal_ && fewest_[kGoal]) return;
    for (const Exit& exit : kExits[at]) {
      if (used_lines & exit.line) continue;
      if (steps_left == 1) {
        land(exit.cell, used_lines | exit.line, series);
      } else if (game_.cells[exit.cell] == 0) {
        step(exit.cell, steps_left - 1, used_lines | exit.line, series);
      }
    }
  }

  void land(int cell, std::uint64_t used_lines, int series) {
    note(cell, series);
    // The rule sheet lets a generator forbid landing twice on one ring.
    if (game_.cells[cell] == 0 || bounced_[cell]) return;
    bounced_[cell] = true;
    step(cell, game_.cells[cell], used_lines, series + 1);
    bounced_[cell] = false;
  }

  void note(int cell, int series) {
    if (fewest_[cell] == 0 || series < fewest_[cell]) fewest_[cell] = series;
  }

  LiteralGyges game_;
  bool stop_at_goal_;
  std::array<int, kCells + 1> fewest_{};
  std::array<bool, kCells> bounced_{};
};

/// The ends of one ring's chains, as moves.
void add_moves(const LiteralGyges& game, int from, const Chains& chains,
               std::vector<LiteralGyges::Move>& moves) {
  const auto add_if_legal = [&](const LiteralGyges::Move& move) {
    if (game.allow_null_moves || game.after(move).cells != game.cells) moves.push_back(move);
  };
  const auto empty = [&](int cell) { return cell == from || game.cells[cell] == 0; };
  int front = 0;  // a punch leaves rings on the same cells, but for the one the mover came from
  for (int cell = 0; cell < kCells; ++cell) {
    if (!empty(cell)) front = std::max(front, distance_from_home(game, cell));
  }

  if (const int series = chains.series_to(kGoal))
    moves.push_back({from, kGoal, LiteralGyges::kNoDrop, series});
  for (int to = 0; to < kCells; ++to) {
    const int series = chains.series_to(to);
    if (series == 0) continue;
    if (empty(to)) {
      add_if_legal({from, to, LiteralGyges::kNoDrop, series});
      continue;
    }
    for (int drop = 0; drop < kCells; ++drop) {
      if (empty(drop) && distance_from_home(game, drop) <= front) add_if_legal({from, to, drop, series});
    }
  }
}

/// The cell in a file of the row that is `distance` rows from the mover's home.
int cell_at(const LiteralGyges& game, int distance, int file) {
  return (game.south_to_move ? distance : kSide - 1 - distance) * kSide + file;
}

}  // namespace

LiteralGyges::LiteralGyges(const gyges::Position& position)
    : south_to_move(position.side == Side::first), allow_null_moves(position.variant.allow_null_moves) {
  const gyges::Board board = position.south_view();
  for (int cell = 0; cell < kCells; ++cell)
    cells[cell] = board.size_at(gyges::square_at(cell / kSide + 1, cell % kSide));
}

std::vector<LiteralGyges::Move> LiteralGyges::moves() const {
  std::vector<Move> found;
  for (int distance = 0; distance < kSide && found.empty(); ++distance) {
    for (int file = 0; file < kSide; ++file) {
      const int from = cell_at(*this, distance, file);
      if (cells[from] != 0) add_moves(*this, from, Chains(*this, from, false), found);
    }
  }
  return found;
}

bool LiteralGyges::can_enter_goal() const {
  std::vector<Move> found;
  for (int distance = 0; distance < kSide && found.empty(); ++distance) {
    for (int file = 0; file < kSide; ++file) {
      const int from = cell_at(*this, distance, file);
      if (cells[from] == 0) continue;
      const Chains chains(*this, from, true);
      if (chains.series_to(kGoal)) return true;
      if (found.empty()) add_moves(*this, from, chains, found);
    }
  }
  return false;
}

LiteralGyges LiteralGyges::after(const Move& move) const {
  LiteralGyges next = with_other_side_to_move();
  const int lifted = std::exchange(next.cells[move.from], 0);
  const int punched = std::exchange(next.cells[move.to], lifted);
  if (move.drop != kNoDrop) next.cells[move.drop] = punched;
  return next;
}

LiteralGyges LiteralGyges::with_other_side_to_move() const {
  LiteralGyges turned = *this;
  turned.south_to_move = !south_to_move;
  return turned;
}

gyges::Move LiteralGyges::translate(const Move& move) const {
  const auto square = [&](int cell) {
    return gyges::square_at(distance_from_home(*this, cell) + 1, cell % kSide);
  };
  if (move.to == kGoal) return gyges::Move::goal(square(move.from));
  if (move.drop == kNoDrop) return gyges::Move::plain(square(move.from), square(move.to));
  return gyges::Move::punch(square(move.from), square(move.to), square(move.drop));
}

}  // namespace ringside::reference
