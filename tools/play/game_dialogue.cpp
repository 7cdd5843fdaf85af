#include "tools/play/game_dialogue.hpp"

#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/cli/board_text.hpp"
#include "tools/cli/colour.hpp"
#include "tools/cli/format.hpp"
#include "tools/cli/numbers.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/io/escape.hpp"
#include "tools/io/files.hpp"
#include "tools/play/menu.hpp"
#include "tools/play/saved_games.hpp"
#include "tools/play/sitting.hpp"
#include "tools/review/game_hints.hpp"

namespace ringside::play {
namespace {

/// The strongest level whose advice comes at once, and is the same each time for one seed.
constexpr int kAdviserLevel = kMaxLevel - 1;

GameRecord first_game(const cli::Arguments& arguments) {
  const auto path = arguments.text("load");
  if (!path) return GameRecord::of(cli::read_state(arguments));
  if (arguments.has("moves")) throw InputError("give --load or --moves, not both");
  return read_game_file(*path, read_game_hints(arguments));
}

class GameDialogue {
 public:
  explicit GameDialogue(const cli::Arguments& arguments)
      : arguments_(arguments),
        game_(Sitting::resume(first_game(arguments), arguments, cli::read_seed(arguments))),
        menu_(game_.state, game_.person, actions()) {}

  int run() {
    try {
      greet();
      while (!leaving_) take_turn();
      if (!unsaved_) return cli::kSuccess;
    } catch (const EndOfInput&) {
      return leave("\n");
    } catch (const std::exception&) {
      cli::note("The game is saved in " + printable(save_under_new_name(game_.record())));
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
    const GameState& state = game_.state;
    if (!game_.ending() && must_pass(state)) return make_move("pass");
    if (!game_.ending() && state.side_to_move() != game_.person) {
      const Decision decision = game_.opponent.choose(state);
      return make_move(decision.move, decision.note());
    }
    if (!std::exchange(shown_, true)) show_position();
    const auto move = menu_.ask(game_.ending() ? "Game over> " : cli::turn_text(state) + "> ");
    if (move && game_.ending()) return say("The game is over. Type undo to play on.");
    if (move) make_move(*move);
  }

  void make_move(const std::string& move, const std::optional<MoveNote>& note = std::nullopt) {
    game_.play(move, note);
    changed();
    menu_.announce_last_move();
  }

  void changed() {
    shown_ = false;
    unsaved_ = true;
  }

  void greet() const {
    say(fmt::format("You are {}, against {}. Type help for the rules and commands.",
                    game_.state.side_name(game_.person), strength_text(game_.opponent.spec())));
  }

  void show_position() {
    const auto ending = game_.ending();
    menu_.show_board(!ending);
    if (!ending) return;
    constexpr std::array kVerdicts = {" You lose.", "", " You win!"};
    say(cli::paint(cli::ending_text(game_.state, *ending) + '.' +
                       kVerdicts[half_points_for(game_.person, ending->result)],
                   cli::Style::bold));
    say("Type new for another game, undo to go back, or quit.");
  }

  void require_unfinished() const {
    if (game_.ending()) throw InputError("the game is over");
  }

  /// The adviser starts afresh each time, so `auto` plays what `hint` has said.
  Decision advice() const {
    require_unfinished();
    Opponent adviser(at_level(game_.opponent.spec(), kAdviserLevel), game_.state.game(), game_.seed + 1);
    return adviser.choose(game_.state);
  }

  void hint() const {
    const Decision decision = advice();
    GameState after = game_.state;
    after.play(decision.move);
    const Score score = decision.score.value_or(Score::draw());
    const std::string outlook = score.is_proved()
                                    ? fmt::format("a forced {} in {}", score.is_win() ? "win" : "loss",
                                                  cli::count_text(score.plies(), "ply", "plies"))
                                    : "your chances are about " + cli::score_text(score);
    cli::print(fmt::format("Hint: {} ({})\n{}", cli::paint(decision.move, cli::Style::bold), outlook,
                           spelled_out(after, game_.person)));
  }

  void play_advice() { make_move(advice().move); }

  void undo() {
    std::vector<std::string> taken = game_.state.moves();
    if (!game_.take_back()) throw InputError("you have no move to take back");
    taken.erase(taken.begin(), taken.begin() + game_.state.plies());
    say(taken.empty() ? "The game goes on." : "Taken back: " + join(taken, " "));
    changed();
  }

  void resign() {
    require_unfinished();
    game_.declared = Ending{win_for(other(game_.person)), Reason::resignation};
    changed();
  }

  void set_level(const std::string& text) {
    if (!text.empty()) {
      const auto level = static_cast<int>(cli::parse_integer(text, "the level", kMinLevel, kMaxLevel));
      game_.opponent = Opponent(at_level(game_.opponent.spec(), level), game_.state.game(), game_.seed);
    }
    say(fmt::format("The computer plays at {}.", strength_text(game_.opponent.spec())));
  }

  void save(const std::string& typed, bool replace) {
    std::string path = typed_path(typed);
    try {
      if (path.empty()) {
        path = save_under_new_name(game_.record());
      } else if (replace || path == own_file_) {
        io::write_file(path, game_file_text(game_.record()));
      } else if (!io::write_new_file(path, game_file_text(game_.record()))) {
        throw InputError(fmt::format("{} exists; to replace it, type save! {}", quote(path), typed));
      }
    } catch (const std::runtime_error& error) {  // a full disk need not end the game
      throw InputError(error.what());
    }
    own_file_ = path;
    unsaved_ = false;
    cli::print_line("The game is saved in " + printable(path));
  }

  void load(const std::string& typed) {
    const std::string path = typed.empty() ? latest_saved_game() : typed_path(typed);
    GameHints hints;
    if (game_.state.variant().allow_null_moves) hints.allow_null_moves = true;
    const GameRecord record = read_game_file(path, hints);
    Sitting next = Sitting::resume(record, arguments_, game_.seed);
    next.person = side_of_person(record).value_or(next.person);  // `--side` was about another game
    switch_to(std::move(next));
  }

  void start_again() {
    const GameState start(game_.state.game(), game_.state.variant(), game_.state.start());
    const std::uint64_t seed = game_.seed + 2;  // the one between was the adviser's
    switch_to({start, game_.person, Opponent(game_.opponent.spec(), start.game(), seed), seed});
  }

  void switch_to(Sitting next) {
    if (unsaved_) save("", false);
    game_ = std::move(next);
    shown_ = false;
    own_file_.clear();
    greet();
  }

  /// Saves before it prints, because the terminal may be gone.
  int leave(std::string_view line_end) const {
    std::string path;
    try {
      path = printable(save_under_new_name(game_.record()));
    } catch (const std::runtime_error& error) {
      cli::warn(printable(error.what()) + "; here is the game instead");
      cli::print(std::string(line_end) + game_file_text(game_.record()));
      return cli::kFailure;
    }
    cli::print(
        fmt::format("{}The game is saved in {}\n{} {}\n", line_end, path,
                    game_.ending() ? "To go through it: ringside review" : "To go on: ringside play --load",
                    io::escape_shell(path)));
    return cli::kSuccess;
  }

  const cli::Arguments& arguments_;
  Sitting game_;
  Menu menu_;
  std::string own_file_;  ///< where this game was saved last, which `save` may replace unasked
  bool shown_ = false;
  bool unsaved_ = false;
  bool leaving_ = false;
};

}  // namespace

int play_games(const cli::Arguments& arguments) { return GameDialogue(arguments).run(); }

}  // namespace ringside::play
