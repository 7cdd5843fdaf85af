#include <fmt/core.h>

#include <algorithm>

#include "tools/present/gyges/presenter.hpp"
#include "tools/present/words.hpp"

namespace ringside::gyges {
namespace {

/// The squares on which a move has put a ring.
std::set<std::string> filled_by(const MoveSquares& move) {
  std::set<std::string> squares = {move.to, move.drop};
  for (const auto& [square, ring] : move.rings) squares.insert(square);
  return squares;
}

/// The game with the other side to move. Nothing during the set-up.
std::optional<GameState> after_a_pass(const GameState& state) {
  if (state.in_setup()) return std::nullopt;
  return GameState(History<Gyges>(Gyges::pass_turn(state.history<Gyges>().position())), state.variant());
}

bool allows(GameState state, const std::string& move) {
  try {
    state.play(move);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

class CauseFinder {
 public:
  CauseFinder(const GameState& before, const std::vector<std::string>& line)
      : line_(line), played_(move_squares(before, line[0])), passed_(after_a_pass(before)), after_(before) {
    after_.play(line[0]);
  }

  std::vector<Cause> find(bool proved) {
    if (after_.in_setup()) return {};
    const MoveSquares reply = move_squares(after_, line_[1]);
    GameState answered = after_;
    answered.play(line_[1]);
    const std::optional<GameState> threat = answered.threat();
    const bool punches_ours = !reply.drop.empty() && filled_by(played_).contains(reply.to);
    if (!proved && !threat && !punches_ours) return {};

    if (!passed_ || !allows(*passed_, line_[1])) explain_reply(reply);
    if (threat && causes_.empty()) explain_threat(reply, *threat);
    if (!reply.drop.empty()) {
      add("punch", fmt::format("{} punches {} away to {}, with {}.", opponent(), ring_on(reply.to),
                               reply.drop, line_[1]));
    }
    return causes_;
  }

 private:
  /// The move has made the reply possible.
  void explain_reply(const MoveSquares& reply) {
    const std::string route = route_text(after_, line_[1]);
    if (filled_by(played_).contains(reply.from) && played_.rings.empty()) {
      add("handed-ring", fmt::format("It hands {} {}, for {}.", opponent(), ring_on(reply.from), route));
    }
    if (const auto stone = stepping_stone(reply, {})) {
      add("stepping-stone", fmt::format("It leaves {} as a stepping stone for {}.", ring_on(*stone), route));
    }
    const auto passes_start = [&](const auto& series) {
      return std::find(series.begin() + 1, series.end() - 1, played_.from) != series.end() - 1;
    };
    if (played_.from != played_.drop && std::ranges::any_of(reply.route, passes_start)) {
      add("opened-path", fmt::format("It clears {}, which opens the way for {}.", played_.from, route));
    }
  }

  void explain_threat(const MoveSquares& reply, const GameState& threat) {
    const auto stone =
        stepping_stone(presenter(threat).last_move(threat), {reply.from, reply.to, reply.drop});
    if (!stone) return;
    add("stepping-stone", fmt::format("After {}, it leaves {} as a stepping stone for the threat {}.",
                                      line_[1], ring_on(*stone), last_route_text(threat)));
  }

  /// The first ring that `move` bounces on, of those that the played move has put down and are not `changed`.
  std::optional<std::string> stepping_stone(const MoveSquares& move,
                                            const std::set<std::string>& changed) const {
    for (std::size_t series = 1; series < move.route.size(); ++series) {
      const std::string& square = move.route[series].front();
      if (filled_by(played_).contains(square) && !changed.contains(square)) return square;
    }
    return std::nullopt;
  }

  std::string ring_on(const std::string& square) const {
    return fmt::format("the {} on {}", presenter(after_).scene(after_).pieces.at(square), square);
  }

  std::string_view opponent() const { return after_.side_name(after_.side_to_move()); }
  void add(std::string kind, std::string text) {
    causes_.push_back({std::move(kind), std::move(text), line_});
  }

  const std::vector<std::string>& line_;
  MoveSquares played_;
  std::optional<GameState> passed_;
  GameState after_;
  std::vector<Cause> causes_;
};

}  // namespace

std::vector<Cause> causes_of(const Fault& fault) {
  if (fault.line.size() < 2) return {};
  return CauseFinder(fault.before, fault.line).find(fault.loses);
}

}  // namespace ringside::gyges
