#include "search/theory/book_plan.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace ringside::theory {
namespace {

// Costs are in the steps of `Score`, of which ten make a point in an even position.
constexpr int kCostOfPly = 6;
constexpr int kCostOfDoubling = 24;   // of the effort to find a better two-row reply
constexpr int kSetupCostDivisor = 2;  // the root's second choices matter more than those deep in a line

constexpr std::size_t kMainLines = 10;
constexpr std::size_t kMainLinePlies = 12;  // after the set-ups
constexpr std::size_t kAdvisedReplies = 3;
constexpr std::size_t kAttackedSetups = 50;
constexpr std::uint64_t kAttackFactor = 5;
constexpr std::uint64_t kMostTaskNodes = 1'000'000'000;

std::uint32_t times(std::uint32_t nodes, std::uint64_t factor) {
  return std::min(nodes * factor, kMostTaskNodes);
}

bool is_two_row_reply(const Position& position) {
  return Gyges::in_setup(position) && position.side == Side::second && position.variant.setup_rows == 2;
}

class Planner {
 public:
  Planner(const Book& book, const BookPlan& plan) : book_(book), plan_(plan) {}

  std::vector<BookTask> tasks() {
    if (const BookNode* root = book_.find(plan_.root); root == nullptr) {
      add(BookTask::Kind::search, plan_.root, plan_.nodes, BookTask::kListed);
    } else {
      plan_advice();
      plan_growth();
    }
    std::vector<BookTask> all;
    all.reserve(tasks_.size());
    for (const auto& [key, task] : tasks_) all.push_back(task);
    std::ranges::stable_sort(all, {}, &BookTask::cost);
    return all;
  }

 private:
  void add(BookTask::Kind kind, const Position& position, std::uint32_t nodes, int cost) {
    BookTask& task = tasks_.try_emplace({BookKey::of(position), kind}, BookTask{kind, position, nodes, cost})
                         .first->second;
    task.cost = std::min(task.cost, cost);
  }

  bool owns(const BookMove& listed) const {
    return plan_.owns(scramble(canonical_key(Gyges::play(plan_.root, listed.move))));
  }

  static std::uint64_t canonical_key(const Position& position) {
    return Gyges::key(BookKey::of(position).position());
  }

  bool leaves_book(const Position& position, const BookMove& listed) const {
    return book_.find(Gyges::play(position, listed.move)) == nullptr;
  }

  void plan_advice() {
    const std::vector<BookMove> choices = book_.moves(plan_.root);
    const bool south_sets_up = Gyges::in_setup(plan_.root) && plan_.root.side == Side::first;
    if (Gyges::in_setup(plan_.root) && !south_sets_up) attack_replies(plan_.root);
    for (std::size_t rank = 0; rank < choices.size(); ++rank) {
      if (!owns(choices[rank]) || choices[rank].value.is_proved()) continue;
      if (south_sets_up && rank < kAttackedSetups)
        attack_replies(Gyges::play(plan_.root, choices[rank].move));
      if (rank < (Gyges::in_setup(plan_.root) ? kMainLines : 1)) lengthen(choices[rank]);
    }
  }

  void attack_replies(const Position& north) {
    const std::vector<BookMove> replies = book_.moves(north);
    const std::uint32_t nodes = times(plan_.nodes, kAttackFactor);
    for (const BookMove& reply : std::span(replies).first(std::min(replies.size(), kAdvisedReplies))) {
      const Position start = Gyges::play(north, reply.move);
      const BookNode* node = book_.find(start);
      if (reply.value.is_proved() || replies.front().value.is_proved()) continue;
      if (node == nullptr) {
        add(BookTask::Kind::search, start, plan_.nodes, BookTask::kMainLine);
      } else if (node->withstood < nodes) {
        add(BookTask::Kind::attack, start, nodes, BookTask::kAdvice);
      }
    }
  }

  void lengthen(const BookMove& first) {
    Position end = plan_.root;
    std::size_t plies = 0;
    for (const Move move : book_.line(plan_.root, first).moves) {
      if (!Gyges::in_setup(end)) ++plies;
      widen(end, BookTask::kMainLine, false);
      if (book_.find(end)->moves.front().value.is_proved())
        return;  // the line is over, or its mover needs another move
      end = Gyges::play(end, move);
    }
    if (plies < kMainLinePlies && book_.find(end) == nullptr)
      add(BookTask::Kind::search, end, plan_.nodes, BookTask::kMainLine);
  }

