#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

#include "search/alphabeta/alpha_beta.hpp"
#include "search/mcts/mcts.hpp"
#include "search/players/announcements.hpp"
#include "search/players/root_moves.hpp"
#include "search/players/searcher.hpp"
#include "search/players/shortsighted.hpp"
#include "search/players/win_probe.hpp"
#include "search/solver/endgames.hpp"
#include "search/tree/tuning.hpp"

namespace ringside {

/// Everything around a tree search that does not depend on its algorithm: levels, moves that win
/// or lose at once, a first search for a forced win, and notation.
template <Searchable G>
class GameSearcher final : public Searcher {
 public:
  explicit GameSearcher(SearchSettings settings)
      : settings_(std::move(settings)),
        tuning_(GameTraits<G>::tuning().with(settings_.tuning)),
        level_(settings_.level < kMaxLevel ? std::optional(GameTraits<G>::levels().at(settings_.level - 1))
                                           : std::nullopt),
        tree_search_(make_tree_search(tree_bytes())),
        probe_(threads(), probe_bytes()) {
    require_game(settings_.network.get(), G::kName);
  }

  void new_game(std::uint64_t seed) override {
    random_ = Random(seed);
    if constexpr (HasEndgames<G>) drop_endgames();
    tree_search_->clear();
    probe_.clear();
    announced_ = {};
  }

  SearchReport search(const GameState& state, const SearchRequest& request) override {
    const History<G>& history = state.history<G>();
    const Position& root = history.position();
    const std::optional<int> promised =
        request.promised && probes() ? request.promised : announced_.promised(history);
    if (G::in_setup(root)) return {{{Score::draw(), {state.random_move(random_)}}}, 1};
    Budget budget(limits_at(request.limits, promised.has_value()));
    if constexpr (HasEndgames<G>) prepare_endgames(root, request.limits, budget);

    const auto report_of = [&](const SearchResult<G>& result) {
      SearchReport report{{}, result.depth, budget.nodes(), budget.seconds()};
      for (const auto& line : result.lines) {
        const bool soonest = line.score.is_proved() && line.score.plies() <= kAlwaysExact;
        report.lines.push_back(
            {faded(line.score, history), line_text<G>(root, line.moves), line.exact || soonest});
      }
      return report;
    };

    Question question{{},
                      static_cast<std::size_t>(std::max(request.lines, 1)),
                      request.limits.depth,
                      promised,
                      request.shortest,
                      request.limits.seconds.value_or(kSecondsToProbe) < kSecondsToProbe};
    for (const std::string& text : request.only_moves) question.only.push_back(G::parse_move(root, text));
    if (request.on_progress)
      question.report = [&](const SearchResult<G>& result) { request.on_progress(report_of(result)); };
    const GameTree<G> tree(history, settings_.network.get(), &scores_);
    const SearchResult<G> result = search_moves(tree, question, budget);
    const Variation<G>& best = result.lines.front();
    if (best.score.is_win() && probes()) announced_.announce(root, best.moves.front(), best.score.plies());
    return report_of(result);
  }

 private:
  using Position = typename G::Position;
  using Move = typename G::Move;

  /// A `SearchRequest` in the game's own types.
  struct Question {
    std::vector<Move> only;
    std::size_t lines;
    std::optional<int> depth;
    std::optional<int> promised;  ///< an earlier search has shown a win within so many plies
    bool shortest;
    bool hurried;
    std::function<void(const SearchResult<G>&)> report;
  };

  static constexpr int kAlwaysExact = G::kCanLoseByMoving ? 2 : 4;  // anything faster is seen without search
  static constexpr double kSecondsToProbe =
      0.005;  // in less, trying every move for a quick win takes too much
  static constexpr std::uint64_t kNodesToKeepWin = 1'000'000;
  static constexpr std::uint64_t kNodesToShorten = 200'000;  // where the search has other work, or no limit

  bool probes() const { return tuning_.probe_percent > 0 && (!level_ || level_->finds_forced_wins); }
  int threads() const { return level_ ? 1 : settings_.threads; }
  std::size_t probe_bytes() const { return settings_.hash_mib * kMib / 16; }
  std::size_t tree_bytes() const { return settings_.hash_mib * kMib - probe_bytes(); }

