#include "search/theory/book.hpp"

#include <algorithm>
#include <set>

namespace ringside::theory {
namespace {

bool is_turned(const Position& position) {
  return position.board.mirrored().by_size < position.board.by_size;
}

void turn(std::vector<BookMove>& moves) {
  for (BookMove& listed : moves) listed.move = Gyges::mirror(listed.move);
}

/// A total order, so that the order of merging does not matter.
auto certainty(const BookMove& listed) {
  const Score score = listed.score;
  return std::tuple(score.is_proved(), score.is_proved() ? -score.plies() : 0, listed.nodes, -score,
                    listed.move.code);
}

/// What a position is worth, given its best listed move.
Score with_the_others(const BookNode& node, Score best) {
  if (!best.is_loss()) return best;
  return node.others_lose_in == 0 ? Score::estimate(best.raw())
                                  : std::max(best, Score::loss_in(node.others_lose_in));
}

/// What a move is worth, given the value of the position after it. A proof of its own stands.
Score through(const BookMove& listed, Score after) {
  const Score backed_up = after.for_previous_mover();
  if (!listed.score.is_proved()) return backed_up;
  return backed_up.is_proved() && backed_up.plies() < listed.score.plies() ? backed_up : listed.score;
}

/// Minimax in a graph with cycles. A position's value is at least what its mover can force if endless play
/// is lost, and at most what it can force if that is won. Between those bounds, a draw is the value.
class Minimax {
 public:
  explicit Minimax(Book& book) {
    std::map<BookKey, std::size_t> numbers;
    for (auto& [key, node] : book.nodes) {
      numbers.emplace_hint(numbers.end(), key, vertices_.size());
      vertices_.push_back({&node});
    }
    for (const auto& [key, number] : numbers) {
      for (const BookMove& listed : vertices_[number].node->moves) {
        const auto after = numbers.find(BookKey::of(Gyges::play(key.position(), listed.move)));
        vertices_[number].after.push_back(after == numbers.end() ? nullptr : &vertices_[after->second]);
      }
    }
  }

  void run() {
    for (bool changed = true; changed;) {
      changed = false;
      for (Vertex& vertex : vertices_) changed = narrow(vertex) || changed;
    }
    for (Vertex& vertex : vertices_) store(vertex);
  }

 private:
  struct Vertex {
    BookNode* node;
    std::vector<const Vertex*> after;  ///< for each move, or null if it leaves the book
    Score least = Score::estimate(INT16_MIN);
    Score most = Score::estimate(INT16_MAX);
    Move progress = kNoMove;  ///< gives `least` without coming back here
  };

  static bool narrow(Vertex& vertex) {
    Score least = -Score::infinite();
    Score most = -Score::infinite();
    Move best = kNoMove;
    for (std::size_t i = 0; i < vertex.after.size(); ++i) {
      const BookMove& listed = vertex.node->moves[i];
      const Vertex* after = vertex.after[i];
      const Score sure = after != nullptr ? through(listed, after->most) : listed.score;
      if (sure > least) best = listed.move;
      least = std::max(least, sure);
      most = std::max(most, after != nullptr ? through(listed, after->least) : listed.score);
    }
    least = with_the_others(*vertex.node, least);
    most = with_the_others(*vertex.node, most);
    if (least == vertex.least && most == vertex.most) return false;
    if (least != vertex.least) vertex.progress = best;
    vertex.least = least;
    vertex.most = most;
    return true;
  }

  static void store(Vertex& vertex) {
    std::vector<BookMove>& moves = vertex.node->moves;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Vertex* after = vertex.after[i];
      moves[i].value = after != nullptr
                           ? through(moves[i], std::clamp(Score::draw(), after->least, after->most))
                           : moves[i].score;
    }
    std::ranges::sort(moves, std::greater{}, [&](const BookMove& listed) {
      return std::tuple(listed.value, listed.move == vertex.progress, listed.move.code);
    });
  }

  std::vector<Vertex> vertices_;
};

}  // namespace

Score BookNode::value() const { return with_the_others(*this, moves.front().value); }

BookKey BookKey::of(const Position& position) {
  return {std::min(position.board.by_size, position.board.mirrored().by_size), position.side,
          Gyges::in_setup(position) ? position.variant.setup_rows : std::uint8_t{0}};
}

Position BookKey::position() const {
  if (setup_rows == 0) return {{rings}, side, gyges::Stage::playing, {}};
  return {{rings}, side, gyges::Stage::setup, {setup_rows}};
}

bool same_choice(const Position& position, Move one, Move another) {
  return one == another ||
         BookKey::of(Gyges::play(position, one)) == BookKey::of(Gyges::play(position, another));
}

const BookNode* Book::find(const Position& position) const {
  const auto found = nodes.find(BookKey::of(position));
  return found == nodes.end() ? nullptr : &found->second;
}

std::vector<BookMove> Book::moves(const Position& position) const {
  const BookNode* node = find(position);
  if (node == nullptr) return {};
  std::vector<BookMove> listed = node->moves;
  if (is_turned(position)) turn(listed);
  return listed;
}

BookLine Book::line(const Position& position, const BookMove& move) const {
  BookLine line{{move.move}, move.nodes};
  std::multiset<std::uint64_t> seen = {Gyges::key(position)};
  for (Position at = Gyges::play(position, move.move); seen.count(Gyges::key(at)) < 2;) {
    const BookNode* node = find(at);
    if (node == nullptr) break;
    if (line.moves.size() == 1) line.withstood = node->withstood;
    // A long proof may not have been followed up, and then the book has nothing to show of it.
    if (move.value.is_proved() && !node->value().is_proved()) break;
    if (!seen.contains(Gyges::key(at))) line.nodes += node->nodes;
    seen.insert(Gyges::key(at));
    line.moves.push_back(mirror_if(is_turned(at), node->moves.front().move));
    at = Gyges::play(at, line.moves.back());
  }
  return line;
}

void Book::add(const Position& position, BookNode node) {
  if (is_turned(position)) turn(node.moves);
  const BookKey key = BookKey::of(position);
  BookNode& known = nodes[key];
  std::map<BookKey, BookMove> by_outcome;
  for (const auto* moves : {&known.moves, &node.moves}) {
    for (const BookMove& listed : *moves) {
      BookMove& kept =
          by_outcome.emplace(BookKey::of(Gyges::play(key.position(), listed.move)), listed).first->second;
      if (certainty(listed) > certainty(kept)) kept = listed;
    }
  }
  known.moves.clear();
  for (const auto& [outcome, listed] : by_outcome) known.moves.push_back(listed);
  known.nodes = std::max(known.nodes, node.nodes);
  known.withstood = std::max(known.withstood, node.withstood);
  if (known.others_lose_in == 0 || (node.others_lose_in != 0 && node.others_lose_in < known.others_lose_in))
    known.others_lose_in = node.others_lose_in;
}

void Book::add(const Book& other) {
  for (const auto& [key, node] : other.nodes) {
    const auto [known, is_new] = nodes.emplace(key, node);
    if (!is_new && known->second != node) add(key.position(), node);
  }
}

void Book::minimax() { Minimax(*this).run(); }

}  // namespace ringside::theory
