#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/game_hints.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/play/coach.hpp"
#include "tools/cli/play/dialogues.hpp"
#include "tools/cli/play/menu.hpp"
#include "tools/cli/play/opponent.hpp"
#include "tools/cli/play/saved_games.hpp"
#include "tools/cli/positions.hpp"
#include "tools/match/game_session.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/present/words.hpp"
#include "tools/records/scores.hpp"
#include "tools/support/escape.hpp"
#include "tools/support/text.hpp"

namespace ringside {
namespace {

/// On one thread, so that advice comes at once and is the same each time for one seed.
constexpr std::uint64_t kAdviserNodes = 100'000;

GameRecord first_game(const Arguments& arguments) {
  const auto path = arguments.text("load");
  if (!path) return GameRecord::of(read_state(arguments));
  if (arguments.has("moves")) throw InputError("give --load or --moves, not both");
  return read_game_file(*path, read_game_hints(arguments));
}

/// In a game between a person and a program.
std::optional<Side> side_of_person(const GameRecord& record) {
  if (record.players[0].settings.empty() == record.players[1].settings.empty()) return std::nullopt;
  return record.players[0].settings.empty() ? Side::first : Side::second;
}

/// A game between the person and the computer.
struct TerminalGame {
  TerminalGame(const GameRecord& from, Side side, const PlayerSpec& spec, std::uint64_t game_seed)
      : session({.game = from.game,
                 .variant = from.variant,
                 .seed = game_seed,
                 .start = from.start,
                 .moves = from.moves,
                 .notes = from.notes,
                 .ending = from.ending,
                 .detail = from.detail,
                 .study = from.study}),
        person(side),
        seed(game_seed),
        opponent(spec, from.game, seed) {
    session.seat(person, {"human"});
    session.seat(other(person), {"ringside", player_settings(spec)});
  }

  GameSession session;
  Side person;
  std::uint64_t seed;
  Opponent opponent;
};

/// The person takes `side`, else `--side`, else the side that they had, else the one to move.
TerminalGame resume_game(const GameRecord& record, const Arguments& arguments, std::uint64_t seed,
                         std::optional<Side> side = std::nullopt) {
  const std::optional<Side> seat = side_of_person(record);
  if (const auto flag = arguments.choice("side", {"first", "second", "random"}); flag && !side) {
    side = (*flag == "random" ? Random(seed).chance(0.5) : *flag == "first") ? Side::first : Side::second;
  }
  const std::string settings = seat ? record.players[0].settings + record.players[1].settings : "";
  return {record, side.value_or(seat.value_or(record.replay().side_to_move())),
          read_opponent(arguments, settings), seed};
}

class GameDialogue {
 public:
  explicit GameDialogue(const Arguments& arguments)
      : arguments_(arguments),
        game_(resume_game(first_game(arguments), arguments, read_seed(arguments))),
        menu_(console_, game_.session.state(), game_.person, actions()),
        files_(arguments.texts("net")) {
    files_.protect("-");
    if (const auto path = arguments.text("load")) files_.protect(*path);
  }

  int run() {
    try {
      greet();
      while (!leaving_) take_turn();
      if (!unsaved_) return kSuccess;
    } catch (const EndOfInput&) {
      return leave("\n");
    } catch (const std::exception&) {
      note("The game is saved in " + printable(files_.autosave(game_.session.record())));
      throw;
    }
    return leave("");
  }

 private:
  std::vector<Action> actions() {
    using Text = const std::string&;
    const auto quit = [this](Text) { leaving_ = true; };
    return {
        {"hint", "", "Ask what a strong player would do", [this](Text) { hint(); }},
        {"auto", "", "Let that player make your set-up or move", [this](Text) { play_advice(); }},
        {"why", "", "Explain the computer's last move", [this](Text) { coach().explain_last_move(); }},
        {"review", "", "Go through the finished game, and retry your mistakes", [this](Text) { review(); }},
        {"undo", "", "Take back your last move", [this](Text) { undo(); }},
        {"level", "[N]", "Show or change the computer's level", [this](Text level) { set_level(level); }},
        {"save", "[FILE]", "Save the game, by default under a new name",
         [this](Text path) { save(path, false); }},
        {"save!", "FILE", "Save the game over a file that exists", [this](Text path) { save(path, true); }},
        {"load", "[FILE]", "Go on with a game, by default the one saved last",
         [this](Text path) { load(path); }},
        {"resign", "", "Give up this game", [this](Text) { resign(); }},
        {"new", "", "Start another game", [this](Text) { start_again(); }},
        {"quit", "", "Save the game and leave, as Ctrl-D and Ctrl-C do", quit},
        {"exit", "", "", quit}};
  }

  void take_turn() {
    const GameState& state = game_.session.state();
    if (!game_.session.ending() && state.must_pass()) return make_move("pass");
    if (!game_.session.ending() && state.side_to_move() != game_.person) {
      const Decision decision = game_.opponent.choose(state);
      return make_move(decision.move, decision.note());
    }
    if (!std::exchange(shown_, true)) show_position();
    const auto move = menu_.ask(game_.session.ending() ? "Game over> " : turn_text(state) + "> ");
    if (move && game_.session.ending()) return say("The game is over. Type undo to play on.");
    if (move) make_move(*move);
  }

  void make_move(const std::string& move, const std::optional<MoveNote>& note = std::nullopt) {
    game_.session.play(move, note);
    changed();
    menu_.announce_last_move();
  }

