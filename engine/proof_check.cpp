#include "engine/proof_check.hpp"

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "engine/error.hpp"
#include "engine/games.hpp"
#include "engine/text.hpp"

namespace ringside {
namespace {

/// The node on top of the path does not hold.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Why one visit to each node is enough, although repetition depends on the path: each position has one
/// node and no line comes back to a node, so a line adds at most one occurrence to those of the earlier
/// moves. Only a position that has already occurred twice can be a draw, whatever the path.
template <Game G>
class Checker {
  using Position = typename G::Position;
  using Move = typename G::Move;

 public:
  Checker(const History<G>& history, const Proof& proof)
      : proof_(proof), root_(history.position()), visits_(proof.nodes.size()) {
    const Side mover = G::side_to_move(root_);
    winner_ = proof.mover_wins ? mover : other(mover);
    for (const std::uint64_t key : history.keys()) ++earlier_[key];
  }

  ProofCheck run(const std::function<bool()>& cancelled) {
    try {
      enter(0, root_);
      while (!path_.empty()) {
        if (cancelled && cancelled()) return {.finished = false};
        advance();
      }
    } catch (const Failure& failure) {
      return {.fault = fault_on_path(failure.what())};
    }
    const auto unused = std::ranges::find(visits_, Progress::waiting, &Visit::progress);
    if (unused == visits_.end()) return {};
    return {.fault = ProofFault{static_cast<std::uint32_t>(unused - visits_.begin()), "no line leads to it"}};
  }

 private:
  enum class Progress : std::uint8_t { waiting, on_path, checked };

  struct Visit {
    Position position;
    int plies = 0;  ///< of the longest line from here that has been checked
    Progress progress = Progress::waiting;
  };

  struct Step {
    std::uint32_t node = 0;
    std::vector<Move> moves;  ///< of its branches
    std::size_t branch = 0;   ///< the one being checked
  };

  void enter(std::uint32_t node, const Position& position) {
    visits_[node] = {position, 0, Progress::on_path};
    path_.push_back({node});
    const auto [known, added] = node_of_.emplace(G::key(position), node);
    if (!added) throw Failure("its position already has node " + std::to_string(known->second));

    std::vector<Move> legal = G::legal_moves(position);
    std::ranges::sort(legal, {}, &Move::code);
    for (const Proof::Branch& branch : proof_.nodes[node]) {
      path_.back().moves.push_back(read_move(position, branch.move, legal));
    }
    if (G::side_to_move(position) == winner_) {
      check_attack(position, path_.back().moves);
    } else {
      visits_[node].plies = check_defences(position, path_.back().moves, legal);
    }
  }

  /// Checks the next branch of the node on top of the path, or goes down it, or leaves the node.
  void advance() {
    Step& step = path_.back();
    Visit& visit = visits_[step.node];
    if (step.branch == step.moves.size()) {
      leave(visit);
      return;
    }
    const Proof::Branch& branch = proof_.nodes[step.node][step.branch];
    const Position after = G::play(visit.position, step.moves[step.branch]);
    check_link(branch, after);
    if (branch.next != Proof::kEnd && visits_[branch.next].progress == Progress::waiting) {
      enter(branch.next, after);
      return;
    }
    visit.plies = std::max(visit.plies, 1 + (branch.next == Proof::kEnd ? 0 : visits_[branch.next].plies));
    ++step.branch;
  }

  void leave(Visit& visit) {
    if (path_.size() == 1 && visit.plies != proof_.plies) {
      throw Failure("the longest line has " + std::to_string(visit.plies) + " plies, not the stated " +
                    std::to_string(proof_.plies));
    }
    visit.progress = Progress::checked;
    path_.pop_back();
  }

  static Move read_move(const Position& position, const std::string& text, const std::vector<Move>& legal) {
    try {
      const Move move = G::parse_move(position, text);
      if (std::ranges::binary_search(legal, move.code, {}, &Move::code)) return move;
    } catch (const InputError& error) {
      throw Failure("illegal move " + quote(text) + ": " + error.what());
    }
    throw Failure("illegal move " + quote(text));
  }

  void check_attack(const Position& position, const std::vector<Move>& moves) const {
    if (moves.size() != 1) {
      throw Failure(winner_name() + " is to move and needs one move, not " + std::to_string(moves.size()));
    }
    // Otherwise a defence that is left out could lead back here, and add a second occurrence to the line.
    if (can_win_now(position) && !is_won(G::play(position, moves.front()))) {
      throw Failure(winner_name() + " can win at once, and must");
    }
  }

