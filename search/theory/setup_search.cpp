#include "search/theory/setup_search.hpp"

#include <algorithm>
#include <unordered_set>

#include "engine/gyges/setups.hpp"
#include "search/players/searcher.hpp"
#include "search/theory/reply_climber.hpp"
#include "search/theory/short_wins.hpp"
#include "search/theory/standings.hpp"
#include "search/tree/tree_search.hpp"

namespace ringside::theory {
namespace {

using SetupLine = Variation<Gyges>;

/// A `SetupTask` in the game's own types.
struct Task {
  const Position& position;
  std::vector<Move> only;  ///< if not empty, the set-ups to choose from
  std::size_t lines;
  const Network* network;
  int level;
  Budget& budget;
  Random& random;
};

constexpr int kClimbs = 24;
constexpr std::size_t kRivals = 4;
constexpr int kLeastVariety = 48;
constexpr int kMostVariety = 256;
constexpr int kVarietyPerLevel = 24;

/// The most that chance adds to a score: enough to give the best line some rivals, unless they are far worse.
int variety_for(const std::vector<SetupLine>& lines, int level) {
  std::vector<int> scores;
  for (const SetupLine& line : lines) {
    if (!line.score.is_proved()) scores.push_back(line.score.raw());
  }
  std::ranges::sort(scores, std::greater{});
  const int gap = scores.empty() ? 0 : scores.front() - scores[std::min(kRivals, scores.size() - 1)];
  return std::clamp(2 * gap, kLeastVariety, kMostVariety) + kVarietyPerLevel * (kMaxLevel - level);
}

/// Puts the lines in order of their scores, each raised by chance. Proofs stay in their places.
void shuffle_by_score(std::vector<SetupLine>& lines, const Task& task) {
  const int variety = variety_for(lines, task.level);
  std::vector<std::pair<Score, SetupLine>> drawn;
  for (SetupLine& line : lines) {
    const int luck = line.score.is_proved() ? 0 : static_cast<int>(task.random.below(variety));
    drawn.emplace_back(line.score + luck, std::move(line));
  }
  std::ranges::stable_sort(drawn, std::greater{}, &std::pair<Score, SetupLine>::first);
  for (std::size_t i = 0; i < lines.size(); ++i) lines[i] = std::move(drawn[i].second);
}

/// The table counts plies from South's first move, which is `setups_left` plies away.
Score line_score(Score known, double expected, int setups_left) {
  return known.is_proved() ? known.further(setups_left) : Score::from_expected(expected);
}

SetupLine south_line(const Standing& standing) {
  return {line_score(standing.known, standing.score, 2), {standing.move, standing.answer}};
}

std::vector<SetupLine> south_lines(const Task& task, const OpeningTable& table) {
  const bool null_moves = task.position.variant.allow_null_moves;
  const Scale scale(table, null_moves);
  std::vector<SetupLine> lines;
  for (const Move setup : task.only) lines.push_back(south_line(scale.standing(table.facts(setup))));
  for (const SetupFacts& facts : table.setups) {
    if (!task.only.empty() || facts.holds_plies == 0) continue;
    lines.push_back(south_line(scale.standing(facts)));
    if (!is_symmetric(facts.setup)) lines.push_back(south_line(scale.standing(facts.mirrored())));
  }
  shuffle_by_score(lines, task);
  if (!task.only.empty() || lines.size() >= task.lines) return lines;

  lines.clear();
  for (const Standing& standing : south_standings(table, null_moves)) lines.push_back(south_line(standing));
  return lines;
}

/// Chooses among North's replies to one set-up.
class ReplyChooser {
 public:
  ReplyChooser(const Task& task, const OpeningTable& table)
      : task_(task),
        climber_(task.position, task.network),
        facts_(table.facts(Move::setup(task.position.south_view()))),
        proofs_hold_(!task.position.variant.allow_null_moves) {}