  void changed() {
    shown_ = false;
    unsaved_ = true;
    try {
      files_.autosave(game_.session.record());
    } catch (const std::runtime_error& error) {  // a full disk need not end the game
      if (!std::exchange(warned_, true)) warn("the game is not being saved: " + printable(error.what()));
    }
  }

  void greet() const {
    say(fmt::format("You are {}, against {}. Type help for the rules and commands.",
                    game_.session.state().side_name(game_.person), strength_text(game_.opponent.spec())));
  }

  void show_position() {
    const auto ending = game_.session.ending();
    menu_.show_board(!ending);
    if (!ending) return;
    constexpr std::array kVerdicts = {" You lose.", "", " You win!"};
    say(paint(ending_text(game_.session.state(), *ending) + '.' +
                  kVerdicts[half_points_for(game_.person, ending->result)],
              Style::bold));
    say("Type review to go through it, new for another game, undo to go back, or quit.");
  }

  /// The adviser starts afresh each time, so `auto` plays what `hint` has said.
  Decision advice() const {
    game_.session.require_unfinished();
    PlayerSpec spec = at_level(game_.opponent.spec(), kMaxLevel);
    spec.seconds.reset();
    spec.nodes = kAdviserNodes;
    spec.threads = 1;
    Opponent adviser(spec, game_.session.state().game(), game_.seed + 1);
    return adviser.choose(game_.session.state(), true);
  }

  void hint() const {
    const Decision decision = advice();
    GameState after = game_.session.state();
    after.play(decision.move);
    const Score score = decision.score.value_or(Score::draw());
    const std::string outlook =
        score.is_proved()
            ? fmt::format("a forced {} in {}", score.is_win() ? "win" : "loss", plies_text(score.plies()))
            : "your chances are about " + score_text(score);
    print(fmt::format("Hint: {} ({})\n{}", paint(decision.move, Style::bold), outlook,
                      last_move_text(after, game_.person)));
  }

  void play_advice() { make_move(advice().move); }

  Coach coach() const {
    return {game_.session.record(), game_.person,
            read_search_settings(arguments_, game_.session.state().game())};
  }

  void review() {
    if (!game_.session.ending()) throw InputError("a game can be reviewed when it is over");
    const GameReview review = coach().review();
    game_.session = GameSession(with_review(review));
    changed();
    shown_ = true;
    coach().go_through(review, console_);
  }

  void undo() {
    std::vector<std::string> taken = game_.session.state().moves();
    game_.session.undo();
    taken.erase(taken.begin(), taken.begin() + game_.session.state().plies());
    say(taken.empty() ? "The game goes on." : "Taken back: " + join(taken, " "));
    changed();
  }

  void resign() {
    game_.session.resign();
    changed();
  }

  void set_level(const std::string& text) {
    if (!text.empty()) {
      const auto level = static_cast<int>(parse_integer(text, "the level", kMinLevel, kMaxLevel));
      game_ = {game_.session.record(), game_.person, at_level(game_.opponent.spec(), level), game_.seed};
    }
    say(fmt::format("The computer plays at {}.", strength_text(game_.opponent.spec())));
  }

  void save(const std::string& typed, bool forced) {
    std::string path;
    try {
      path = files_.save(game_.session.record(), typed, forced);
    } catch (const std::runtime_error& error) {
      throw InputError(error.what());
    }
    unsaved_ = false;
    print_line("The game is saved in " + printable(path));
  }

  void load(const std::string& typed) {
    const std::string path = files_.find(typed);
    GameHints hints;
    if (game_.session.state().variant().allow_null_moves) hints.allow_null_moves = true;
    const GameRecord record = read_game_file(path, hints);
    files_.protect(path);
    switch_to(resume_game(record, arguments_, game_.seed,
                          side_of_person(record)));  // `--side` was about another game
  }

  void start_again() {
    const GameState start(game_.session.state().game(), game_.session.state().variant(),
                          game_.session.state().start());
    const std::uint64_t seed = game_.seed + 2;  // the one between was the adviser's
    switch_to({GameRecord::of(start), game_.person, game_.opponent.spec(), seed});
  }

  void switch_to(TerminalGame next) {
    if (unsaved_) save("", false);
    game_ = std::move(next);
    shown_ = false;
    files_.begin_another_game();
    greet();
  }

  /// Saves before it prints, because the terminal may be gone.
  int leave(std::string_view line_end) {
    std::string path;
    try {
      path = printable(files_.autosave(game_.session.record()));
    } catch (const std::runtime_error& error) {
      warn(printable(error.what()) + "; here is the game instead");
      print(std::string(line_end) + saved_game_text(game_.session.record()));
      return kFailure;
    }
    print(fmt::format(
        "{}The game is saved in {}\n{} {}\n", line_end, path,
        game_.session.ending() ? "To go through it: ringside review" : "To go on: ringside play --load",
        escape_shell(path)));
    return kSuccess;
  }

  const Arguments& arguments_;
  TerminalGame game_;
  Console console_;
  Menu menu_;
  SavedGames files_;
  bool shown_ = false;
  bool unsaved_ = false;  ///< the person has not been told where the latest state is
  bool warned_ = false;
  bool leaving_ = false;
};

}  // namespace

int play_games(const Arguments& arguments) { return GameDialogue(arguments).run(); }

}  // namespace ringside
