#include "search/rushi/endgame_table.hpp"

#include <algorithm>
#include <bit>
#include <deque>

namespace ringside::rushi {
namespace {

using Word = BitMatrix::Word;
using Bits = SetBits<std::size_t, Word>;

constexpr int kLongestDistance = UINT8_MAX;
constexpr std::size_t kBytesPerState = 160;  // of a graph
constexpr std::size_t kBytesPerWord = 48;    // two `MoverTable`s, and the `Change`s of a ply
constexpr std::size_t kWordsPerNode = 32;    // which take about as long as a node of a search
constexpr std::size_t kUsualVisits = 128;    // to each word

/// The positions of one word whose results have changed.
struct Change {
  std::uint32_t row;
  std::uint32_t word;
  Word bits;
};

/// The positions with one side to move, in a search for one side's wins: a row for each of the mover's
/// states, and a column for each of the opponent's. The attacker *succeeds* where it wins within the plies so
/// far, and the defender where it does not lose. A *goal* is a position in which the opponent is to move, and
/// does not succeed.
class MoverTable {
 public:
  MoverTable(const SideGraph& own, const SideGraph& opponent, bool attacking, NodeCounter& counter)
      : own_(own),
        counter_(counter),
        occupants_(kSquares + 2, opponent.size()),
        succeeds_(own.size(), opponent.size()),
        goals_(own.size(), opponent.size()),
        words_per_part_(BitMatrix::words_for(goals_.width())),
        changed_parts_(own.size(), ~Word{0}) {
    for (std::size_t column = 0; column < opponent.size(); ++column) {
      for (const Square square : Squares(opponent[column].occupied))
        occupants_.flip(index_of(square), column);
      occupants_.flip(kExists, column);
      if (!opponent.all_locked(column)) occupants_.flip(kUnfinished, column);
    }
    for (std::size_t row = 0; row < own.size() && spend(goals_.width()); ++row) {
      for (std::size_t word = 0; word < goals_.width(); ++word) {
        if (!attacking) succeeds_.at(row, word) = possible(row, word, kUnfinished);
        if (!attacking || own.all_locked(row)) goals_.at(row, word) = possible(row, word, kExists);
      }
    }
  }

  /// Looks one ply further, wherever a goal has changed, and calls `changed(Change)`.
  void advance(const auto& changed) {
    for (std::uint32_t row = 0; row < own_.size() && spend(1); ++row) {
      if (own_.all_locked(row)) continue;
      Word parts = own_[row].after_pass != row ? changed_parts_[own_[row].after_pass] : 0;
      for (const SideGraph::Index next : own_.successors(row)) parts |= changed_parts_[next];
      for (const std::size_t part : Bits(parts)) {
        const std::size_t end = std::min((part + 1) * words_per_part_, goals_.width());
        for (auto word = static_cast<std::uint32_t>(part * words_per_part_); word < end;
             ++word, ++unbooked_) {
          const Word now = reaching_goals(row, word);
          if (const Word bits = std::exchange(succeeds_.at(row, word), now) ^ now)
            changed(Change{row, word, bits});
        }
      }
    }
    std::ranges::fill(changed_parts_, 0);
  }

  /// Takes in a change of the opponent's table, whose rows are our columns.
  void update_goals(const Change& change) {
    const Word part = Word{1} << change.row / BitMatrix::kBits / words_per_part_;
    for (const std::size_t bit : Bits(change.bits)) {
      goals_.flip(change.word * BitMatrix::kBits + bit, change.row);
      changed_parts_[change.word * BitMatrix::kBits + bit] |= part;
    }
    spend(1);
  }

  BitMatrix take_successes() { return std::move(succeeds_); }

 private:
  // Rows of `occupants_` besides those of the squares.
  static constexpr int kExists = kSquares;
  static constexpr int kUnfinished = kSquares + 1;

  /// The columns of that kind that share no square with the row.
  Word possible(std::size_t row, std::size_t word, int kind) const {
    Word columns = occupants_.at(kind, word);
    for (const Square square : Squares(own_[row].occupied & ~(row_mask(1) | row_mask(kRows))))
      columns &= ~occupants_.at(index_of(square), word);
    return columns;
  }

  /// No goal has two pieces on a square, so a place that leads to one is legal. A pass needs every target
  /// taken.
  Word reaching_goals(std::size_t row, std::size_t word) const {
    Word columns = 0;
    if (own_[row].after_pass != row) {
      columns = goals_.at(own_[row].after_pass, word);
      for (Bitboard left = own_[row].targets; left != 0 && columns != 0; left &= left - 1)
        columns &= occupants_.at(std::countr_zero(left), word);
    }
    for (const SideGraph::Index next : own_.successors(row)) columns |= goals_.at(next, word);
    return columns != 0 ? columns & possible(row, word, kUnfinished) : 0;
  }

