#include "tools/cli/play/coach.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/analysis/review/review_report.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/play/menu.hpp"
#include "tools/present/words.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

GameReview review_or_leave(const GameRecord& record, const ReviewSettings& settings, const Control& control) {
  GameReview review = review_game(record, settings, control);
  if (!review.complete) throw EndOfInput();
  return review;
}

/// Judges the last `count` moves, or all if there are fewer.
GameReview review_last_moves(const GameState& state, std::size_t count, ReviewSettings settings) {
  settings.moves_left_out = state.plies() - std::min(count, state.plies());
  show_status("Thinking...");
  GameReview review = review_or_leave(GameRecord::of(state), settings, {interrupted});
  show_status("");
  return review;
}

void show_reasons(const ReviewedMove& move, const GameState& before, Side bottom) {
  print(as_text(Report{.sections = {reasons_section(move, before, bottom)}}));
}

/// One mistake, which the person tries to better.
class Retry {
 public:
  Retry(Console& console, const GameState& before, const ReviewedMove& mistake,
        const ReviewSettings& settings)
      : before_(before),
        mistake_(mistake),
        settings_(settings),
        menu_(console, before, mistake.side, actions()) {}

  /// Returns whether the person wants the next one.
  bool run() {
    menu_.show_board();
    say("Try another move, or type hint, show for the answer, next or done.");
    while (!over_) {
      if (const auto move = menu_.ask("Better move> ")) judge_try(*move);
    }
    return !done_;
  }

 private:
  std::vector<Action> actions() {
    using Text = const std::string&;
    const auto quit = [](Text) { throw EndOfInput(); };
    return {{"hint", "", "Show where the best move begins", [this](Text) { hint(); }},
            {"show", "", "Show what was wrong, and the best move", [this](Text) { show_answer(); }},
            {"next", "", "Skip this mistake", [this](Text) { over_ = true; }},
            {"done", "", "Skip all the rest", [this](Text) { over_ = done_ = true; }},
            {"quit", "", "Save the game and leave", quit},
            {"exit", "", "", quit}};
  }

  const std::string& best_move() const { return mistake_.best.moves.front(); }

  GameState after(const std::string& move) const {
    GameState state = before_;
    state.play(move);
    return state;
  }

  void hint() const {
    const std::string from = move_squares(before_, best_move()).from;
    say(from.empty() ? "Hint: " + best_move() : fmt::format("Hint: look at {}.", from));
  }

  void judge_try(const std::string& move) {
    const GameState tried = after(move);
    if (tried.key() == after(mistake_.move).key()) return say("That is what you played. Try again.");
    const Score score = tried.key() == after(best_move()).key()
                            ? mistake_.best.score
                            : review_last_moves(tried, 1, settings_).moves.front().score;
    const Judgement judgement = judge(score, mistake_.best.score);
    if (is_fault(judgement)) {
      return say(fmt::format("{} falls short too: {} ({}). Try again.", move, judgement_text(judgement),
                             score_text(score)));
    }
    say(paint("Right.", Style::green) + fmt::format(" {} is better ({}).", move, score_text(score)));
    show_answer();
  }

  void show_answer() {
    print_line();
    show_reasons(mistake_, before_, mistake_.side);
    say(fmt::format("Best was {} ({}).", best_move(), score_text(mistake_.best.score)));
    over_ = true;
  }

  const GameState& before_;
  const ReviewedMove& mistake_;
  const ReviewSettings& settings_;
  Menu menu_;
  bool over_ = false;
  bool done_ = false;
};

}  // namespace

Coach::Coach(GameRecord record, Side person, SearchSettings search)
    : record_(std::move(record)), person_(person), settings_{std::move(search), {.nodes = kReviewNodes}} {
  settings_.search.threads = 1;
  settings_.use_saved = true;
}

void Coach::explain_last_move() const {
  GameState after = record_.replay();
  if (after.plies() > 0 && after.side_to_move() != person_) after.undo();
  if (after.plies() == 0) throw InputError("the computer has not moved yet");
  const GameReview review = review_last_moves(after, 2, settings_);
  const ReviewedMove& move = review.moves.back();
  GameState before = after;
  before.undo();

  const std::string_view computer = after.side_name(move.side);
  print(fmt::format("{} played {}\n{}", computer, paint(move.move, Style::bold),
                    last_move_text(after, person_)));
  std::vector<std::string> sentences = purposes_of(before, move, interrupted);
  if (move.score.is_loss()) {
    sentences.push_back(fmt::format("It loses in {}.", plies_text(move.score.plies())));
  } else if (!move.score.is_win() && !after.ending()) {
    sentences.push_back(fmt::format("{}'s chances are about {}.", computer, score_text(move.score)));
  }
  if (is_fault(move.judgement)) {
    sentences.push_back(
        fmt::format("A closer look prefers {} ({}).", move.best.moves.front(), score_text(move.best.score)));
  }
  if (move.sequel.size() > 1) sentences.push_back("The line: " + join(move.sequel, " "));
  say(join(sentences, " "));

  const ReviewedMove& yours = review.moves.front();
  if (yours.side != person_ || yours.judgement < Judgement::mistake || is_fault(move.judgement)) return;
  say("\nYour move before it was a mistake.");
  show_reasons(yours, review.first_state(), person_);
}

GameReview Coach::review() const { return review_or_leave(record_, settings_, terminal_control()); }

void Coach::go_through(const GameReview& review, Console& console) const {
  const auto is_mistake = [&](const ReviewedMove& move) {
    return move.side == person_ && move.judgement >= Judgement::mistake;
  };
  const auto mistakes = std::ranges::count_if(review.moves, is_mistake);
  if (mistakes == 0) say("You made no mistake.");
  GameState state = review.first_state();
  int number = 0;
  for (const ReviewedMove& move : review.moves) {
    if (is_mistake(move)) {
      print_line();
      say(paint(fmt::format("Mistake {} of {}: at move {} you played {} ({}, {}).", ++number, mistakes,
                            move.number, move.move, judgement_text(move.judgement), score_text(move.score)),
                Style::bold));
      if (!Retry(console, state, move, settings_).run()) break;
    }
    state.play(move.move);
  }
  print('\n' + as_text(review_summary(review)));
}

}  // namespace ringside
