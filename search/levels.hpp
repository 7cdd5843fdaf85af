#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "search/game_tree.hpp"

namespace ringside {

/// How a level below the highest falls short: in what it notices, how it judges, and how far it looks.
struct Level {
  int attention;          ///< the chance, in hundredths, of following a chain through one more bounce
  int misjudgement;       ///< the most by which it misjudges a move at a glance, in the steps of `Score`
  std::size_t shortlist;  ///< how many of the moves that look best it goes on to search; 0 for all
  std::uint64_t nodes;
  bool finds_forced_wins;
};

/// `level` is from 1 to 9.
Level level_of(std::string_view game, int level);

/// The moves that a player of this level would think about, or nothing if it considers them all.
///
/// Each turn it can follow chains up to some length. It does not see its own longer moves, nor the longer
/// threats of its opponent, so a move that it picks may lose at once. Such a move then comes alone: a
/// search would find what the player has missed.
template <Searchable G>
std::vector<typename G::Move> moves_in_mind(const GameTree<G>& tree, const Level& level, Random& random) {
  using Move = typename G::Move;
  using Position = typename G::Position;
  constexpr int kLongestChain = 12;
  if (level.shortlist == 0) return {};

  int sight = 1;
  while (sight < kLongestChain && static_cast<int>(random.below(100)) < level.attention) ++sight;
  const auto seen = [&](const Position& position, Move move) {
    return Knowledge<G>::complexity(position, move) <= sight;
  };

  struct Glance {
    Move move;
    Score score;
    bool loses;
  };
  std::vector<Glance> glances;
  const Position& root = tree.root();
  for (const Move move : G::legal_moves(root)) {
    const Position child = G::play(root, move);
    const auto ending = G::ending(child);
    const auto reply = ending ? std::nullopt : G::winning_move(child);
    Score score = Score::draw();
    if (ending && ending->result != Result::draw) {
      score = ending->result == win_for(G::side_to_move(root)) ? Score::win_in(1) : Score::loss_in(1);
    } else if (reply && seen(child, *reply)) {
      score = Score::loss_in(2);
    } else {
      if (!tree.drawn(child, tree.key(child))) score = -tree.evaluator().appraise(child).score;
      score = Score::from_raw(score.raw() - static_cast<int>(random.below(level.misjudgement + 1)));
    }
    glances.push_back({move, score, reply.has_value()});
  }
  std::ranges::stable_sort(glances, std::greater{}, &Glance::score);

  std::vector<Move> shortlist;
  for (const Glance& glance : glances) {
    if (shortlist.size() == level.shortlist) break;
    if (!seen(root, glance.move)) continue;
    if (shortlist.empty() && glance.loses) return {glance.move};
    shortlist.push_back(glance.move);
  }
  return shortlist;
}

}  // namespace ringside