  std::unique_ptr<TreeSearch<G>> make_tree_search(std::size_t bytes) const {
    if (settings_.algorithm == Algorithm::mcts) return std::make_unique<Mcts<G>>(threads(), bytes, tuning_);
    return std::make_unique<AlphaBeta<G>>(threads(), bytes, tuning_);
  }

  void drop_endgames() {
    if (endgames_.bytes() == 0) return;
    endgames_.clear();
    tree_search_.reset();
    tree_search_ = make_tree_search(tree_bytes());
  }

  /// The table's memory is taken from the tree search. A level makes it outside its own nodes.
  void prepare_endgames(const Position& root, const Limits& limits, Budget& budget) {
    if (endgames_.covers(root)) return;
    drop_endgames();
    const auto nodes = endgames_.affordable(root, Budget(limits), tree_bytes());
    if (!nodes || limits.depth || G::winning_move(root) || (level_ && *nodes > level_->endgame_nodes)) return;
    tree_search_ = make_tree_search(probe_bytes());
    Budget outside(limits);
    endgames_.solve(root, level_ ? outside : budget);
    tree_search_ = make_tree_search(std::max(tree_bytes() - endgames_.bytes(), probe_bytes()));
  }

  /// The tree search chooses among the moves that draw, in the hope of an error.
  std::optional<SearchResult<G>> search_endgame(RootMoves<G> moves, SearchTask<G> task) {
    const GameTree<G>& tree = task.tree;
    const auto verdicts =
        endgames_.covers(tree.root()) ? endgames_.judge(tree, moves.open, task.lines) : std::nullopt;
    if (!verdicts) return std::nullopt;
    moves.settle(verdicts->decided, verdicts->drawing);
    const auto drawn = [&](SearchResult<G> result) {
      for (Variation<G>& line : result.lines) endgames_.mark_drawn(tree.root(), line);
      return moves.merged(result, task.lines);
    };
    if (moves.enough(task.lines)) return drawn({{}, 1});
    task.moves = moves.open;
    if (task.report)
      task.report = [&, report = task.report](const SearchResult<G>& found) { report(drawn(found)); };
    return drawn(tree_search_->run(task));
  }

  /// The evaluation cannot see a fortress, but the longer a game stands still, the likelier one is. Only the
  /// report fades: a search that did so would take bad risks for the sake of progress.
  Score faded(Score score, const History<G>& history) const {
    if constexpr (MayStandStill<G>) {
      if (score.is_proved() || tuning_.fade_plies == 0) return score;
      // The last move is left out, so that the positions after different moves can be compared.
      const std::span game(history.positions().data(), std::max<std::size_t>(history.moves().size(), 1));
      return Score::estimate(score.raw() * tuning_.fade_plies /
                             (tuning_.fade_plies + GameTraits<G>::idle_plies(game)));
    }
    return score;
  }

  /// No level is so weak as to lose sight of a win that it has announced.
  Limits limits_at(Limits limits, bool promised) const {
    if (!level_) return limits;
    const std::uint64_t most = promised ? kNodesToKeepWin : level_->nodes;
    limits.nodes = std::min(limits.nodes.value_or(most), most);
    return limits;
  }

  SearchResult<G> search_moves(const GameTree<G>& tree, const Question& question, Budget& budget) {
    const std::size_t lines = question.lines;
    const std::vector<Move> only = level_ && question.only.empty()
                                       ? Shortsighted<G>(tree, *level_, random_).moves_in_mind()
                                       : question.only;
    RootMoves<G> moves(tree, only, lines);
    if (moves.enough(lines)) return moves.merged({{}, 1}, lines);

    if constexpr (HasEndgames<G>) {
      if (auto result = search_endgame(moves, {tree, {}, lines, question.depth, budget, question.report}))
        return *result;
    }

    const bool solving = probes() && only.empty() && !G::winning_move(tree.root());
    SearchTask<G> task{tree, moves.open, lines, question.depth, budget, {}};
    SearchResult<G> result;
    if (const auto win = solving ? forced_win(task, question) : std::nullopt) {
      result = {{*win}, win->score.plies()};
      if (lines > 1 && question.shortest) shorten(task, {}, result, {kNodesToShorten, 0.3});
      moves.settle(tree, result.lines.front());
      result.lines.clear();
      task.moves = moves.open;
      --task.lines;
    }
    if (question.report)
      task.report = [&](const SearchResult<G>& found) { question.report(moves.merged(found, lines)); };
    if (solving && question.shortest && task.lines == lines) {
      result = search_then_solve(moves, task);
    } else {
      result = moves.merged(moves.enough(lines) ? result : tree_search_->run(task), lines);
    }
    if (solving && question.shortest && result.lines.front().score.is_proved())
      shorten(task, question.report, result,
              {question.depth ? budget.nodes() + kNodesToShorten : Budget::kNoLimit, 1});
    return result;
  }