  std::vector<SetupLine> lines() {
    gather();
    shuffle_by_score(lines_, task_);
    FivePlySearch search(task_.network, task_.budget);
    std::vector<SetupLine> survivors;
    std::vector<SetupLine> others;
    for (SetupLine& line : lines_) {
      const bool wanted = survivors.size() < task_.lines && survives(line, search);
      (wanted ? survivors : others).push_back(std::move(line));
    }
    std::ranges::stable_sort(others, std::greater{}, &SetupLine::score);
    survivors.insert(survivors.end(), others.begin(), others.end());
    return survivors;
  }

 private:
  void gather() {
    for (const Move reply : task_.only) add(reply);
    if (!task_.only.empty()) return;
    for (const PairFacts& pair : facts_.pairs) add(pair.reply);
    if (!facts_.pairs.empty()) return;

    for (const Move reply : {facts_.best_reply, facts_.screened_reply, facts_.survivor}) {
      if (reply != kNoMove) add(reply);
    }
    for (const Rated& peak : climber_.peaks(kClimbs, task_.random, task_.budget)) {
      add(peak.setup);
      if (is_symmetric(facts_.setup)) add(Gyges::mirror(peak.setup));
    }
    for (std::size_t i = 0; lines_.size() < task_.lines && i < gyges::all_setups(2).size(); ++i)
      add(gyges::all_setups(2)[i]);
  }

  void add(Move reply) {
    if (seen_.insert(reply.code).second) lines_.push_back({first_score(reply), {reply}});
  }

  Score first_score(Move reply) const {
    if (const PairFacts* pair = proved_pair(reply))
      return line_score(-pair->best_known(), 1 - pair->expected(), 1);
    if (proofs_hold_ && facts_.estimate.is_loss() && reply == facts_.screened_reply)
      return facts_.estimate.for_previous_mover();
    return climber_.glance(reply).score.further(1);
  }

  /// The table's facts about a home-row reply, which is solved to five plies at least.
  const PairFacts* proved_pair(Move reply) const {
    const auto pair = std::ranges::find(facts_.pairs, reply, &PairFacts::reply);
    return proofs_hold_ && pair != facts_.pairs.end() ? &*pair : nullptr;
  }

  /// Whether it is proved to. A line that is found to lose gets that score.
  bool survives(SetupLine& line, FivePlySearch& search) const {
    const Move reply = line.moves.front();
    if (line.score.is_proved()) return line.score.is_win();
    if (proved_pair(reply) != nullptr || (proofs_hold_ && reply == facts_.survivor)) return true;
    const auto win = search.win(Gyges::play(task_.position, reply));
    if (win) line.score = win->score.for_previous_mover();
    return !win && !search.stopped();
  }

  const Task& task_;
  ReplyClimber climber_;
  SetupFacts facts_;
  bool proofs_hold_;
  std::vector<SetupLine> lines_;
  std::unordered_set<std::uint32_t> seen_;
};

}  // namespace

std::vector<Line> choose_setup(const SetupTask& asked) {
  Task task{asked.state.history<Gyges>().position(),
            {},
            static_cast<std::size_t>(std::max(asked.request.lines, 1)),
            asked.settings.network.get(),
            asked.settings.level,
            asked.budget,
            asked.random};
  for (const std::string& text : asked.request.only_moves)
    task.only.push_back(Gyges::parse_move(task.position, text));
  const OpeningTable& table = built_in_table(task.position.variant.setup_rows);
  std::vector<SetupLine> lines =
      task.position.side == Side::first ? south_lines(task, table) : ReplyChooser(task, table).lines();
  lines.resize(std::min(lines.size(), task.lines));
  std::ranges::stable_sort(lines, std::greater{}, &SetupLine::score);
  std::vector<Line> written;
  written.reserve(lines.size());
  for (const SetupLine& line : lines)
    written.push_back({line.score, line_text<Gyges>(task.position, line.moves)});
  return written;
}

}  // namespace ringside::theory
