#include "search/theory/book_work.hpp"

#include <algorithm>

#include "search/theory/refuter.hpp"
#include "search/theory/reply_climber.hpp"

namespace ringside::theory {
namespace {

constexpr std::size_t kMovesListed = 3;  // by each search
constexpr std::size_t kNodesPerBookReply = 8000;
constexpr std::size_t kMostBookReplies = 96;

bool is_in_book(const Book& book, const Position& position, Move move) {
  return book.find(Gyges::play(position, move)) != nullptr;
}

/// Every reply gets a search of its own later.
BookNode list_home_row_replies(const Position& position, const Network* network) {
  const ReplyClimber climber(position, network);
  BookNode node{.others_lose_in = 1};
  for (const Move reply : distinct_replies(Move::setup(position.south_view()), 1))
    node.moves.push_back({reply, Score::estimate(climber.glance(reply).score.raw())});
  return node;
}

/// The best replies to this set-up and to similar ones, and the neighbours of the very best.
std::vector<Move> reply_hints(const Book& book, const Position& position) {
  const Move south = Move::setup(position.south_view());
  std::vector<Move> hints = refutation_hints(built_in_census(), south);
  for (const Move similar : neighbours(south)) {
    if (const auto replies = book.moves(after_setup(similar, {})); !replies.empty())
      hints.insert(hints.begin(), replies.front().move);
  }
  if (const auto replies = book.moves(position); !replies.empty()) {
    std::ranges::copy(neighbours(replies.front().move), std::back_inserter(hints));
    for (const BookMove& reply : replies) hints.insert(hints.begin(), reply.move);
  }
  return hints;
}

/// Successive halving. Each reply that it lists is proved to survive five plies, or else to lose.
BookNode search_two_row_replies(const BookTask& task, const Book& book, SetupEvaluator& evaluator) {
  const Position& position = task.position;
  const std::size_t count = std::clamp(task.nodes / kNodesPerBookReply, kMovesListed, kMostBookReplies);
  const std::vector<BookMove> listed = book.moves(position);
  const auto is_open = [&](Move reply) {
    const auto is_lost = [&](const BookMove& known) {
      return known.score.is_loss() && same_choice(position, known.move, reply);
    };
    return !is_in_book(book, position, reply) && std::ranges::none_of(listed, is_lost);
  };
  Random random(combine(Gyges::key(position), task.nodes + listed.size()));
  std::vector<Rated> replies = likely_replies(Move::setup(position.south_view()), reply_hints(book, position),
                                              count, evaluator.network(), random, is_open);
  const std::uint64_t rounds = std::bit_width(count / kMovesListed);
  BookNode node{.nodes = task.nodes};
  for (std::uint64_t round = 1; round <= rounds && !replies.empty(); ++round) {
    keep_best(replies, round == rounds ? kMovesListed : count >> (round - 1));
    const auto nodes =
        static_cast<std::uint32_t>(std::max<std::uint64_t>(task.nodes / rounds / replies.size(), 1));
    node.moves.clear();
    for (Rated& reply : replies) {
      const Position start = Gyges::play(position, reply.setup);
      const auto loss = round == rounds ? evaluator.five_ply_win(start) : std::nullopt;
      reply.score = (loss ? loss->score : evaluator.opinion(start, nodes).score).for_previous_mover();
      node.moves.push_back({reply.setup, reply.score, nodes});
      if (reply.score.is_win()) return {{node.moves.back()}, task.nodes};
    }
  }
  return node;
}

BookNode search_moves(const BookTask& task, const Book& book, SetupEvaluator& evaluator) {
  const Position& position = task.position;
  const std::vector<BookMove> listed = book.moves(position);
  SearchRequest request{.limits = {.nodes = task.nodes}, .lines = kMovesListed};
  const bool is_whole = listed.empty() && Gyges::mirror(position) != position;
  for (const Move move : is_whole ? std::vector<Move>{} : Gyges::legal_moves(position)) {
    const auto is_move = [&](const BookMove& known) { return same_choice(position, known.move, move); };
    const auto known = std::ranges::find_if(listed, is_move);
    if (known != listed.end() && (known->score.is_loss() || is_in_book(book, position, move))) continue;
    if (Gyges::mirror(position) != position || move.code <= Gyges::mirror(move).code)
      request.only_moves.push_back(Gyges::move_text(position, move));
  }
  BookNode node{.nodes = task.nodes, .others_lose_in = 1};
  if (!is_whole && request.only_moves.empty()) return node;
  const std::vector<Line> lines = evaluator.search(position, request).lines;
  for (const Line& line : lines)
    node.moves.push_back({Gyges::parse_move(position, line.moves.front()), line.score, task.nodes});
  const Score rest = lines.back().score;
  node.others_lose_in = rest.is_loss() ? rest.plies() : 0;
  // What an earlier search liked better than this one does is no better than this one's worst.
  for (const BookMove& known : listed) {
    const auto is_known = [&](const BookMove& found) {
      return same_choice(position, known.move, found.move);
    };
    if (known.score > rest && !is_in_book(book, position, known.move) &&
        std::ranges::none_of(node.moves, is_known))
      node.moves.push_back({known.move, rest, task.nodes});
  }
  return node;
}

BookNode attack(const Position& position, std::uint32_t nodes, SetupEvaluator& evaluator) {
  const Solution solution = evaluator.solve(position, {.limits = {.nodes = nodes}});
  const auto score = solution.score();
  if (!score || solution.pv.empty()) return {.withstood = nodes};
  return {.moves = {{Gyges::parse_move(position, solution.pv.front()), *score, nodes}},
          .others_lose_in = static_cast<std::uint8_t>(score->is_loss() ? score->plies() : 0)};
}

}  // namespace

BookNode do_book_task(const BookTask& task, const Book& book, SetupEvaluator& evaluator) {
  const Position& position = task.position;
  if (task.kind == BookTask::Kind::attack) return attack(position, task.nodes, evaluator);
  if (!Gyges::in_setup(position)) return search_moves(task, book, evaluator);
  return position.variant.setup_rows == 1 ? list_home_row_replies(position, evaluator.network())
                                          : search_two_row_replies(task, book, evaluator);
}

}  // namespace ringside::theory