  /// The solver finds a win in a fraction of a tree search's nodes, so it takes over while the best line
  /// looks promising. With several lines the tree search finds even fewer, and the solver takes over sooner.
  SearchResult<G> search_then_solve(const RootMoves<G>& moves, SearchTask<G> task) {
    Budget& budget = task.budget;
    const bool several = task.lines > 1;
    const Score promising = Score::estimate(GameTraits<G>::kProofTuning.promising * (several ? 1 : 2));
    const double handover = std::lerp(budget.share_used(), 1, several ? 0.25 : 0.5);
    task.report = [&, report = task.report](const SearchResult<G>& found) {
      const Score best = found.lines.front().score;
      budget.pause_at(best >= promising && !best.is_win() ? handover : 1);
      if (report) report(found);
    };
    SearchResult<G> result = moves.merged(tree_search_->run(task), task.lines);
    const bool handed_over = budget.paused() && !result.lines.front().score.is_proved();
    budget.pause_at(1);
    if (!handed_over) return result;
    Claim<G> claim{task.tree.root(), Role::attacker, std::min(task.depth.value_or(kMaxDepth), kMaxDepth)};
    if (const auto win = probe_.prove(task.tree, budget, claim, {Budget::kNoLimit, 1}))
      replace_best(task.tree, result.lines, *win);
    return result;
  }

  /// A promised win is in the probe's table or in the tree search's, or else must be proved again.
  std::optional<Variation<G>> forced_win(SearchTask<G> task, const Question& question) {
    const std::optional<int> promised = question.promised;
    if (question.hurried && !promised && !question.shortest) return std::nullopt;
    const int longest = std::min(task.depth.value_or(kMaxDepth), promised.value_or(kMaxDepth));
    // Analysis values a proof more than play does, and a tree search finds fewer when it has several lines.
    const int shares = (question.shortest ? 2 : 1) * (task.lines > 1 ? 4 : 1);
    auto win =
        probe_.find(task.tree, task.budget, longest, std::min(shares * tuning_.probe_percent, 90) / 100.0);
    if (win || !promised) return win;

    task.depth = 1;
    const Variation<G> recalled = tree_search_->run(task).lines.front();
    if (recalled.score >= Score::win_in(*promised)) return recalled;
    Claim<G> claim{task.tree.root(), Role::attacker, *promised};
    return probe_.prove(task.tree, task.budget, claim, {kNodesToKeepWin, 0.5});
  }

  void shorten(const SearchTask<G>& task, const decltype(Question::report)& report, SearchResult<G>& result,
               typename WinProbe<G>::Effort effort) {
    if (report) report(result);
    Variation<G> best = result.lines.front();
    probe_.shorten(task.tree, task.budget, best, effort, [&] {
      replace_best(task.tree, result.lines, best);
      if (report) report(result);
    });
  }

  /// No other move holds out longer than the best, whatever was known of it before.
  static void replace_best(const GameTree<G>& tree, std::vector<Variation<G>>& lines,
                           const Variation<G>& best) {
    const std::size_t count = lines.size();
    std::erase_if(lines,
                  [&](const auto& line) { return tree.same_move(line.moves.front(), best.moves.front()); });
    for (Variation<G>& line : lines) {
      if (line.score > best.score) line = {best.score, {line.moves.front()}};
    }
    lines.insert(lines.begin(), best);
    lines.resize(count);
  }

  SearchSettings settings_;
  Tuning tuning_;
  std::optional<Level> level_;
  std::unique_ptr<TreeSearch<G>> tree_search_;
  WinProbe<G> probe_;
  EndgamesOf<G> endgames_;
  ScoreCache scores_;
  Announcements<G> announced_;
  Random random_{0};
};

}  // namespace ringside
