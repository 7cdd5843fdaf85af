#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "search/alphabeta/alpha_beta.hpp"
#include "search/mcts/mcts.hpp"
#include "search/players/root_moves.hpp"
#include "search/players/searcher.hpp"
#include "search/players/shortsighted.hpp"
#include "search/solver/win_probe.hpp"
#include "search/tree/tuning.hpp"

namespace ringside {

/// Everything around a tree search that does not depend on its algorithm: set-ups, levels, moves that win
/// or lose at once, a first search for a forced win, and notation.
template <Searchable G>
class GameSearcher final : public Searcher {
 public:
  GameSearcher(SearchSettings settings, SetupChooser choose_setup)
      : settings_(std::move(settings)),
        choose_setup_(choose_setup),
        tuning_(GameTraits<G>::tuning().with(settings_.tuning)),
        level_(settings_.level < kMaxLevel ? std::optional(GameTraits<G>::levels().at(settings_.level - 1))
                                           : std::nullopt),
        tree_search_(make_tree_search()),
        probe_(threads(), probe_bytes(),
               !level_ || level_->finds_forced_wins ? tuning_.probe_percent / 100.0 : 0) {
    require_game(settings_.network.get(), G::kName);
  }

  void new_game(std::uint64_t seed) override {
    random_ = Random(seed);
    tree_search_->clear();
    probe_.clear();
  }

  SearchReport search(const GameState& state, const SearchRequest& request) override {
    const History<G>& history = state.history<G>();
    const Position& root = history.position();
    Budget budget(limits_at(root, request.limits));
    if (G::in_setup(root)) {
      auto lines = choose_setup_ != nullptr
                       ? choose_setup_({state, request, settings_, budget, random_})
                       : std::vector<Line>{{Score::draw(), {state.random_move(random_)}}};
      return {std::move(lines), 1, budget.nodes(), budget.seconds()};
    }
    const auto report_of = [&](const SearchResult<G>& result) {
      SearchReport report{{}, result.depth, budget.nodes(), budget.seconds()};
      for (const auto& line : result.lines)
        report.lines.push_back({line.score, line_text<G>(root, line.moves)});
      return report;
    };

    Question question{{}, static_cast<std::size_t>(std::max(request.lines, 1)), request.limits.depth};
    for (const std::string& text : request.only_moves) question.only.push_back(G::parse_move(root, text));
    if (request.on_progress)
      question.report = [&](const SearchResult<G>& result) { request.on_progress(report_of(result)); };
    return report_of(search_moves(GameTree<G>(history, settings_.network.get()), question, budget));
  }

 private:
  using Position = typename G::Position;
  using Move = typename G::Move;

  /// A `SearchRequest` in the game's own types.
  struct Question {
    std::vector<Move> only;
    std::size_t lines;
    std::optional<int> depth;
    std::function<void(const SearchResult<G>&)> report;
  };

  int threads() const { return level_ ? 1 : settings_.threads; }
  std::size_t probe_bytes() const { return settings_.hash_mib * kMib / 16; }

  std::unique_ptr<TreeSearch<G>> make_tree_search() const {
    const std::size_t bytes = settings_.hash_mib * kMib - probe_bytes();
    if (settings_.algorithm == Algorithm::mcts) return std::make_unique<Mcts<G>>(threads(), bytes, tuning_);
    return std::make_unique<AlphaBeta<G>>(threads(), bytes, tuning_);
  }

  /// No level is so weak as to set up a quick loss.
  Limits limits_at(const Position& root, Limits limits) const {
    if (level_ && !G::in_setup(root))
      limits.nodes = std::min(limits.nodes.value_or(level_->nodes), level_->nodes);
    return limits;
  }

  SearchResult<G> search_moves(const GameTree<G>& tree, const Question& question, Budget& budget) {
    const std::size_t lines = question.lines;
    const std::vector<Move> only = level_ && question.only.empty()
                                       ? Shortsighted<G>(tree, *level_, random_).moves_in_mind()
                                       : question.only;
    RootMoves<G> moves(tree, only, lines);
    const auto with_settled = [&](SearchResult<G> result) {
      return merged(std::move(result), moves.settled, lines);
    };

    const bool won = moves.settled.size() >= lines && moves.settled[lines - 1].score.is_win();
    if (won || moves.open.empty()) return with_settled({{}, 1});
    if (lines == 1 && only.empty()) {
      if (const auto win = probe_.find(tree, budget, question.depth)) return *win;
    }
    SearchTask<G> task{tree, std::move(moves.open), lines, question.depth, budget, {}};
    if (question.report)
      task.report = [&](const SearchResult<G>& result) { question.report(with_settled(result)); };
    return with_settled(tree_search_->run(task));
  }

  /// Settled wins come before the searched lines, and settled losses after them.
  static SearchResult<G> merged(SearchResult<G> result, const std::vector<Variation<G>>& settled,
                                std::size_t lines) {
    const auto losses = std::ranges::find_if(settled, [](const auto& line) { return line.score.is_loss(); });
    result.lines.insert(result.lines.begin(), settled.begin(), losses);
    result.lines.insert(result.lines.end(), losses,
                        losses + std::min<std::ptrdiff_t>(settled.end() - losses, lines));
    if (result.lines.size() > lines) result.lines.resize(lines);
    return result;
  }

  SearchSettings settings_;
  SetupChooser choose_setup_;
  Tuning tuning_;
  std::optional<Level> level_;
  std::unique_ptr<TreeSearch<G>> tree_search_;
  WinProbe<G> probe_;
  Random random_{0};
};

}  // namespace ringside
