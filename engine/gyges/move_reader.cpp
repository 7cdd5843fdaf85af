#include <algorithm>

#include "engine/error.hpp"
#include "engine/gyges/gyges.hpp"
#include "engine/gyges/lift.hpp"
#include "engine/gyges/notation.hpp"
#include "engine/gyges/route.hpp"
#include "engine/gyges/series.hpp"
#include "engine/gyges/steps.hpp"
#include "engine/gyges/written_move.hpp"
#include "engine/text.hpp"

namespace ringside::gyges {
namespace {

constexpr std::string_view kLineRule = "a move may not travel the same line twice";
constexpr std::string_view kPassingRule = "only the last step of a series may be onto a ring";

bool on_board(Square square) { return (kBoard & bit(square)) != 0; }

/// Any square of the goal's row stands for the goal.
Bitboard meant_by(Square square) { return on_board(square) ? bit(square) : kGoal; }

std::string steps_text(int steps) { return steps == 1 ? "1 step" : std::to_string(steps) + " steps"; }

bool passes_in_order(const Steps& steps, const std::vector<Square>& listed) {
  auto wanted = listed.begin();
  for (const Square square : steps.passed_over()) {
    if (wanted != listed.end() && *wanted == square) ++wanted;
  }
  return wanted == listed.end();
}

/// Where a ring could land if each series were free to use the lines of the earlier ones.
Bitboard reach_by_any_lines(const Board& board, Square from) {
  Bitboard reach = 0;
  for (Bitboard jumping = bit(from), seen = 0; jumping; jumping = reach & board.occupied() & ~seen) {
    seen |= jumping;
    reach |= series_ends(board.only(jumping), board.empty() | bit(from));
  }
  return reach;
}

/// Holds a written move against the rules, in the order a player would check them, and throws the first
/// that it breaks.
class Referee {
 public:
  Referee(const Position& position, const WrittenMove& written) : position_(position), written_(written) {}

  Move judge() const {
    check_goals();
    check_pick();
    const Lift lift(position_, written_.from, flooded());
    if (written_.lists_route()) {
      check_listed_route(lift);
    } else {
      check_reach(lift);
    }
    return written_.punches ? judge_punch(lift) : judge_stop(lift);
  }

 private:
  Bitboard flooded() const { return flood_each(position_.board, bit(written_.from)).of(written_.from); }

  std::string name(Square square) const {
    return on_board(square) ? square_text(position_, square) : "the goal";
  }
  std::string row_name(Square square) const {
    return "row " + std::to_string(row_of(position_.orient(square)));
  }

  void check_goals() const {
    if (!on_board(written_.from)) throw InputError("a move starts on a ring, not in a goal");
    for (const auto& landing : written_.landings) {
      if (kOwnGoal & bit(landing.square)) throw InputError("you never enter your own goal");
      const bool goes_on = &landing != &written_.landings.back();
      if ((goes_on && !on_board(landing.square)) || !std::ranges::all_of(landing.passed_over, on_board)) {
        throw InputError("no series passes through a goal");
      }
    }
  }

  void check_pick() const {
    const Square from = written_.from;
    if (!position_.board.size_at(from)) throw InputError("there is no ring on " + name(from));
    Bitboard movable = 0;
    for_each_lift(position_, [&](const Lift& lift) { movable |= bit(lift.from); });
    if (movable & bit(from)) return;
    if (movable && row_of(from) > row_of(lowest(movable))) {
      throw InputError("you must play from the nearest row with a ring that can move, which is " +
                       row_name(lowest(movable)));
    }
    throw InputError("the ring on " + name(from) + " is stuck: it has no move of exactly " +
                     steps_text(position_.board.size_at(from)) + ", as " + std::string(kPassingRule));
  }

  void check_reach(const Lift& lift) const {
    const Bitboard end = meant_by(written_.end());
    if (landings(position_.board, lift.from, flooded()) & end) return;
    const std::string fault =
        "the ring on " + name(lift.from) + " cannot reach " + name(written_.end()) + ": ";
    if (reach_by_any_lines(position_.board, lift.from) & end)
      throw InputError(fault + std::string(kLineRule));
    if (ends_from(lift.from, lift.size) & end) {
      throw InputError(fault + "the way is blocked, and " + std::string(kPassingRule));
    }
    throw InputError(fault + "it jumps exactly " + steps_text(lift.size) + ", and no bounce leads there");
  }

