#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "search/gyges/setup_search.hpp"
#include "search/levels.hpp"
#include "search/proof/bounded_prover.hpp"
#include "search/proof/proof_line.hpp"
#include "search/root_moves.hpp"
#include "search/searcher.hpp"
#include "search/tuning.hpp"

namespace ringside {

/// Everything around a tree search that does not depend on its algorithm: set-ups, levels, moves that win
/// or lose at once, a first search for a forced win, and notation.
template <Searchable G>
class GameSearcher final : public Searcher {
 public:
  GameSearcher(SearchSettings settings, const Tuning& tuning, std::unique_ptr<TreeSearch<G>> tree_search,
               std::size_t proof_bytes)
      : settings_(std::move(settings)),
        probe_share_(tuning.probe_percent / 100.0),
        tree_search_(std::move(tree_search)),
        proofs_(proof_bytes) {
    if (settings_.level < kMaxLevel) level_ = level_of(G::kName, settings_.level);
    if (level_ && !level_->finds_forced_wins) probe_share_ = 0;
  }

  void new_game(std::uint64_t seed) override {
    random_ = Random(seed);
    tree_search_->clear();
    proofs_.clear();
  }

  SearchReport search(const GameState& state, const SearchRequest& request) override {
    const History<G>& history = state.history<G>();
    const Position& root = history.position();
    std::vector<Move> only;
    for (const std::string& text : request.only_moves) only.push_back(G::parse_move(root, text));
    const auto lines = static_cast<std::size_t>(std::max(request.lines, 1));

    Limits limits = request.limits;
    // No level is so weak as to set up a quick loss.
    if (level_ && !G::in_setup(root))
      limits.nodes = std::min(limits.nodes.value_or(level_->nodes), level_->nodes);
    Budget budget(limits);
    const auto report_of = [&](const Findings<G>& findings) {
      SearchReport report{{}, findings.depth, budget.nodes(), budget.seconds()};
      for (const auto& line : findings.lines)
        report.lines.push_back({line.score, line_text<G>(root, line.moves)});
      return report;
    };

    if constexpr (std::same_as<G, gyges::Gyges>) {
      if (G::in_setup(root))
        return report_of(
            search_setups({root, only, lines, settings_.network.get(), settings_.level, budget, random_}));
    }

    const GameTree<G> tree(history, settings_.network.get());
    if (level_ && only.empty()) only = moves_in_mind(tree, *level_, random_);
    RootMoves<G> moves(tree, only, lines);
    const auto with_settled = [&](Findings<G> findings) {
      return merged(std::move(findings), moves.settled, lines);
    };

    const bool won = moves.settled.size() >= lines && moves.settled[lines - 1].score.is_win();
    if (won || moves.open.empty()) return report_of(with_settled({{}, 1}));
    if (lines == 1 && only.empty()) {
      if (const auto win = forced_win(tree, budget, limits.depth)) return report_of(*win);
    }
    SearchTask<G> task{tree, std::move(moves.open), lines, limits.depth, budget, {}};
    if (request.on_progress) {
      task.report = [&](const Findings<G>& findings) {
        request.on_progress(report_of(with_settled(findings)));
      };
    }
    return report_of(with_settled(tree_search_->run(task)));
  }

 private:
  using Position = typename G::Position;
  using Move = typename G::Move;

  static constexpr int kLongestProbe = 15;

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

  /// The tree searches follow likely moves, and a forced win may begin with an unlikely one. So first try
  /// every move for a win in three plies, and then, for a share of the budget, every series of threats.
  std::optional<Findings<G>> forced_win(const GameTree<G>& tree, Budget& budget, std::optional<int> depth) {
    if (probe_share_ == 0) return std::nullopt;
    const ProofContext<G> context{tree, proofs_};
    const auto prove = [&](int plies, Breadth breadth) {
      proofs_.reserve(budget.nodes(), budget);
      return BoundedProver<G>(context, budget, breadth).prove(tree.root(), Role::attacker, plies);
    };

    budget.begin_phase(Budget::kNoLimit, 0.9);
    std::optional<int> length = prove(3, Breadth::all);
    budget.begin_phase(depth ? kProbeNodesPerPly * *depth : Budget::kNoLimit, probe_share_);
    const int longest = std::min(depth.value_or(kLongestProbe), kLongestProbe);
    for (int plies = 5; !length && plies <= longest && !budget.stopped(); plies += 2)
      length = prove(plies, Breadth::threats);
    if (!length) return std::nullopt;
    return Findings<G>{{{Score::win_in(*length), proof_line(context, Role::attacker)}}, *length};
  }

  static constexpr std::uint64_t kProbeNodesPerPly = 100000;  // bounds the probe when only depth is limited

  SearchSettings settings_;
  double probe_share_;
  std::optional<Level> level_;
  std::unique_ptr<TreeSearch<G>> tree_search_;
  ProofTable proofs_;
  Random random_{0};
};

}  // namespace ringside
