#include "search/theory/setup_search.hpp"

#include <algorithm>
#include <unordered_set>

#include "engine/gyges/setups.hpp"
#include "search/theory/reply_climber.hpp"
#include "search/theory/setup_evaluator.hpp"
#include "search/tree/game_tree.hpp"

namespace ringside::theory {
namespace {

constexpr int kClimbs = 16;
constexpr int kClimbsForAnswer = 3;
constexpr std::size_t kSpareContenders = 5;  // tested besides the lines asked for
constexpr std::uint64_t kFirstTestNodes = 128;
constexpr std::uint64_t kMostTestNodes = std::uint64_t{1} << 40;
constexpr std::uint64_t kNodesWithoutLimit = 5000;  // or for each ply of a depth

Limits bounded(Limits limits) {
  if (!limits.seconds && !limits.nodes && !limits.clock)
    limits.nodes = kNodesWithoutLimit * limits.depth.value_or(1);
  return limits;
}

class SetupSearch {
 public:
  explicit SetupSearch(const SetupTask& task)
      : task_(task),
        position_(task.position),
        lines_(std::max(task.request.lines, 1)),
        limits_(bounded(task.request.limits)),
        budget_(limits_) {}

  SearchReport run() {
    gather();
    for (; !is_over() && target_ < kMostTestNodes; target_ *= 2) {
      while (!is_over() && test_next()) continue;
      if (task_.request.on_progress) task_.request.on_progress(report());
    }
    return report();
  }

 private:
  struct Contender {
    std::vector<Move> setups;  ///< its own, and for South's the reply
    Score score;
    std::optional<BookMove> choice;   ///< for as long as the book's score stands
    std::uint64_t nodes = 0;          ///< of its last search
    std::vector<std::string> sequel;  ///< after the set-ups
  };

  bool is_south() const { return position_.side == Side::first; }

  void gather() {
    const std::vector<BookMove> choices = task_.book != nullptr
                                              ? book_choices(*task_.book, position_, Mirrors::apart)
                                              : std::vector<BookMove>{};
    if (task_.book != nullptr) bound_ = bound_for_others(book_choices(*task_.book, position_));
    for (const std::string& text : task_.request.only_moves) add(Gyges::parse_move(position_, text));
    if (!task_.request.only_moves.empty()) return;

    for (const BookMove& choice : choices) add(choice.move, choice);
    if (!is_south()) {
      for (const Rated& peak : ReplyClimber(position_, task_.network).peaks(kClimbs, task_.random, budget_))
        add(peak.setup);
    } else if (choices.empty()) {
      // A good reply is mostly a good set-up too.
      add(random_setup(position_.variant.setup_rows, task_.random));
      for (int step = 0; step < kClimbs && budget_.share_used() < 0.5; ++step)
        add(contenders_.back().setups.back());
    }
    if (contenders_.size() >= lines_) return;
    for (const Move setup : gyges::all_setups(position_.variant.setup_rows)) {
      if (contenders_.size() < lines_) add(setup);
    }
  }

  void add(Move setup, std::optional<BookMove> choice = {}) {
    if (!seen_.insert(setup.code).second) return;
    if (!choice && task_.book != nullptr) choice = book_choice(*task_.book, position_, setup);
    if (choice) {
      std::vector<Move> setups = choice_line(*task_.book, position_, *choice).moves;
      setups.resize(is_south() ? 2 : 1);
      contenders_.push_back({std::move(setups), choice->value, choice});
    } else if (is_south()) {
      const ReplyClimber climber(Gyges::play(position_, setup), task_.network);
      const Rated answer =
          climber.peaks(budget_.spent() ? 1 : kClimbsForAnswer, task_.random, budget_).front();
      contenders_.push_back({{setup, answer.setup}, Score::estimate(-answer.score.raw())});
    } else {
      contenders_.push_back({{setup}, ReplyClimber(position_, task_.network).glance(setup).score.further(1)});
    }
  }

