#pragma once

#include <algorithm>
#include <optional>

#include "search/alphabeta/move_picker.hpp"
#include "search/alphabeta/table.hpp"
#include "search/core/budget.hpp"
#include "search/core/busy_table.hpp"
#include "search/core/search_path.hpp"

namespace ringside {

/// What the threads of one alpha-beta iteration share.
template <Searchable G>
struct AlphaBetaContext {
  const GameTree<G>& tree;
  const Tuning& tuning;
  SearchTable& table;
  BusyTable* busy;  ///< null with one thread
  std::uint8_t search_number;
  int depth;  ///< of the iteration, in plies
};

/// One thread's principal-variation search below the root.
///
/// A proved score is always a proof. Wins come only from positions without a safe move, and no move is
/// pruned while all the earlier ones lose, so a loss has had every defence searched. The distance is that
/// of the first proof found, which need not be the shortest.
template <Searchable G>
class AlphaBetaWorker {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  AlphaBetaWorker(const AlphaBetaContext<G>& context, Budget& budget, ThreadMemory<G>& memory)
      : context_(context),
        tuning_(context.tuning),
        memory_(memory),
        counter_(budget),
        root_key_(context.tree.key(context.tree.root())) {}

  /// If true, the last score is worthless.
  bool stopped() const { return counter_.stopped() || path_.overtaken(); }

  /// The depth that a move uses up.
  Depth cost(int surprise) const {
    return {tuning_.base_cost + tuning_.cost_per_bit * surprise / kSurprisePerBit};
  }

  /// Whether another thread is at work on a position that is deep enough to be worth sharing out.
  bool taken(const Position& child, Depth depth) const {
    return shares(depth) && context_.busy->contains(context_.tree.key(child));
  }

  /// The score of the `move` that led to `child`. The first move of a position sets the standard; the others
  /// are only asked whether they beat it, and are searched like a first move if they do.
  Score search_move(const Position& child, Candidate<G> move, Window window, Depth depth, bool first) {
    const BusyTable::Mark mark(shares(depth) ? context_.busy : nullptr,
                               shares(depth) ? context_.tree.key(child) : 0);
    const Depth reduced =
        depth - cost(window.is_narrow() ? move.surprise : move.surprise * tuning_.principal_percent / 100);
    const Depth full = std::max(reduced, depth - Depth{tuning_.first_move_cost});
    const auto search_child = [&](Window asked, Depth left) {
      return search(child, move.move, asked.for_next_mover(), left).for_previous_mover();
    };
    if (first) return search_child(window, full);

    Score score = search_child(window.narrowed(), reduced);
    if (score.is_proved() || full.exhausted()) return score;
    if (score > window.alpha && reduced < full) score = search_child(window.narrowed(), full);
    if (score > window.alpha && score < window.beta) score = search_child(window, full);
    return score;
  }

 private:
  static constexpr std::size_t kMaxPath = 95;
  static constexpr int kAnySurprise = INT16_MAX;

  using Tried = BoundedList<Move, 16>;

  struct Question {
    std::uint64_t key;
    Window window;
    Depth depth;
  };

  struct Best {
    Score score = -Score::infinite();
    Move move{};
  };

  bool shares(Depth depth) const { return context_.busy != nullptr && depth.steps >= tuning_.shared_depth; }

  Score search(const Position& position, Move last, Window window, Depth depth) {
    if (counter_.tick() || path_.overtaken()) return Score::draw();
    const GameTree<G>& tree = context_.tree;
    const std::uint64_t key = tree.key(position);
    if (tree.drawn(position, key) || key == root_key_ || path_.contains(key)) return Score::draw();

    auto entry = depth.exhausted() ? std::nullopt : context_.table.find(key);
    if (entry && entry->settles(window, depth)) return entry->score();

    MoveHistory& history = memory_.history_of(other(G::side_to_move(position)));
    const Appraisal appraisal = tree.appraise(position, key);
    const Score corrected = Score::estimate(appraisal.score.raw() +
                                            history.correction(last.code) * tuning_.correction_percent / 100);
    const Score estimate = entry ? informed(corrected, *entry) : corrected;
    const Depth deserved = depth + extension(appraisal) - reduction(estimate, window);
    if (deserved.exhausted() || path_.full()) {
      const bool lost = estimate > window.alpha && tree.doomed(position, key, appraisal);
      return lost ? Score::loss_in(GameTree<G>::doomed_plies(position)) : estimate;
    }
    if (depth.exhausted()) {  // only an extension leads here, and it must not overwrite a proof
      entry = context_.table.find(key);
      if (entry && entry->settles(window, depth)) return entry->score();
    }

    const Move table_move{entry ? entry->move_code() : 0};
    path_.enter({key, window, depth});
    Best best = search_moves(position, window, deserved, table_move);
    if (const auto answer = path_.leave()) return *answer;
    if (stopped()) return best.score;
    if (!best.score.is_proved()) {
      best.score = tempered(best.score, corrected, window, deserved);
      const bool telling = best.score > corrected ? best.score > window.alpha : best.score < window.beta;
      if (telling) history.add_error(last.code, best.score.raw() - appraisal.score.raw());
    }
    remember(key, best, window, depth, table_move);
    return best.score;
  }

