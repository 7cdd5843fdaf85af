#include <fmt/core.h>

#include "tools/analysis/puzzles/attempt.hpp"
#include "tools/analysis/puzzles/puzzle.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/play/dialogues.hpp"
#include "tools/cli/play/menu.hpp"
#include "tools/support/text.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

const Limits kJudgeLimits = {.seconds = 60, .cancelled = interrupted};

class PuzzleDialogue {
 public:
  PuzzleDialogue(std::string_view game, const std::string& number)
      : puzzles_(built_in_puzzles(game)),
        number_(number.empty() ? 1 : puzzle_number(number, "--puzzle")),
        state_(puzzle().start()),
        menu_(state_, solver_, actions()) {}

  void run() {
    try {
      begin(number_);
      while (!leaving_) take_turn();
    } catch (const EndOfInput&) {
      print_line();
    }
    const std::size_t next = state_.ending() ? number_ + 1 : number_;
    if (next <= puzzles_.size())
      say(fmt::format("To go on: ringside play --game {} --puzzle {}", state_.game(), next));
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
  int plies_left() const { return puzzle().plies - static_cast<int>(state_.plies()); }
  std::string moves_left() const { return count_text((plies_left() + 1) / 2, "move"); }

  std::size_t puzzle_number(std::string_view text, std::string_view what) const {
    return parse_integer(text, what, 1, std::ssize(puzzles_));
  }

  void begin(std::size_t number) {
    number_ = number;
    state_ = puzzle().start();
    solver_ = state_.side_to_move();
    hinted_ = false;
    say(paint(fmt::format("Puzzle {} of {} ({}): {} wins in {}.", number_, puzzles_.size(), puzzle().grade(),
                          state_.side_name(solver_), moves_left()),
              Style::bold));
    menu_.show_board();
  }

  void next() {
    if (number_ == puzzles_.size()) throw InputError("this is the last puzzle");
    begin(number_ + 1);
  }

  void take_turn() {
    const auto move = menu_.ask(state_.ending() ? "Puzzle over> " : fmt::format("Win in {}> ", moves_left()));
    if (!move) return;
    const Attempt attempt = judge(*move);
    if (attempt.outcome == Attempt::Outcome::unknown) return say("That move could not be judged in time.");
    if (attempt.outcome == Attempt::Outcome::wrong) return refute(attempt);
    if (attempt.outcome == Attempt::Outcome::correct) say(paint("Right.", Style::green));
    play(attempt);
    menu_.show_board();
    if (state_.ending()) say(paint("Solved!", Style::green) + " Type next for another puzzle, or quit.");
  }

  Attempt judge(const std::string& move) const {
    Attempt attempt = judge_attempt(state_, move, plies_left(), kJudgeLimits);
    if (interrupted()) throw EndOfInput();
    return attempt;
  }

  void refute(const Attempt& attempt) const {
    const std::string reply =
        attempt.defence ? fmt::format(": {} answers {}", state_.side_name(other(solver_)), *attempt.defence)
                        : "";
    say(fmt::format("{} does not win in {}{}. Try again.", attempt.move, moves_left(), reply));
  }

  void play(const Attempt& attempt) {
    hinted_ = false;
    state_.play(attempt.move);
    menu_.announce_last_move();
    if (!attempt.defence) return;
    state_.play(*attempt.defence);
    menu_.announce_last_move();
  }

  std::string winning_move() const {
    if (state_.ending()) throw InputError("this puzzle is over; type next or retry");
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
      play(attempt);
    } while (!state_.ending());
    menu_.show_board();
    say("Type next for another puzzle, retry, or quit.");
  }

  const std::vector<Puzzle>& puzzles_;
  std::size_t number_;  ///< from 1
  GameState state_;
  Side solver_ = Side::first;
  Menu menu_;
  bool hinted_ = false;
  bool leaving_ = false;
};

}  // namespace

int play_puzzles(const Arguments& arguments) {
  for (const char* flag : {"load", "position", "moves", "side"}) {
    if (arguments.has(flag)) throw InputError(fmt::format("give --puzzle or --{}, not both", flag));
  }
  PuzzleDialogue(read_game(arguments), arguments.text("puzzle").value_or("")).run();
  return kSuccess;
}

}  // namespace ringside
