#include "search/gyges/setup_search.hpp"

#include <algorithm>
#include <array>

#include "engine/gyges/setups.hpp"
#include "search/proof/bounded_prover.hpp"

namespace ringside {
namespace {

using gyges::Gyges;
using gyges::Move;
using gyges::Position;

/// No reply of North's wins by force against any of these within six plies, which a test checks.
constexpr std::array kSouthSetups = {"321123", "231132", "312213", "213312",
                                     "123321", "132231", "321213", "231123"};

constexpr std::size_t kRepliesSampled = 2000;
constexpr int kVariety = 40;  // the most that chance adds to a reply's score
constexpr int kPliesToSurvive = 5;
constexpr std::size_t kProofBytes = std::size_t{1} << 20;

using SetupLine = Variation<Gyges>;

/// Replies to South's set-up, the most promising first. Those that lose at once come last.
std::vector<SetupLine> promising_replies(const SetupTask& task, const Position& position,
                                         std::span<const Move> only, std::size_t count) {
  std::vector<Move> replies(only.begin(), only.end());
  if (replies.empty()) {
    // Home-row replies are few and often good, so they are never left to the sample.
    replies = gyges::all_setups(1);
    while (position.variant.setup_rows == 2 && replies.size() < count)
      replies.push_back(Gyges::random_move(position, task.random));
    std::ranges::sort(replies, {}, &Move::code);
    replies.erase(std::unique(replies.begin(), replies.end()), replies.end());
  }
  const Evaluator<Gyges> evaluator(task.settings.network.get());
  std::vector<std::pair<Score, SetupLine>> rated;
  for (const Move reply : replies) {
    const Position start = Gyges::play(position, reply);
    const Score score = Gyges::winning_move(start) ? Score::loss_in(2) : -evaluator.appraise(start).score;
    rated.push_back({score + static_cast<int>(task.random.below(kVariety)), {score, {reply}}});
  }
  std::ranges::stable_sort(rated, std::greater{}, &std::pair<Score, SetupLine>::first);
  std::vector<SetupLine> lines;
  lines.reserve(rated.size());
  for (auto& entry : rated) lines.push_back(std::move(entry.second));
  return lines;
}

/// South's forced win after a reply, if one is found. Threats alone are tried first, as they find most.
std::optional<int> refutation(const SetupTask& task, Move reply, ProofTable& table) {
  const History<Gyges> game(Gyges::play(task.position, reply));
  const GameTree<Gyges> tree(game, task.settings.network.get());
  const ProofContext<Gyges> context{tree, table};
  for (const Breadth breadth : {Breadth::threats, Breadth::all}) {
    BoundedProver<Gyges> prover(context, task.budget, breadth);
    if (const auto plies = prover.prove(tree.root(), Role::attacker, kPliesToSurvive)) return plies;
  }
  return std::nullopt;
}

Findings<Gyges> north_setups(const SetupTask& task) {
  const std::size_t sample =
      std::min<std::uint64_t>(kRepliesSampled, task.limits.nodes.value_or(kRepliesSampled));
  std::vector<SetupLine> lines =
      promising_replies(task, task.position, task.only, std::max(sample, task.lines));
  ProofTable table(kProofBytes);
  std::size_t survivors = 0;
  for (SetupLine& line : lines) {
    if (survivors == task.lines || line.score.is_loss() || task.budget.stopped()) break;
    if (const auto plies = refutation(task, line.moves.front(), table)) {
      line.score = Score::loss_in(*plies + 1);
    } else {
      ++survivors;
    }
  }
  const auto losses = std::stable_partition(lines.begin(), lines.end(),
                                            [](const SetupLine& line) { return !line.score.is_loss(); });
  std::ranges::stable_sort(losses, lines.end(), std::greater{}, &SetupLine::score);
  lines.resize(std::min(lines.size(), task.lines));
  return {std::move(lines), 1};
}

Findings<Gyges> south_setups(const SetupTask& task) {
  std::vector<Move> setups(task.only.begin(), task.only.end());
  if (setups.empty()) {
    for (const char* text : kSouthSetups) setups.push_back(Gyges::parse_move(task.position, text));
    task.random.shuffle(setups);
  }
  setups.resize(std::min(setups.size(), task.lines));
  Findings<Gyges> findings{{}, 1};
  for (const Move setup : setups) {
    // Only some replies are looked at, so even if all of those lose, nothing is proved.
    const SetupLine reply = promising_replies(task, Gyges::play(task.position, setup), {}, 0).front();
    findings.lines.push_back({Score::estimate(-reply.score.raw()), {setup, reply.moves.front()}});
  }
  std::ranges::stable_sort(findings.lines, std::greater{}, &SetupLine::score);
  return findings;
}

}  // namespace

Findings<Gyges> search_setups(const SetupTask& task) {
  return task.position.side == Side::first ? south_setups(task) : north_setups(task);
}

}  // namespace ringside
