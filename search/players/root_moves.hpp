#pragma once

#include <algorithm>
#include <span>
#include <unordered_set>
#include <vector>

#include "search/tree/tree_search.hpp"

namespace ringside {

/// A root's moves, one for each position that can result, split by whether they need a search.
template <Searchable G>
struct RootMoves {
  using Move = typename G::Move;

  std::vector<Candidate<G>> open;     ///< likeliest first
  std::vector<Variation<G>> settled;  ///< those that are known to win, or lose at once, best first

  /// Considers `only` those moves, if there are any. Moves that lose at once may be left out where there
  /// are enough others for the `lines` wanted.
  RootMoves(const GameTree<G>& tree, std::span<const Move> only, std::size_t lines) {
    Candidates<G> ranked;
    const bool can_win = G::winning_move(tree.root()).has_value();
    if (!can_win) tree.expand(tree.root(), ranked);
    if (only.empty() && ranked.size() >= lines) {
      open.assign(ranked.begin(), ranked.end());
    } else {
      classify(tree, only.empty() ? G::legal_moves(tree.root()) : std::vector(only.begin(), only.end()),
               ranked);
    }
    std::ranges::sort(open, likelier<G>);
  }

  /// Whether a search could add nothing to so many lines.
  bool enough(std::size_t lines) const {
    return open.empty() || (settled.size() >= lines && settled[lines - 1].score.is_win());
  }

  /// Takes the first move of a proved win out of the open ones.
  void settle(const GameTree<G>& tree, const Variation<G>& win) {
    std::erase_if(open,
                  [&](const Candidate<G>& move) { return tree.same_move(move.move, win.moves.front()); });
    settled.insert(settled.begin(), win);
  }

  /// Replaces the open moves by those that are now `decided`, and the `rest`.
  void settle(const std::vector<Variation<G>>& decided, std::vector<Candidate<G>> rest) {
    open = std::move(rest);
    settled.insert(settled.end(), decided.begin(), decided.end());
    std::ranges::stable_sort(settled, std::greater{}, &Variation<G>::score);
  }

  /// The best of the searched and the settled lines.
  SearchResult<G> merged(SearchResult<G> result, std::size_t lines) const {
    const auto is_win = [](const Variation<G>& line) { return line.score.is_win(); };
    const auto losses = std::ranges::partition_point(settled, is_win);
    result.lines.insert(result.lines.begin(), settled.begin(), losses);
    std::stable_sort(result.lines.begin(), std::ranges::partition_point(result.lines, is_win),
                     [](const auto& a, const auto& b) { return a.score > b.score; });
    result.lines.insert(result.lines.end(), losses,
                        losses + std::min<std::ptrdiff_t>(settled.end() - losses, lines));
    if (result.lines.size() > lines) result.lines.resize(lines);
    return result;
  }

 private:
  void classify(const GameTree<G>& tree, const std::vector<Move>& moves, const Candidates<G>& ranked) {
    constexpr Surprise kUnranked = 6 * kSurprisePerBit;
    const auto& root = tree.root();
    std::unordered_set<std::uint64_t> seen;
    for (const Move move : moves) {
      const auto child = G::play(root, move);
      const std::uint64_t key = tree.key(child);
      if (!seen.insert(key).second) continue;
      if (const auto ending = G::ending(child); ending && ending->result != Result::draw) {
        const bool won = ending->result == win_for(G::side_to_move(root));
        settled.push_back({won ? Score::win_in(1) : Score::loss_in(1), {move}});
      } else if (const auto reply = tree.drawn(child, key) ? std::nullopt : G::winning_move(child)) {
        settled.push_back({Score::loss_in(2), {move, *reply}});
      } else {
        const auto* known = std::ranges::find(ranked, move, &Candidate<G>::move);
        open.push_back(known != ranked.end() ? *known : Candidate<G>{move, kUnranked, false});
      }
    }
    std::ranges::stable_sort(settled, std::greater{}, &Variation<G>::score);
  }
};

}  // namespace ringside