  bool must_stop() { return budget_.runs_out() || budget_.clock_used() > 1; }

  bool is_over() {
    const auto wins = std::ranges::count_if(contenders_, &Score::is_win, &Contender::score);
    return must_stop() || wins >= static_cast<std::ptrdiff_t>(lines_) ||
           std::ranges::all_of(contenders_, &Score::is_proved, &Contender::score);
  }

  Score shown(const Contender& one) const {
    return one.choice || one.score.is_proved() ? one.score : std::min(one.score, bound_);
  }

  /// Searches the first of the best few that has had less than the target. Returns false if there is none.
  bool test_next() {
    std::ranges::stable_sort(contenders_, std::greater{},
                             [&](const Contender& one) { return std::pair(shown(one), one.score); });
    const auto best = std::span(contenders_).first(std::min(contenders_.size(), lines_ + kSpareContenders));
    const auto next = std::ranges::find_if(
        best, [&](const Contender& one) { return !one.score.is_proved() && one.nodes < target_; });
    if (next != best.end()) test(*next, std::clamp(4 * next->nodes, kFirstTestNodes, target_));
    return next != best.end();
  }

  void test(Contender& one, std::uint64_t nodes) {
    Position start = position_;
    for (const Move setup : one.setups) start = Gyges::play(start, setup);
    const std::uint64_t allowed = std::min(nodes, limits_.nodes.value_or(UINT64_MAX) - budget_.nodes());
    const SearchReport found = task_.searcher.search(
        game_from(start),
        {.limits = {.depth = limits_.depth, .nodes = allowed, .cancelled = [this] { return must_stop(); }}});
    budget_.book(found.nodes);
    // One reply that loses proves nothing about South's set-up.
    const Score score = !is_south()              ? found.score().for_previous_mover()
                        : found.score().is_win() ? Score::estimate(found.score().raw())
                                                 : found.score().further(2);
    if (!score.is_proved() && must_stop() && found.nodes <= one.nodes) return;
    one.nodes = nodes;
    depth_ = std::max(depth_, found.depth + static_cast<int>(one.setups.size()));
    if (one.choice && !score.is_proved()) return;
    one.choice.reset();
    one.score = score;
    one.sequel = found.lines.front().moves;
  }

  /// Between the proofs, what has been tested least comes last, and scores no more than what is above it.
  SearchReport report() const {
    const auto rank = [&](const Contender* one) {
      const int kind = one->score.is_win() ? (one->choice ? 2 : 1) : one->score.is_loss() ? -1 : 0;
      const std::uint64_t effort = one->choice || kind != 0 ? target_ : one->nodes;
      return std::tuple(kind, std::min(effort, target_ / 4), shown(*one), one->score);
    };
    std::vector<const Contender*> ranked;
    ranked.reserve(contenders_.size());
    for (const Contender& one : contenders_) ranked.push_back(&one);
    std::ranges::stable_sort(ranked, std::greater{}, rank);
    ranked.resize(std::min(ranked.size(), lines_));

    SearchReport report{{}, depth_, budget_.nodes(), budget_.seconds()};
    for (const Contender* one : ranked) {
      Line line = one->choice ? written_choice(*task_.book, position_, *one->choice)
                              : Line{shown(*one), line_text<Gyges>(position_, one->setups)};
      line.moves.insert(line.moves.end(), one->sequel.begin(), one->sequel.end());
      if (!report.lines.empty()) line.score = std::min(line.score, report.lines.back().score);
      report.lines.push_back(std::move(line));
    }
    return report;
  }

  const SetupTask& task_;
  const Position& position_;
  std::size_t lines_;
  Limits limits_;
  Budget budget_;
  Score bound_ = Score::infinite();
  std::uint64_t target_ = kFirstTestNodes;
  int depth_ = 1;
  std::vector<Contender> contenders_;
  std::unordered_set<std::uint32_t> seen_;
};

}  // namespace

SearchReport search_setups(const SetupTask& task) { return SetupSearch(task).run(); }

}  // namespace ringside::theory