  /// Says whether the work may go on.
  bool spend(std::size_t words) {
    for (unbooked_ += words; unbooked_ >= kWordsPerNode; unbooked_ -= kWordsPerNode) counter_.tick();
    return !counter_.stopped();
  }

  const SideGraph& own_;
  NodeCounter& counter_;
  std::size_t unbooked_ = 0;
  BitMatrix occupants_;  ///< for each square, the opponent's states that hold it
  BitMatrix succeeds_;
  BitMatrix goals_;
  std::size_t words_per_part_;       ///< a row has at most 64 parts
  std::vector<Word> changed_parts_;  ///< of each row of `goals_`, since the last ply
};

}  // namespace

std::optional<EndgameCost> EndgameTable::cost(const Position& position) {
  if (position.count < kDeadline) return std::nullopt;
  const std::uint64_t blue = SideGraph::most_states(position, Side::first);
  const std::uint64_t green = SideGraph::most_states(position, Side::second);
  if (blue > INT32_MAX / 2 || green > INT32_MAX / 2) return std::nullopt;
  const std::uint64_t words =
      std::max(blue * BitMatrix::words_for(green), green * BitMatrix::words_for(blue));
  return EndgameCost{.bytes = blue * green + kBytesPerWord * words + kBytesPerState * (blue + green),
                     .nodes = blue + green + words / kWordsPerNode * kUsualVisits};
}

EndgameTable::EndgameTable(const Position& position, NodeCounter& counter)
    : graphs_{SideGraph(position, Side::first, counter), SideGraph(position, Side::second, counter)} {}

std::unique_ptr<EndgameTable> EndgameTable::solve(const Position& position, Budget& budget) {
  NodeCounter counter(budget);
  auto table = std::make_unique<EndgameTable>(EndgameTable(position, counter));
  if (counter.stopped()) return nullptr;
  table->distances_.resize(table->graphs_[0].size() * table->graphs_[1].size());
  for (const Side winner : {Side::second, Side::first}) table->find_wins(winner, counter);
  return counter.stopped() ? nullptr : std::move(table);
}

void EndgameTable::find_wins(Side winner, NodeCounter& counter) {
  MoverTable blue(graphs_[0], graphs_[1], winner == Side::first, counter);
  MoverTable green(graphs_[1], graphs_[0], winner == Side::second, counter);
  bool changed = true;
  for (int plies = 1; changed && plies <= kLongestDistance && !counter.stopped(); ++plies) {
    std::deque<Change> blues;  // held back, so that Green's ply builds on the one before
    blue.advance([&](const Change& change) { blues.push_back(change); });
    changed = !blues.empty();
    green.advance([&](const Change& change) {
      blue.update_goals(change);
      changed = true;
    });
    for (const Change& change : blues) {
      if (counter.stopped()) break;
      green.update_goals(change);
      const std::size_t first = change.row * graphs_[1].size() + change.word * BitMatrix::kBits;
      for (const std::size_t bit : Bits(change.bits))
        distances_[first + bit] = static_cast<std::uint8_t>(plies);
    }
  }
  if (changed) complete_ = false;
  if (winner == Side::first) blue_wins_ = blue.take_successes();
}

bool EndgameTable::covers(const Position& position) const {
  return position.count >= kDeadline && graphs_[0].find(position) && graphs_[1].find(position);
}

std::optional<Score> EndgameTable::score(const Position& position) const {
  if (const auto end = ending(position))
    return end->result == win_for(position.side) ? Score::win_in(0) : Score::loss_in(0);
  if (position.side == Side::first) {
    const std::size_t blue = graphs_[0].find(position).value();
    const std::size_t green = graphs_[1].find(position).value();
    const int distance = distances_[blue * graphs_[1].size() + green];
    if (distance == 0) return complete_ ? std::optional(Score::draw()) : std::nullopt;
    return blue_wins_.test(blue, green) ? Score::win_in(distance) : Score::loss_in(distance);
  }
  Score best = -Score::infinite();
  for (const Move move : Rushi::legal_moves(position))
    best = std::max(best, score(play(position, move)).value_or(Score::draw()).for_previous_mover());
  return best.is_proved() || complete_ ? std::optional(best) : std::nullopt;
}

std::size_t EndgameTable::bytes() const {
  return distances_.size() + blue_wins_.bytes() + kBytesPerState * (graphs_[0].size() + graphs_[1].size());
}

}  // namespace ringside::rushi