  /// Returns the longest line among the defences that are left out.
  int check_defences(const Position& position, const std::vector<Move>& listed,
                     const std::vector<Move>& legal) const {
    std::unordered_map<std::uint64_t, Position> answered;
    for (const Move move : listed) {
      const Position after = G::play(position, move);
      if (!answered.emplace(G::key(after), after).second) {
        throw Failure("the position after " + quote(G::move_text(position, move)) + " is listed twice");
      }
    }
    int plies = 0;
    for (const Move move : legal) {
      const Position after = G::play(position, move);
      const auto answer = answered.find(G::key(after));
      if (answer != answered.end() && answer->second == after) continue;
      if (const auto escape = saves_the_loser(after)) {
        throw Failure("the defence " + quote(G::move_text(position, move)) + " " + *escape);
      }
      if (!is_won(after) && !can_win_now(after)) {
        throw Failure("the defence " + quote(G::move_text(position, move)) + " is not answered");
      }
      plies = std::max(plies, is_won(after) ? 1 : 2);
    }
    return plies;
  }

  void check_link(const Proof::Branch& branch, const Position& after) const {
    const auto fail = [&](const std::string& how) { return Failure(quote(branch.move) + " " + how); };
    if (const auto escape = saves_the_loser(after)) throw fail(*escape);
    if (branch.next == Proof::kEnd) {
      if (!is_won(after)) throw fail("does not end the game, but no node follows");
      return;
    }
    const std::string next = "node " + std::to_string(branch.next);
    if (branch.next >= visits_.size()) throw fail("leads to " + next + ", which does not exist");
    const Visit& target = visits_[branch.next];
    if (target.progress == Progress::on_path) throw fail("leads back to " + next + ", which is a cycle");
    if (is_won(after)) throw fail("ends the game, but " + next + " follows");
    if (target.progress == Progress::checked && !same_position(target.position, after)) {
      throw fail("leads to " + next + ", which is another position");
    }
  }

  /// Equal keys alone could be a collision. Positions also differ in what no longer matters, as Rushi's
  /// move count after the deadline does, and then they have both the same key and the same moves.
  static bool same_position(const Position& first, const Position& second) {
    if (first == second) return true;
    return G::key(first) == G::key(second) && G::legal_moves(first) == G::legal_moves(second);
  }

  /// How reaching the position ends the game other than in the winner's favour, if it does.
  std::optional<std::string> saves_the_loser(const Position& position) const {
    if (const auto ending = G::ending(position)) {
      if (ending->result == win_for(winner_)) return std::nullopt;
      return ending->result == Result::draw ? "draws the game" : "loses the game for " + winner_name();
    }
    const auto earlier = earlier_.find(G::key(position));
    if (earlier != earlier_.end() && earlier->second >= 2) return "draws by repetition";
    return std::nullopt;
  }

  bool is_won(const Position& position) const {
    const auto ending = G::ending(position);
    return ending && ending->result == win_for(winner_);
  }

  /// The winner must be to move, in a game that goes on.
  bool can_win_now(const Position& position) const {
    if (G::in_setup(position)) return false;
    const auto move = G::winning_move(position);
    return move && is_won(G::play(position, *move));
  }

  std::string winner_name() const { return std::string(G::kSideNames[static_cast<int>(winner_)]); }

  ProofFault fault_on_path(std::string reason) const {
    ProofFault fault{path_.back().node, std::move(reason)};
    for (std::size_t depth = 0; depth + 1 < path_.size(); ++depth) {
      const Step& step = path_[depth];
      fault.line.push_back(G::move_text(visits_[step.node].position, step.moves[step.branch]));
    }
    fault.position = G::position_text(visits_[fault.node].position);
    return fault;
  }

  const Proof& proof_;
  Position root_;
  Side winner_ = Side::first;
  std::unordered_map<std::uint64_t, int> earlier_;  ///< occurrences so far, the root included
  std::unordered_map<std::uint64_t, std::uint32_t> node_of_;
  std::vector<Visit> visits_;
  std::vector<Step> path_;
};

}  // namespace

ProofCheck check_proof(const GameState& state, const Proof& proof, const std::function<bool()>& cancelled) {
  if (state.ending()) return {.fault = ProofFault{0, "the game is already over", {}, state.position()}};
  if (proof.nodes.empty()) return {.fault = ProofFault{0, "the proof has no nodes", {}, state.position()}};
  return with_history(
      state, [&]<Game G>(const History<G>& history) { return Checker<G>(history, proof).run(cancelled); });
}

}  // namespace ringside
