#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "search/core/budget.hpp"
#include "search/solver/proof_context.hpp"

namespace ringside {

/// One thread's depth-first search for a win within a number of plies. With `Breadth::all` it also proves
/// that there is none, which gives exact distances.
template <Searchable G>
class BoundedProver {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  BoundedProver(const ProofContext<G>& context, Budget& budget, Breadth breadth)
      : context_(context), tree_(context.tree), counter_(budget), breadth_(breadth) {}

  /// If true, a failure means nothing. A success is always a proof.
  bool stopped() const { return counter_.stopped(); }

  /// The length of a win of at most `plies` for the attacker, if there is one, from any unfinished position.
  std::optional<int> prove_any(const Position& position, Role role, int plies) {
    if (plies < 1) return std::nullopt;
    if (G::in_setup(position)) return prove_setup(position, role, plies);
    if (!G::winning_move(position)) return prove(position, role, plies);
    return role == Role::attacker ? std::optional(1) : std::nullopt;
  }

  /// The same for a position that is past the set-ups, is not drawn and has no winning move.
  std::optional<int> prove(const Position& position, Role role, int plies) {
    if (counter_.tick()) return std::nullopt;
    if (role == Role::attacker && plies < kSoonestWin) return std::nullopt;
    if (role == Role::defender && breadth_ == Breadth::threats && !G::threatened(position))
      return std::nullopt;
    if (role == Role::defender && plies <= kSoonestWin) return lost_at_once(position, plies);

    const std::uint64_t key = context_.key(position, role);
    const ProofEntry entry = context_.table.find(key);
    if (entry.wins_within(plies)) return static_cast<int>(entry.plies);
    if (entry.fails_within(plies, breadth_)) return std::nullopt;

    const std::uint64_t nodes_before = counter_.nodes();
    const BusyTable::Mark mark(context_.busy, key);
    Move move{};
    const auto length = role == Role::attacker ? attack(position, plies, move) : defend(position, plies);
    if (length) {
      context_.table.record_win(key, *length, move.code, counter_.nodes() - nodes_before);
    } else if (!stopped()) {
      context_.table.record_failure(key, plies, breadth_, counter_.nodes() - nodes_before);
    }
    return length;
  }

  /// The same after a safe move, which may have drawn the game. The move's own ply is counted.
  std::optional<int> prove_after(const Position& position, Move move, Role next, int plies) {
    const Position child = G::play(position, move);
    if (tree_.drawn(child, tree_.key(child))) return std::nullopt;
    const auto length = prove(child, next, plies - 1);
    return length ? std::optional(*length + 1) : std::nullopt;
  }

 private:
  static constexpr int kSoonestWin = GameTree<G>::kSoonestWin;

  std::optional<int> lost_at_once(const Position& position, int plies) const {
    if (!tree_.doomed(position)) return std::nullopt;
    const int length = GameTree<G>::doomed_plies(position);
    return length <= plies ? std::optional(length) : std::nullopt;
  }

  std::optional<int> prove_setup(const Position& position, Role role, int plies) {
    const std::uint64_t key = context_.key(position, role);
    if (context_.table.find(key).fails_within(plies, breadth_)) return std::nullopt;
    const std::uint64_t nodes_before = counter_.nodes();
    int longest = 0;
    for (const Move move : G::legal_moves(position)) {
      if (counter_.tick()) return std::nullopt;
      const auto length = prove_any(G::play(position, move), other(role), plies - 1);
      if (length && role == Role::attacker) {
        context_.table.record_win(key, *length + 1, move.code, counter_.nodes() - nodes_before);
        return *length + 1;
      }
      longest = length ? std::max(longest, *length + 1) : 0;
      if (!length && role == Role::defender) break;
    }
    if (longest != 0) return longest;
    if (!stopped()) context_.table.record_failure(key, plies, breadth_, counter_.nodes() - nodes_before);
    return std::nullopt;
  }

  std::optional<int> attack(const Position& position, int plies, Move& winner) {
    Candidates<G> moves;
    tree_.expand(position, moves);
    Candidate<G>* quiet =
        std::partition(moves.begin(), moves.end(), [](const auto& move) { return move.forcing; });
    order(moves.begin(), quiet, plies);
    if (breadth_ == Breadth::threats) moves.resize(quiet - moves.begin());
    if (breadth_ == Breadth::all && plies > kSoonestWin) order(quiet, moves.end(), plies);

    std::optional<int> length;
    share_out(position, moves, Role::defender, plies, [&](Move move) {
      length = prove_after(position, move, Role::defender, plies);
      if (length) winner = killers_[plies] = move;
      return length || stopped();
    });
    return length;
  }

  std::optional<int> defend(const Position& position, int plies) {
    Candidates<G> moves;
    tree_.expand(position, moves);
    if (moves.empty()) return GameTree<G>::doomed_plies(position);
    order(moves.begin(), moves.end(), plies);

    std::optional<int> longest = 0;
    share_out(position, moves, Role::attacker, plies, [&](Move move) {
      // Most defences lose quickly, and a short win is far cheaper to find than a long one.
      std::optional<int> length;
      for (int within = std::min(kSoonestWin + 1, plies); !length; within = std::min(within + 2, plies)) {
        length = prove_after(position, move, Role::attacker, within);
        if (within == plies) break;
      }
      if (!length) killers_[plies] = move;
      longest = length ? std::max(longest, length) : std::nullopt;
      return !length;
    });
    return longest;
  }

  /// The move that last succeeded at this depth, then the likeliest.
  void order(Candidate<G>* begin, Candidate<G>* end, int plies) const {
    for (Candidate<G>* move = begin; move != end; ++move) {
      if (move->move == killers_[plies]) move->surprise = -1;
    }
    std::sort(begin, end, [](const auto& a, const auto& b) { return likelier(a, b); });
  }

  /// Calls `settles(move)` until it returns true, leaving for last the moves that other threads have taken.
  void share_out(const Position& position, Candidates<G>& moves, Role next, int plies, auto&& settles) {
    const bool shared = context_.busy != nullptr && plies > kSoonestWin;
    std::size_t put_off = 0;
    for (const Candidate<G>& move : moves) {
      if (shared && &move != moves.begin() &&
          context_.busy->contains(context_.key(G::play(position, move.move), next))) {
        moves[put_off++] = move;
      } else if (settles(move.move)) {
        return;
      }
    }
    for (std::size_t i = 0; i < put_off; ++i) {
      if (settles(moves[i].move)) return;
    }
  }

  const ProofContext<G>& context_;
  const GameTree<G>& tree_;
  NodeCounter counter_;
  Breadth breadth_;
  std::array<Move, kMaxDepth + 1> killers_{};
};

}  // namespace ringside
