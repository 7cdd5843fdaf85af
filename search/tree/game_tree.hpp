#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/history.hpp"
#include "search/tree/evaluator.hpp"
#include "search/tree/score_cache.hpp"

namespace ringside {

template <Game G>
std::vector<std::string> line_text(typename G::Position position,
                                   const std::vector<typename G::Move>& moves) {
  std::vector<std::string> texts;
  for (const auto move : moves) {
    texts.push_back(G::move_text(position, move));
    position = G::play(position, move);
  }
  return texts;
}

/// The game as it lies ahead of one root, as every search and proof sees it: by safe moves only, so that no
/// position below the root has a winning move.
///
/// Repetition needs no knowledge of the path. A side that can force a win can do so without passing through
/// any position twice, so the only draws that can stop it are the positions that have *already* occurred
/// twice. Those are fixed for the root, and are mixed into every key, so a stored proof is never used where
/// they differ.
template <Searchable G>
class GameTree {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  /// The fewest plies in which a position without a winning move can be won.
  static constexpr int kSoonestWin = G::kCanLoseByMoving ? 2 : 3;

  GameTree(const History<G>& history, const Network* network, ScoreCache* scores = nullptr)
      : root_(history.position()), evaluator_(network), scores_(scores) {
    std::vector<std::uint64_t> seen = history.keys();
    std::ranges::sort(seen);
    for (std::size_t i = 1; i < seen.size(); ++i) {
      if (seen[i] == seen[i - 1]) seen_twice_.push_back(seen[i]);
    }
    for (const std::uint64_t key : seen_twice_) salt_ = combine(salt_, key);
    for (std::size_t i = 0; !seen_twice_.empty() && i < seen.size(); ++i) {
      const Position& earlier = history.positions()[i];
      if (!third_time(key(earlier))) continue;
      repeated_.push_back(earlier);
      if (G::winning_move(earlier)) win_passed_up_ = true;
    }
  }

  const Position& root() const { return root_; }
  const Evaluator<G>& evaluator() const { return evaluator_; }

  /// The positions that have occurred twice.
  const std::vector<Position>& repeated() const { return repeated_; }

  std::uint64_t key(const Position& position) const { return G::key(position) ^ salt_; }

  /// Whether the game ends on reaching this position below the root, which after a safe move is a draw.
  bool drawn(const Position& position, std::uint64_t key) const {
    return G::ending(position) || third_time(key);
  }

  /// Lists the moves that do not lose at once.
  void expand(const Position& position, Candidates<G>& candidates) const {
    evaluator_.rank(position, candidates);
    if (const auto move = saved_by_repetition(position)) candidates.push_back({*move, 0, false});
  }

  /// The same moves, unranked.
  void safe_moves(const Position& position, MoveList<G>& moves) const {
    G::safe_moves(position, moves);
    if (const auto move = saved_by_repetition(position)) moves.push_back(*move);
  }

  bool doomed(const Position& position) const {
    return !G::has_safe_move(position) && !saved_by_repetition(position);
  }

  /// Whether two moves of the root lead to one position.
  bool same_move(Move a, Move b) const { return G::play(root_, a) == G::play(root_, b); }

  Appraisal appraise(const Position& position, std::uint64_t key) const {
    if (scores_ == nullptr) return evaluator_.appraise(position);
    if (const auto known = scores_->find(key)) return *known;
    const Appraisal appraisal = evaluator_.appraise(position);
    scores_->store(key, appraisal);
    return appraisal;
  }

  /// Saves the exact test where it can, and so misses the rare doomed position that shows no threat.
  bool doomed(const Position& position, std::uint64_t key, const Appraisal& appraisal) const {
    if (!appraisal.may_be_doomed) return false;
    if (doomed(position)) return true;
    if (scores_ != nullptr) scores_->rule_out_doom(key);
    return false;
  }

  /// What a safe move is worth to the side that made it, judging by the position that it led to.
  /// A win is looked for only if the move looks at least as good as `promising`.
  Score glance(const Position& child, Score promising = -Score::infinite()) const {
    const std::uint64_t child_key = key(child);
    if (drawn(child, child_key)) return Score::draw();
    const Appraisal appraisal = appraise(child, child_key);
    const bool wins = -appraisal.score >= promising && doomed(child, child_key, appraisal);
    return wins ? Score::win_in(1 + doomed_plies(child)) : -appraisal.score;
  }

  /// The longest way to lose a doomed position.
  static std::vector<Move> last_moves(const Position& position) {
    const std::vector<Move> moves = G::legal_moves(position);
    for (const Move move : moves) {
      const Position after = G::play(position, move);
      if (!G::ending(after)) return {move, *G::winning_move(after)};
    }
    return {moves.front()};
  }

  static int doomed_plies(const Position& position) {
    return G::kCanLoseByMoving ? static_cast<int>(last_moves(position).size()) : 2;
  }

  /// Adds the last moves of the game to a line from the root, if it ends in a doomed position.
  void finish(std::vector<Move>& line) const {
    Position position = root_;
    for (const Move move : line) position = G::play(position, move);
    if (drawn(position, key(position)) || !doomed(position)) return;
    for (const Move move : last_moves(position)) line.push_back(move);
  }

 private:
  bool third_time(std::uint64_t key) const {
    return !seen_twice_.empty() && std::ranges::binary_search(seen_twice_, key ^ salt_);
  }

  /// If a player has twice failed to take a win, then an unsafe move that offers it a third time draws.
  std::optional<Move> saved_by_repetition(const Position& position) const {
    if (!win_passed_up_) return std::nullopt;
    for (const Move move : G::legal_moves(position)) {
      const Position after = G::play(position, move);
      if (third_time(key(after)) && G::winning_move(after)) return move;
    }
    return std::nullopt;
  }

  Position root_;
  Evaluator<G> evaluator_;
  ScoreCache* scores_;
  std::vector<std::uint64_t> seen_twice_;
  std::vector<Position> repeated_;
  std::uint64_t salt_ = 0;
  bool win_passed_up_ = false;
};

}  // namespace ringside
