#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/history.hpp"
#include "search/tree/evaluator.hpp"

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

  GameTree(const History<G>& history, const Network* network)
      : root_(history.position()), evaluator_(network) {
    std::vector<std::uint64_t> seen = history.keys();
    std::ranges::sort(seen);
    for (std::size_t i = 1; i < seen.size(); ++i) {
      if (seen[i] == seen[i - 1]) seen_twice_.push_back(seen[i]);
    }
    for (const std::uint64_t key : seen_twice_) salt_ = combine(salt_, key);
    for (std::size_t i = 0; !seen_twice_.empty() && i < seen.size(); ++i) {
      const Position& earlier = history.positions()[i];
      if (third_time(key(earlier)) && G::winning_move(earlier)) win_passed_up_ = true;
    }
  }

  const Position& root() const { return root_; }
  const Evaluator<G>& evaluator() const { return evaluator_; }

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

  /// What a safe move is worth to the side that made it, judging by the position that it led to.
  Score glance(const Position& child) const {
    if (drawn(child, key(child))) return Score::draw();
    const Appraisal appraisal = evaluator_.appraise(child);
    if (appraisal.threatened && doomed(child)) return Score::win_in(1 + doomed_plies(child));
    return -appraisal.score;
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
  std::vector<std::uint64_t> seen_twice_;
  std::uint64_t salt_ = 0;
  bool win_passed_up_ = false;
};

}  // namespace ringside
