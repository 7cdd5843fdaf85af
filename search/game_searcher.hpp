#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "search/gyges/setup_search.hpp"
#include "search/levels.hpp"
#include "search/proof/win_probe.hpp"
#include "search/root_moves.hpp"
#include "search/searcher.hpp"
#include "search/tuning.hpp"

namespace ringside {

inline int threads_of(const SearchSettings& settings) {
  return settings.level < kMaxLevel ? 1 : settings.threads;
}

/// Everything around a tree search that does not depend on its algorithm: set-ups, levels, moves that win
/// or lose at once, a first search for a forced win, and notation.
template <Searchable G>
class GameSearcher final : public Searcher {
 public:
  GameSearcher(SearchSettings settings, const Tuning& tuning, std::unique_ptr<TreeSearch<G>> tree_search,
               std::size_t proof_bytes)
      : settings_(std::move(settings)),
        level_(settings_.level < kMaxLevel ? std::optional(level_of(G::kName, settings_.level))
                                           : std::nullopt),
        tree_search_(std::move(tree_search)),
        probe_(threads_of(settings_), proof_bytes,
               !level_ || level_->finds_forced_wins ? tuning.probe_percent / 100.0 : 0) {}

  void new_game(std::uint64_t seed) override {
    random_ = Random(seed);
    tree_search_->clear();
    probe_.clear();
  }

  SearchReport search(const GameState& state, const SearchRequest& request) override {
    const History<G>& history = state.history<G>();
    const Position& root = history.position();
    Budget budget(limits_at(root, request.limits));
    const auto report_of = [&](const Findings<G>& findings) {
      SearchReport report{{}, findings.depth, budget.nodes(), budget.seconds()};
      for (const auto& line : findings.lines)
        report.lines.push_back({line.score, line_text<G>(root, line.moves)});
      return report;
    };

    Question question{{}, static_cast<std::size_t>(std::max(request.lines, 1)), request.limits.depth};
    for (const std::string& text : request.only_moves) question.only.push_back(G::parse_move(root, text));
    if (request.on_progress)
      question.report = [&](const Findings<G>& findings) { request.on_progress(report_of(findings)); };
    if constexpr (std::same_as<G, gyges::Gyges>) {
      if (G::in_setup(root)) {
        return report_of(search_setups({root, question.only, question.lines, settings_.network.get(),
                                        settings_.level, budget, random_}));
      }
    }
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
    std::function<void(const Findings<G>&)> report;
  };

  /// No level is so weak as to set up a quick loss.
  Limits limits_at(const Position& root, Limits limits) const {
    if (level_ && !G::in_setup(root))
      limits.nodes = std::min(limits.nodes.value_or(level_->nodes), level_->nodes);
    return limits;
  }

  Findings<G> search_moves(const GameTree<G>& tree, const Question& question, Budget& budget) {
    const std::size_t lines = question.lines;
    const std::vector<Move> only = level_ && question.only.empty()
                                       ? Shortsighted<G>(tree, *level_, random_).moves_in_mind()
                                       : question.only;
    RootMoves<G> moves(tree, only, lines);
    const auto with_settled = [&](Findings<G> findings) {
      return merged(std::move(findings), moves.settled, lines);
    };

    const bool won = moves.settled.size() >= lines && moves.settled[lines - 1].score.is_win();
    if (won || moves.open.empty()) return with_settled({{}, 1});
    if (lines == 1 && only.empty()) {
      if (const auto win = probe_.find(tree, budget, question.depth)) return *win;
    }
    SearchTask<G> task{tree, std::move(moves.open), lines, question.depth, budget, {}};
    if (question.report)
      task.report = [&](const Findings<G>& findings) { question.report(with_settled(findings)); };
    return with_settled(tree_search_->run(task));
  }

  /// Settled wins come before the searched lines, and settled losses after them.
  static Findings<G> merged(Findings<G> findings, const std::vector<Variation<G>>& settled,
                            std::size_t lines) {
    const auto losses = std::ranges::find_if(settled, [](const auto& line) { return line.score.is_loss(); });
    findings.lines.insert(findings.lines.begin(), settled.begin(), losses);
    findings.lines.insert(findings.lines.end(), losses,
                          losses + std::min<std::ptrdiff_t>(settled.end() - losses, lines));
    if (findings.lines.size() > lines) findings.lines.resize(lines);
    return findings;
  }

  SearchSettings settings_;
  std::optional<Level> level_;
  std::unique_ptr<TreeSearch<G>> tree_search_;
  WinProbe<G> probe_;
  Random random_{0};
};

}  // namespace ringside
