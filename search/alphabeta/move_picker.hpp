#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "search/alphabeta/move_history.hpp"
#include "search/tree/move_cache.hpp"
#include "search/tree/tuning.hpp"

namespace ringside {

/// What a thread keeps from one search to the next.
template <Searchable G>
struct ThreadMemory {
  MoveHistory& history_of(Side side) { return histories[static_cast<int>(side)]; }

  MoveCache<G>& moves;  ///< shared
  int thread;
  std::array<MoveHistory, 2> histories{};
};

/// Hands out a position's safe moves: the table's move before any is generated, then the likeliest first.
/// Most searches of a position end after a few of its hundreds of moves, so they are never sorted.
template <Searchable G>
class MovePicker {
 public:
  using Move = typename G::Move;

  MovePicker(const GameTree<G>& tree, const Tuning& tuning, ThreadMemory<G>& memory,
             const typename G::Position& position, Move first)
      : tree_(tree), tuning_(tuning), memory_(memory), position_(position), first_(first) {}

  /// The next move, unless it is more surprising than `most`. Moves that were put off come last.
  std::optional<Candidate<G>> next(int most) {
    if (first_.code != 0 && !first_given_) {
      first_given_ = true;
      return Candidate<G>{first_, static_cast<Surprise>(tuning_.table_surprise), false};
    }
    if (!generated_) generate();
    if (Candidate<G>* best = likeliest_left(most)) {
      std::swap(*best, moves_[next_]);
      return moves_[next_++];
    }
    if (put_off_.empty()) return std::nullopt;
    may_put_off_ = false;
    const Candidate<G> move = put_off_.back();
    put_off_.pop_back();
    return move;
  }

  /// Asks to get a move again later. Says whether it will.
  bool put_off(const Candidate<G>& move) {
    if (!may_put_off_ || put_off_.full()) return false;
    put_off_.push_back(move);
    return true;
  }

 private:
  void generate() {
    generated_ = true;
    memory_.moves.expand(memory_.thread, tree_, position_, moves_);
    const MoveHistory& history = memory_.history_of(G::side_to_move(position_));
    for (Candidate<G>& move : moves_) {
      const int discount = (move.forcing ? tuning_.forcing_discount : 0) +
                           history.merit(move.move.code) * tuning_.history_discount / MoveHistory::kMostMerit;
      move.surprise = static_cast<Surprise>(std::max(move.surprise - discount, 0));
      if (move.move == first_) std::swap(move, moves_[next_++]);
    }
  }

  /// Looks only among the moves that are likely enough, which it first gathers at the front.
  Candidate<G>* likeliest_left(int most) {
    if (most > gathered_up_to_) {
      gathered_up_to_ = most;
      gathered_ = std::max(gathered_, next_);
      for (std::size_t i = gathered_; i < moves_.size(); ++i) {
        if (moves_[i].surprise <= most) std::swap(moves_[i], moves_[gathered_++]);
      }
    }
    if (next_ >= gathered_) return nullptr;
    Candidate<G>* best =
        std::ranges::min_element(&moves_[next_], moves_.begin() + gathered_, {}, &Candidate<G>::surprise);
    return best->surprise <= most ? best : nullptr;
  }

  const GameTree<G>& tree_;
  const Tuning& tuning_;
  ThreadMemory<G>& memory_;
  const typename G::Position& position_;
  Move first_;
  Candidates<G> moves_;
  BoundedList<Candidate<G>, 16> put_off_;
  std::size_t next_ = 0;
  std::size_t gathered_ = 0;
  int gathered_up_to_ = -1;
  bool first_given_ = false;
  bool generated_ = false;
  bool may_put_off_ = true;
};

}  // namespace ringside