  Best search_moves(const Position& position, Window window, Depth depth, Move table_move) {
    MovePicker<G> picker(context_.tree, tuning_, memory_, position, table_move);
    Tried tried;
    Best best;
    int expected = 0;  // how much less surprising the other moves are, now that the likeliest have lost
    while (auto move = picker.next(best.score.is_loss() ? kAnySurprise : expected + affordable(depth))) {
      if (context_.busy != nullptr && overtaken()) break;
      const Position child = G::play(position, move->move);
      const bool first = best.score.is_loss();
      if (!first && taken(child, depth) && picker.put_off(*move)) continue;
      if (first && best.move.code != 0) expected = std::max(move->surprise - 2 * kSurprisePerBit, 0);

      move->surprise = static_cast<Surprise>(std::max(move->surprise - expected, 0));
      const Score score = search_move(child, *move, window, depth, first);
      if (stopped()) break;
      if (score > best.score) best = {score, move->move};
      if (score.is_loss()) continue;
      if (score >= window.beta || score.is_win()) {
        if (move->move != table_move) note_cutoff(position, move->move, tried, depth);
        break;
      }
      if (!tried.full()) tried.push_back(move->move);
      window.alpha = std::max(window.alpha, score);
    }
    if (best.move.code == 0 && !stopped()) best.score = Score::loss_in(GameTree<G>::doomed_plies(position));
    return best;
  }

  /// Whether another thread has settled a position of the path meanwhile, as by finding its cutoff.
  bool overtaken() {
    path_.look_for_answers([&](const Question& asked) {
      const auto entry = context_.table.find(asked.key);
      return entry && entry->settles(asked.window, asked.depth) ? std::optional(entry->score())
                                                                : std::nullopt;
    });
    return path_.overtaken();
  }

  void note_cutoff(const Position& position, Move move, const Tried& tried, Depth depth) {
    MoveHistory& history = memory_.history_of(G::side_to_move(position));
    const int bonus = MoveHistory::bonus_at(depth);
    history.add_merit(move.code, tried.empty() ? bonus / 4 : bonus);
    for (const Move failed : tried) history.add_merit(failed.code, -bonus / 2);
  }

  /// The most surprising move that is still looked at.
  int affordable(Depth depth) const {
    if (tuning_.cost_per_bit == 0) return kAnySurprise;
    return (depth.steps + tuning_.slack - tuning_.base_cost) * kSurprisePerBit / tuning_.cost_per_bit;
  }

  /// A threat leaves few replies, and its outcome is what a static score knows least.
  Depth extension(const Appraisal& appraisal) const {
    const bool within_reach = static_cast<int>(path_.size()) + 1 < 2 * context_.depth;
    return {appraisal.threatened && within_reach ? tuning_.threat_extension : 0};
  }

  /// The further a position looks from the window, the less a search is likely to bring it back.
  Depth reduction(Score estimate, Window window) const {
    if (!window.is_narrow()) return {};
    const int above = estimate.raw() - window.beta.raw() - tuning_.window_margin;
    const int below = window.alpha.raw() - estimate.raw() - tuning_.window_margin;
    return {(std::max(above, 0) * tuning_.above_window + std::max(below, 0) * tuning_.below_window) /
            Score::kPerLogOdds};
  }

  /// A static score, drawn towards a shallower search's bound that contradicts it.
  Score informed(Score estimate, const SearchEntry& entry) const {
    const Score bound = entry.score();
    if (bound.is_proved() || !(bound > estimate ? entry.at_least : entry.at_most)) return estimate;
    return estimate + (bound.raw() - estimate.raw()) * tuning_.table_percent / 100;
  }

  /// A shallow search's bound, drawn towards the static score but kept on its side of the window.
  Score tempered(Score score, Score estimate, Window window, Depth depth) const {
    const Score blend =
        score + (estimate.raw() - score.raw()) * tuning_.static_percent / (100 + 4 * depth.steps);
    if (score >= window.beta) return std::max(blend, window.beta);
    return score <= window.alpha ? std::min(blend, window.alpha) : score;
  }

  void remember(std::uint64_t key, const Best& best, Window window, Depth depth, Move table_move) {
    const bool at_least = best.score > window.alpha;
    // When no move reached the window, none is known to be better than the one from before.
    const bool keep_move = !at_least && table_move.code != 0 && !best.score.is_loss();
    const SearchEntry entry{keep_move ? table_move.code : best.move.code,
                            best.score.raw(),
                            static_cast<std::uint64_t>(std::max(depth.steps, 0)),
                            at_least,
                            best.score < window.beta,
                            context_.search_number};
    context_.table.store(key, entry, context_.search_number);
  }

  const AlphaBetaContext<G>& context_;
  const Tuning& tuning_;
  ThreadMemory<G>& memory_;
  NodeCounter counter_;
  std::uint64_t root_key_;
  SearchPath<Question, Score, kMaxPath> path_;  ///< below the root; a return to either counts as a draw
};

}  // namespace ringside
