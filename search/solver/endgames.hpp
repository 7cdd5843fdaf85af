#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "search/tree/tree_search.hpp"

namespace ringside {

/// A search's use of its game's endgame table, which it keeps for as long as the game stays within it.
template <HasEndgames G>
class Endgames {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;
  using Table = typename GameTraits<G>::EndgameTable;

  /// Of a budget. The rest is for the search, in case the table is not finished.
  static constexpr double kShare = 0.8;

  void clear() { table_.reset(); }
  bool covers(const Position& position) const { return table_ && table_->covers(position); }
  std::size_t bytes() const { return table_ ? table_->bytes() : 0; }

  /// The nodes that a table from the position would take, if it fits in the budget and the bytes.
  static std::optional<std::uint64_t> affordable(const Position& position, const Budget& budget,
                                                 std::size_t bytes) {
    const auto cost = Table::cost(position);
    const bool fits = cost && cost->bytes <= bytes && budget.affords(cost->nodes, kShare);
    return fits ? std::optional(cost->nodes) : std::nullopt;
  }

  void solve(const Position& position, Budget& budget) {
    clear();
    budget.begin_phase(Budget::kNoLimit, kShare);
    table_ = Table::solve(position, budget);
  }

  /// The exact score of a covered position in the tree. Best play brings a win nearer with every ply, so only
  /// a repeated position that is nearer still can stand in its way, and then this gives nothing.
  std::optional<Score> score(const GameTree<G>& tree, const Position& position) const {
    const auto score = table_->score(position);
    if (!score || !score->is_proved()) return score;
    const auto is_nearer = [&](const Position& repeated) {
      const Score other = covers(repeated) ? table_->score(repeated).value_or(Score::draw()) : Score::draw();
      return other.is_proved() && other.plies() < score->plies();
    };
    return std::ranges::any_of(tree.repeated(), is_nearer) ? std::nullopt : score;
  }

  /// What a move is worth by the table alone, in which no position has been repeated.
  Score worth(const Position& position, Move move) const {
    return table_->score(G::play(position, move)).value_or(Score::draw()).for_previous_mover();
  }

  Move best_move(const Position& position) const {
    Move best{};
    Score highest = -Score::infinite();
    for (const Move move : G::legal_moves(position)) {
      if (const Score score = worth(position, move); score > highest)
        std::tie(best, highest) = std::pair(move, score);
    }
    return best;
  }

  /// Best play to the end, from a position that is won or lost.
  std::vector<Move> line(Position position) const {
    std::vector<Move> moves;
    for (; !G::ending(position); position = G::play(position, moves.back()))
      moves.push_back(best_move(position));
    return moves;
  }

  /// The root's moves by what the table says of them.
  struct Verdicts {
    std::vector<Variation<G>> decided;  ///< those of the best `lines` that win or lose, best first
    std::vector<Candidate<G>> drawing;
  };

  /// Nothing if the best `lines` are not all known.
  std::optional<Verdicts> judge(const GameTree<G>& tree, const std::vector<Candidate<G>>& moves,
                                std::size_t lines) const {
    const auto repeats = [&](const Position& child) { return tree.drawn(child, tree.key(child)); };
    std::vector<std::pair<Score, Candidate<G>>> rated;
    rated.reserve(moves.size());
    for (const Candidate<G>& move : moves)
      rated.emplace_back(
          repeats(G::play(tree.root(), move.move)) ? Score::draw() : worth(tree.root(), move.move), move);
    std::ranges::stable_sort(rated, std::greater(), [](const auto& entry) { return entry.first; });

    Verdicts verdicts;
    for (const auto& [value, move] : rated) {
      const bool wanted = verdicts.decided.size() + verdicts.drawing.size() < lines;
      const Position child = G::play(tree.root(), move.move);
      if (wanted && !repeats(child) && !score(tree, child)) return std::nullopt;
      if (!value.is_proved()) {
        verdicts.drawing.push_back(move);
      } else if (wanted) {
        verdicts.decided.push_back({value, line(child), true});
        verdicts.decided.back().moves.insert(verdicts.decided.back().moves.begin(), move.move);
      }
    }
    return verdicts;
  }

  /// Makes a search's line, whose first move draws, exact, and ends it before any move that does not.
  void mark_drawn(Position position, Variation<G>& line) const {
    line.score = Score::draw();
    line.exact = true;
    std::size_t kept = 1;
    for (; kept < line.moves.size(); ++kept) {
      position = G::play(position, line.moves[kept - 1]);
      if (worth(position, line.moves[kept]).is_proved()) break;
    }
    line.moves.resize(kept);
  }

 private:
  std::unique_ptr<Table> table_;
};

/// The `Endgames` of a game that has them, and otherwise nothing.
template <Searchable G>
struct EndgamesOf {};

template <Searchable G>
requires HasEndgames<G>
struct EndgamesOf<G> : Endgames<G> {
};

}  // namespace ringside
