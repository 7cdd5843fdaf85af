#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/analysis/puzzles/attempt.hpp"
#include "tools/analysis/puzzles/puzzle.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/play/dialogues.hpp"
#include "tools/cli/play/menu.hpp"
#include "tools/support/escape.hpp"
#include "tools/support/text.hpp"
#include "tools/system/files.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

const Limits kJudgeLimits = {.seconds = 60, .cancelled = interrupted};

class PuzzleDialogue {
 public:
  PuzzleDialogue(std::vector<Puzzle> puzzles, const std::string& number)
      : puzzles_(std::move(puzzles)),
        number_(number.empty() ? 1 : puzzle_number(number, "--puzzle")),
        state_(puzzle().start()),
        menu_(console_, state_, solver_, actions()) {}

  /// Returns the number of the puzzle to go on with, if there is one.
  std::optional<std::size_t> run() {
    try {
      begin(number_);
      while (!leaving_) take_turn();
    } catch (const EndOfInput&) {
      print_line();
    }
    const std::size_t next = is_over() ? number_ + 1 : number_;
    return next <= puzzles_.size() ? std::optional(next) : std::nullopt;
  }

 private:
  std::vector<Action> actions() {
    using Text = const std::string&;
    const auto quit = [this](Text) { leaving_ = true; };
    const auto retry = [this](Text) { begin(number_); };
    return {
        {"hint", "", "Show where the move begins, and then the whole move", [this](Text) { hint(); }},
        {"solution", "", "Play out the win", [this](Text) { show_solution(); }},
        {"retry", "", "Start this puzzle again", retry},
        {"undo", "", "", retry},
        {"next", "", "Go to the next puzzle", [this](Text) { next(); }},
        {"puzzle", "N", "Go to that puzzle", [this](Text text) { begin(puzzle_number(text, "the puzzle")); }},
        {"quit", "", "Leave", quit},
        {"exit", "", "", quit}};
  }

  const Puzzle& puzzle() const { return puzzles_.at(number_ - 1); }
  bool is_over() const { return held_ || state_.ending(); }
  int plies_left() const { return puzzle().plies - static_cast<int>(state_.plies()); }
  std::string moves_left() const { return count_text((plies_left() + 1) / 2, "move"); }

  std::size_t puzzle_number(std::string_view text, std::string_view what) const {
    return parse_integer(text, what, 1, std::ssize(puzzles_));
  }

  void begin(std::size_t number) {
    number_ = number;
    state_ = puzzle().start();
    solver_ = state_.side_to_move();
    hinted_ = held_ = false;
    const std::string task = puzzle().defence ? "has only one defence" : "wins in " + moves_left();
    say(paint(fmt::format("Puzzle {} of {} ({}): {} {}.", number_, puzzles_.size(), puzzle().grade(),
                          state_.side_name(solver_), task),
              Style::bold));
    menu_.show_board();
  }

  void next() {
    if (number_ == puzzles_.size()) throw InputError("this is the last puzzle");
    begin(number_ + 1);
  }

  void take_turn() {
    const std::string task = puzzle().defence ? "Defend> " : fmt::format("Win in {}> ", moves_left());
    const auto move = menu_.ask(is_over() ? "Puzzle over> " : task);
    if (!move) return;
    if (held_) return say("This puzzle is over; type next or retry.");
    const Attempt attempt = judge(*move);
    if (attempt.outcome == Attempt::Outcome::unknown) return say("That move could not be judged in time.");
    if (attempt.outcome == Attempt::Outcome::wrong) return refute(attempt);
    if (attempt.outcome == Attempt::Outcome::correct) say(paint("Right.", Style::green));
    play(attempt);
    menu_.show_board();
    if (is_over()) say(paint("Solved!", Style::green) + " Type next for another puzzle, or quit.");
  }

  Attempt judge(const std::string& move) const {
    Attempt attempt =
        (puzzle().defence ? judge_defence : judge_attempt)(state_, move, plies_left(), kJudgeLimits);
    if (interrupted()) throw EndOfInput();
    return attempt;
  }

  void refute(const Attempt& attempt) const {
    const std::string reply =
        attempt.defence ? fmt::format(": {} answers {}", state_.side_name(other(solver_)), *attempt.defence)
                        : "";
    const std::string fault = puzzle().defence ? "loses" : "does not win in " + moves_left();
    say(fmt::format("{} {}{}. Try again.", attempt.move, fault, reply));
  }

  void play(const Attempt& attempt) {
    hinted_ = false;
    held_ = puzzle().defence;
    state_.play(attempt.move);
    menu_.announce_last_move();
    if (!attempt.defence) return;
    state_.play(*attempt.defence);
    menu_.announce_last_move();
  }

  std::string winning_move() const {
    if (is_over()) throw InputError("this puzzle is over; type next or retry");
    if (state_.plies() == 0) return puzzle().move;
    const auto move = puzzle_hint(state_, plies_left(), kJudgeLimits);
    if (interrupted()) throw EndOfInput();
    if (!move) throw InputError("the win could not be found in time");
    return *move;
  }

  void hint() {
    const std::string move = winning_move();
    const std::string from = move_squares(state_, move).from;
    const bool whole = std::exchange(hinted_, true) || from.empty();
    say(whole ? "Hint: " + move : fmt::format("Hint: look at {}. Ask again for the move.", from));
  }

  void show_solution() {
    do {
      const Attempt attempt = judge(winning_move());
      if (attempt.outcome == Attempt::Outcome::unknown)
        throw InputError("the win could not be found in time");
      if (attempt.outcome == Attempt::Outcome::wrong)
        throw InputError("the puzzle's own move does not solve it");
      play(attempt);
    } while (!is_over());
    menu_.show_board();
    say("Type next for another puzzle, retry, or quit.");
  }

  std::vector<Puzzle> puzzles_;
  std::size_t number_;  ///< from 1
  GameState state_;
  Side solver_ = Side::first;
  Console console_;
  Menu menu_;
  bool hinted_ = false;
  bool held_ = false;  ///< the defence has been found
  bool leaving_ = false;
};

}  // namespace

int play_puzzles(const Arguments& arguments) {
  for (const char* flag : {"load", "position", "moves", "side"}) {
    if (arguments.has(flag)) throw InputError(fmt::format("give --puzzle or --{}, not both", flag));
  }
  const std::string which = arguments.text("puzzle").value_or("");
  if (which.empty() || is_number(which)) {
    const std::string_view game = read_game(arguments);
    const auto next = PuzzleDialogue(built_in_puzzles(game), which).run();
    if (next) say(fmt::format("To go on: ringside play --game {} --puzzle {}", game, *next));
    return kSuccess;
  }
  std::vector<Puzzle> puzzles = read_puzzles(open_text(which));
  if (puzzles.empty()) throw InputError(printable(which) + ": there is no puzzle in it");
  const auto next = PuzzleDialogue(std::move(puzzles), "").run();
  if (next > 1) say(fmt::format("To go on, open the file again and type: puzzle {}", *next));
  return kSuccess;
}

}  // namespace ringside
