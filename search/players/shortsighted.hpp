#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "search/tree/game_tree.hpp"

namespace ringside {

/// One turn of a player of some level. It can follow chains up to a length that is drawn for the turn, and
/// sees neither its own longer moves nor the longer threats of its opponent.
template <Searchable G>
class Shortsighted {
 public:
  using Move = typename G::Move;
  using Position = typename G::Position;

  Shortsighted(const GameTree<G>& tree, const Level& level, Random& random)
      : tree_(tree), level_(level), random_(random) {}

  /// The moves that it would think about, or nothing if it considers them all. One that loses at once comes
  /// alone: a search would find what the player has missed.
  std::vector<Move> moves_in_mind() {
    if (level_.shortlist == 0) return {};
    while (sight_ < kLongestChain && static_cast<int>(random_.below(100)) < level_.attention) ++sight_;
    std::vector<Glance> glances;
    for (const Move move : G::legal_moves(tree_.root())) glances.push_back(glance_at(move));
    std::ranges::stable_sort(glances, std::greater{}, &Glance::score);

    std::vector<Move> shortlist;
    for (const Glance& glance : glances) {
      if (shortlist.size() == level_.shortlist) break;
      if (!sees(tree_.root(), glance.move)) continue;
      if (shortlist.empty() && glance.loses) return {glance.move};
      shortlist.push_back(glance.move);
    }
    return shortlist;
  }

 private:
  static constexpr int kLongestChain = 12;

  struct Glance {
    Move move;
    Score score;
    bool loses;
  };

  bool sees(const Position& position, Move move) const {
    return GameTraits<G>::complexity(position, move) <= sight_;
  }

  Glance glance_at(Move move) {
    const Position child = G::play(tree_.root(), move);
    const auto ending = G::ending(child);
    if (ending && ending->result != Result::draw) {
      const bool won = ending->result == win_for(G::side_to_move(tree_.root()));
      return {move, won ? Score::win_in(1) : Score::loss_in(1), false};
    }
    const auto reply = ending ? std::nullopt : G::winning_move(child);
    if (reply && sees(child, *reply)) return {move, Score::loss_in(2), true};
    const bool drawn = tree_.drawn(child, tree_.key(child));
    const Score score = drawn ? Score::draw() : -tree_.evaluator().appraise(child).score;
    return {move, score - static_cast<int>(random_.below(level_.misjudgement + 1)), reply.has_value()};
  }

  const GameTree<G>& tree_;
  const Level& level_;
  Random& random_;
  int sight_ = 1;
};

}  // namespace ringside