  /// A position always needs a move that leaves the book, to stand for all the rest. Two-row replies are too
  /// many to search, so one can always look harder.
  void widen(const Position& position, int cost, bool again) {
    const BookNode& node = *book_.find(position);
    if (node.others_lose_in != 0 || (Gyges::in_setup(position) && !is_two_row_reply(position))) return;
    const std::vector<BookMove> moves = book_.moves(position);
    const auto stands_for_rest = [&](const BookMove& listed) {
      return !listed.score.is_loss() && leaves_book(position, listed);
    };
    if (node.nodes < plan_.nodes || std::ranges::none_of(moves, stands_for_rest)) {
      add(BookTask::Kind::search, position, plan_.nodes, cost);
    } else if (again && is_two_row_reply(position) && node.nodes < kMostTaskNodes) {
      const int doublings = std::bit_width(node.nodes / plan_.nodes);
      add(BookTask::Kind::search, position, times(node.nodes, 2), cost + kCostOfDoubling * doublings);
    }
  }

  /// Dijkstra's search, as a position may be reached in several ways.
  void plan_growth() {
    std::multimap<int, Position> queue = {{0, plan_.root}};
    std::set<BookKey> seen;
    while (!queue.empty()) {
      const auto [cost, position] = *queue.begin();
      queue.erase(queue.begin());
      if (!seen.insert(BookKey::of(position)).second) continue;
      const Score best = book_.find(position)->value();
      if (best.is_proved()) continue;
      widen(position, cost + kCostOfPly, true);
      const bool is_root = seen.size() == 1;
      for (const BookMove& listed : book_.moves(position)) {
        if (listed.value.is_proved() || (is_root && !owns(listed))) continue;
        const int worse = best.raw() - listed.value.raw();
        const int next_cost = cost + kCostOfPly + (is_root ? worse / kSetupCostDivisor : worse);
        const Position next = Gyges::play(position, listed.move);
        if (book_.find(next) != nullptr) {
          queue.emplace(next_cost, next);
          // Matches begin from such positions.
          if (is_two_row_reply(position) && is_about_even(listed.value) && book_.find(next)->withstood == 0)
            add(BookTask::Kind::attack, next, plan_.nodes, BookTask::kAdvice);
        } else {
          add(BookTask::Kind::search, next, plan_.nodes, listed.nodes == 0 ? BookTask::kListed : next_cost);
        }
      }
    }
  }

  const Book& book_;
  const BookPlan& plan_;
  std::map<std::pair<BookKey, BookTask::Kind>, BookTask> tasks_;
};

}  // namespace

void prepare_book(Book& book, const Position& root, const Census& census) {
  const int rows = root.variant.setup_rows;
  const bool is_empty = Gyges::in_setup(root) && root.side == Side::first;
  BookNode listed;
  for (const Move south : distinct_setups(rows)) {
    const CensusEntry entry = rows == 2 ? census.at(south) : CensusEntry{};
    const Position north = after_setup(south, root.variant);
    if (!entry.refuted()) {
      if (is_empty) listed.moves.push_back({south, Score::estimate(INT16_MIN)});
    } else if (book.find(north) != nullptr || BookKey::of(north) == BookKey::of(root)) {
      book.add(north, {{{entry.reply, Score::win_in(entry.plies + 1), entry.nodes}}});
    }
  }
  if (!listed.moves.empty()) book.add(root, listed);
  // A set-up that was refuted before its turn came is the census's business.
  if (const auto all = book.nodes.find(BookKey::of(Gyges::start({}))); all != book.nodes.end()) {
    std::erase_if(all->second.moves, [&](const BookMove& south) {
      return census.at(south.move).refuted() && book.find(after_setup(south.move, {})) == nullptr;
    });
  }
}

std::vector<BookTask> book_tasks(const Book& book, const BookPlan& plan) {
  return Planner(book, plan).tasks();
}

}  // namespace ringside::theory