  /// Whether the series that ends on landing `index` can be jumped in some way that `accept` takes.
  bool any_listed_series(std::size_t index, Lines used, Bitboard obstacles, auto&& accept) const {
    const Square start = start_of(index);
    const auto& landing = written_.landings[index];
    return any_series(start_on(start, used), position_.board.size_at(start), obstacles,
                      [&](const Steps& steps) {
                        return (bit(steps.end()) & meant_by(landing.square)) &&
                               passes_in_order(steps, landing.passed_over) && accept(steps);
                      });
  }

  Square start_of(std::size_t index) const {
    return index == 0 ? written_.from : written_.landings[index - 1].square;
  }

  bool lines_suffice(std::size_t index, Lines used, Bitboard rings) const {
    if (index == written_.landings.size()) return true;
    return any_listed_series(index, used, rings,
                             [&](const Steps& steps) { return lines_suffice(index + 1, steps.used, rings); });
  }

  void check_listed_series(std::size_t index, Bitboard rings) const {
    const Square start = start_of(index);
    const auto& landing = written_.landings[index];
    if (index > 0 && !(rings & bit(start)))
      throw InputError("there is no ring on " + name(start) + " to bounce on");
    const auto any_way = [](const Steps&) { return true; };
    if (any_listed_series(index, {}, rings, any_way)) return;

    const int size = position_.board.size_at(start);
    const std::string leg = "from " + name(start) + " to " + name(landing.square);
    if (any_listed_series(index, {}, 0, any_way)) {
      throw InputError("the way " + leg + " is blocked, and " + std::string(kPassingRule));
    }
    if (ends_from(start, size) & meant_by(landing.square)) {
      throw InputError("no series " + leg + " passes over the squares in brackets");
    }
    throw InputError("the ring on " + name(start) + " gives a series of exactly " + steps_text(size) +
                     ", which cannot lead " + leg);
  }

  void check_listed_route(const Lift& lift) const {
    const Bitboard rings = lift.standing.occupied();
    for (std::size_t index = 0; index < written_.landings.size(); ++index) check_listed_series(index, rings);
    if (!lines_suffice(0, {}, rings))
      throw InputError(std::string(kLineRule) + ", and the listed route does");
  }

  Move judge_stop(const Lift& lift) const {
    const Square to = written_.end();
    if (!on_board(to)) return Move::goal(lift.from);
    if (lift.standing.size_at(to)) {
      throw InputError("there is a ring on " + name(to) + ", so bounce on it or punch it, as in " +
                       punch_example(lift));
    }
    if (!(lift.stops & bit(to)))
      throw InputError("a move must change the board, so a ring may not end where it began");
    return Move::plain(lift.from, to);
  }

  std::string punch_example(const Lift& lift) const {
    const Square to = written_.end();
    const Bitboard drops = lift.drops_for(to);
    return drops ? Gyges::move_text(position_, Move::punch(lift.from, to, lowest(drops))) : "f6xe6-a2";
  }

  Move judge_punch(const Lift& lift) const {
    const Square to = written_.end();
    if (!lift.standing.size_at(to)) throw InputError("there is no ring on " + name(to) + " to punch");
    if (!written_.drop) throw InputError("say where the punched ring goes, as in " + punch_example(lift));
    const Square drop = *written_.drop;
    if (!on_board(drop)) throw InputError("a punched ring goes on the board, never into a goal");
    if (lift.standing.size_at(drop)) {
      throw InputError("a punched ring goes on an empty square, and " + name(drop) + " is occupied");
    }
    if (!(lift.drops & bit(drop))) {
      throw InputError("a punched ring may not go beyond the ring nearest to the opponent, which is on " +
                       row_name(highest(lift.standing.occupied())));
    }
    if (!(lift.drops_for(to) & bit(drop))) {
      throw InputError("a move must change the board, so a ring of the same size may not go back to " +
                       name(drop));
    }
    return Move::punch(lift.from, to, drop);
  }

  const Position& position_;
  const WrittenMove& written_;
};

}  // namespace

Move Gyges::parse_move(const Position& position, std::string_view text) {
  if (position.stage == Stage::setup) {
    if (looks_like_setup(text)) return parse_setup(text, position.variant.setup_rows);
    throw InputError(quote(trim(text)) +
                     " is not a legal set-up: " + std::string(kSideNames[static_cast<int>(position.side)]) +
                     " must first place two rings of each size, as in " +
                     (position.variant.setup_rows == 1 ? "321123" : "321123 or 301020/020301"));
  }
  try {
    if (position.stage == Stage::over) throw InputError("the game is over");
    if (looks_like_setup(text)) throw InputError("it looks like a set-up, and both sides have set up");
    return Referee(position, read_written_move(position, text)).judge();
  } catch (const InputError& error) {
    throw InputError(quote(trim(text)) + " is not a legal move: " + error.what());
  }
}

}  // namespace ringside::gyges
