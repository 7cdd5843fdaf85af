#include <algorithm>
#include <map>

#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "search/players/play_out.hpp"
#include "tests/search/solver/solving.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample.hpp"
#include "tools/analysis/review/review.hpp"

// Each claim is read out of the reason's text, and held against the rules and the written positions.
namespace ringside {
namespace {

class ReasonChecker {
 public:
  ReasonChecker(const GameState& before, const ReviewedMove& move, const Cause& reason)
      : before_(before), move_(move), reason_(reason), words_(split(reason.text, " ,.:")) {}

  /// The text is one of the move's `purposes_of`.
  void check_purpose() const {
    INFO(before_.position().value() + ", " + move_.move + ": " + reason_.text);
    if (says("stops")) {
      CHECK(wins(passed(before_), words_.back()));
      CHECK_FALSE((is_legal(at(1), words_.back()) && wins(at(1), words_.back())));
    } else if (says("threatens")) {
      CHECK(wins(passed(at(1)), words_.back()));
    } else if (says("Every")) {
      check_all_others_lose(1);
    } else {
      CHECK(result_within(at(1), says("wins") ? 0 : number("in") - 1) == Verdict::loss);
    }
  }

  void check() const {
    INFO(before_.position().value() + ", " + move_.move + ": " + reason_.text + " " +
         join(reason_.line, " "));
    REQUIRE_NOTHROW(at(reason_.line.size()));
    const std::string& kind = reason_.kind;
    const bool advises = kind == "missed-win" || kind == "only-defence" || kind == "better-plan";
    REQUIRE((reason_.line.front() == move_.move) != advises);
    if (says("threatens")) CHECK(wins(passed(at(advises ? 1 : 2)), after("threatens")));
    const std::map<std::string, void (ReasonChecker::*)() const> checks = {
        {"missed-win", &ReasonChecker::forced_win},
        {"forced-loss", &ReasonChecker::forced_win},
        {"threat", &ReasonChecker::threat},
        {"new-threat", &ReasonChecker::new_threat},
        {"only-defence", &ReasonChecker::only_defence},
        {"better-plan", &ReasonChecker::better_plan},
        {"handed-ring", &ReasonChecker::handed_ring},
        {"stepping-stone", &ReasonChecker::stepping_stone},
        {"opened-path", &ReasonChecker::opened_path},
        {"punch", &ReasonChecker::punch},
        {"race", &ReasonChecker::race},
        {"deadline", &ReasonChecker::deadline},
        {"lost-square", &ReasonChecker::lost_square},
        {"blocked-file", &ReasonChecker::blocked_file}};
    (this->*checks.at(kind))();
  }

 private:
  void forced_win() const {
    const std::size_t ply = reason_.kind == "missed-win" ? 0 : 1;
    CHECK(says(std::string(before_.side_name(at(ply).side_to_move()))));
    CHECK(played(at(ply), after("with")).key() == at(ply + 1).key());
    CHECK(result_within(at(ply + 1), says("once") ? 0 : number("in") - 1) == Verdict::loss);
  }

  void threat() const {
    CHECK(wins(passed(before_), after("threatened")));
    CHECK(wins(at(1), after("threatened")));
  }

  void new_threat() const { CHECK((after("allows") == reason_.line[1] && says("threatens"))); }
  void better_plan() const { CHECK(after("was") == move_.best.moves.front()); }

  void only_defence() const {
    CHECK(after("Only") == reason_.line[0]);
    check_all_others_lose(number("within") - 1);
  }

  void check_all_others_lose(int plies) const {
    for (const LegalMove& legal : before_.legal_moves()) {
      const bool loses = result_within(played(before_, legal.move), plies) == Verdict::win;
      REQUIRE(loses == (legal.position != at(1).position()));
    }
  }

  void handed_ring() const {
    check_ring_was_put_down();
    check_reply_is_new();
    CHECK(after("for").starts_with(after("on")));
  }

  void stepping_stone() const {
    check_ring_was_put_down();
    const std::string& route = words_.back();
    CHECK_THAT(route, ContainsText("-" + after("on") + "-") || ContainsText("-" + after("on") + "x"));
    if (!says("threat")) return check_reply_is_new();
    CHECK(wins(passed(at(2)), route));
  }

  void opened_path() const {
    const std::string square = after("clears");
    if (before_.game() == "rushi") {
      check_opponent_takes(square);
      CHECK((owner(piece(before_, square)) == move_.side && !owner(piece(at(1), square))));
      CHECK(rows_to_go(at(reason_.ply + 1), other(move_.side)) <
            rows_to_go(at(reason_.ply), other(move_.side)));
      return;
    }
    check_reply_is_new();
    CHECK((piece(before_, square) != '0' && piece(at(1), square) == '0'));
    // The engine refuses a route that lists a square which it cannot pass over.
    const std::string route = after("for");
    bool passes = false;
    for (std::size_t link = 2; link < route.size(); link += 3) {
      passes = passes || is_legal(at(1), route.substr(0, link) + "-(" + square + ")" + route.substr(link));
    }
    CHECK(passes);
  }

  void punch() const {
    CHECK(after("with") == reason_.line[1]);
    CHECK(reason_.line[1].ends_with("x" + after("on") + "-" + after("to")));
    CHECK((piece(at(1), after("on")) == after("the")[0] && piece(at(2), after("to")) == after("the")[0]));
  }

  void race() const {
    const GameState end = at(reason_.line.size());
    if (says("sixth")) {
      CHECK(end.ending() == Ending{win_for(other(move_.side)), Reason::home});
      CHECK(locked(end, move_.side) == number("has"));
      return;
    }
    GameState better = before_;
    while (better.plies() < end.plies()) better.play(move_.best.moves.at(better.plies() - before_.plies()));
    const auto count = says("locked") ? locked : rows_to_go;
    const std::array<int, 4> counts = {count(end, move_.side), count(end, other(move_.side)),
                                       count(better, move_.side), count(better, other(move_.side))};
    CHECK(counts ==
          std::array{number("has"), number("against"), number("best", 2), std::stoi(words_.back())});
    const int gain = (counts[0] - counts[1]) - (counts[2] - counts[3]);
    CHECK((says("locked") ? gain < 0 : gain > 0));
  }

  void deadline() const {
    const GameState end = at(reason_.line.size());
    CHECK(end.ending() == Ending{win_for(other(move_.side)), Reason::back_row});
    CHECK(end.position()->ends_with(" " + after("move")));
    CHECK(owner(piece(end, words_.back())) == move_.side);
    CHECK(words_.back()[1] == (move_.side == Side::first ? '1' : '5'));
  }

  void blocked_file() const {
    std::string ahead = after("on");
    ahead[1] += move_.side == Side::first ? 1 : -1;
    CHECK(owner(piece(at(reason_.ply + 1), after("on"))) == move_.side);
    check_opponent_takes(ahead);
  }

  void lost_square() const {
    const std::string square = after("leaves");
    CHECK((!owner(piece(before_, square)) && !owner(piece(at(1), square))));
    CHECK(after("where") == move_.best.moves.front());
    CHECK(owner(piece(played(before_, after("where")), square)) == move_.side);
    check_opponent_takes(square);
  }

  void check_opponent_takes(const std::string& square) const {
    CHECK(after(reason_.ply == 1 ? "answers" : "plays") == reason_.line.at(reason_.ply));
    CHECK_FALSE(owner(piece(at(reason_.ply), square)));
    CHECK(owner(piece(at(reason_.ply + 1), square)) == other(move_.side));
  }

  void check_ring_was_put_down() const {
    CHECK(piece(at(1), after("on")) == after("the")[0]);
    CHECK((piece(before_, after("on")) == '0' || move_.move.find(after("on"), 2) != std::string::npos));
  }

  void check_reply_is_new() const {
    CHECK(played(at(1), words_.back()).key() == at(2).key());
    CHECK((before_.in_setup() || !is_legal(passed(before_), reason_.line[1])));
  }

  bool says(const std::string& word) const { return std::ranges::count(words_, word) > 0; }
  std::string after(const std::string& word, std::size_t skip = 1) const {
    return words_.at(std::ranges::find(words_, word) - words_.begin() + skip);
  }
  int number(const std::string& word, std::size_t skip = 1) const { return std::stoi(after(word, skip)); }

  GameState at(std::size_t plies) const {
    GameState state = before_;
    for (std::size_t ply = 0; ply < plies; ++ply) state.play(reason_.line.at(ply));
    return state;
  }

  static GameState played(GameState state, const std::string& move) {
    state.play(move);
    return state;
  }

  static bool is_legal(const GameState& state, const std::string& move) try {
    return played(state, move).plies() > 0;
  } catch (const InputError&) {
    return false;
  }

  static bool wins(const GameState& state, const std::string& move) {
    const auto ending = played(state, move).ending();
    return ending && ending->result == win_for(state.side_to_move());
  }

  static GameState passed(const GameState& state) {
    std::string position = state.position().value();
    char& side = position[position.find(' ') + 1];
    side = std::map<char, char>{{'s', 'n'}, {'n', 's'}, {'b', 'g'}, {'g', 'b'}}.at(side);
    return {state.game(), state.variant(), position};
  }

  /// For the side to move, by a proof that has been checked.
  static Verdict result_within(const GameState& state, int plies) {
    if (const auto ending = state.ending()) {
      if (ending->result == Result::draw) return Verdict::none;
      return ending->result == win_for(state.side_to_move()) ? Verdict::win : Verdict::loss;
    }
    static std::map<std::string_view, std::unique_ptr<Solver>> solvers;
    auto& solver = solvers[state.game()];
    if (!solver) solver = test::solver_for(state.game());
    return plies == 0 ? Verdict::none : test::checked_solution(*solver, state, {.max_plies = plies}).verdict;
  }

  static std::string board(const GameState& state) {
    return state.position()->substr(0, state.position()->find(' '));
  }
  static char piece(const GameState& state, const std::string& square) {
    return board(state).at(7 * (square[1] - '1') + square[0] - 'a');
  }

  static std::optional<Side> owner(char letter) {
    if (letter == '.' || letter == '/') return std::nullopt;
    return letter < 'a' ? Side::first : Side::second;
  }

  static int locked(const GameState& state, Side side) {
    return static_cast<int>(std::ranges::count(board(state), side == Side::first ? 'L' : 'l'));
  }

  static int rows_to_go(const GameState& state, Side side) {
    const std::string letters = board(state);
    int rows = 0;
    for (int index = 0; index < std::ssize(letters); ++index) {
      if (owner(letters[index]) == side) rows += side == Side::first ? 4 - index / 7 : index / 7;
    }
    return rows;
  }

  const GameState& before_;
  const ReviewedMove& move_;
  const Cause& reason_;
  std::vector<std::string> words_;
};

GameState weak_game(const std::string& game, std::uint64_t seed) {
  const auto player = [&](int level) {
    auto searcher = make_searcher(game, {.hash_mib = 1, .level = level, .network = built_in_network(game)});
    searcher->new_game(seed);
    return searcher;
  };
  const std::array players = {player(1 + static_cast<int>(seed % 3)),
                              player(1 + static_cast<int>(seed / 3 % 3))};
  Random random(seed);
  GameState state(game, {.setup_rows = static_cast<std::uint8_t>(1 + seed % 2)});
  // Level players finish Rushi long before its deadline.
  while (game == "rushi" && seed % 4 == 0 && state.plies() < 88) state.play(state.random_move(random));
  play_out(
      state,
      [&] {
        return state.in_setup() ? state.random_move(random)
                                : players[state.plies() % 2]->search(state, {}).move();
      },
      120);
  return state;
}

TEST_CASE("every reason does what its text says, and most blunders and missed wins have a concrete one") {
  const auto [game, games, kinds] =
      GENERATE(table<std::string, std::uint64_t, std::size_t>({{"gyges", 350, 10}, {"rushi", 150, 9}}));
  const ReviewSettings settings{.search = {.hash_mib = 2, .network = built_in_network(game)},
                                .limits = {.nodes = 1000}};
  std::map<std::string, int> seen;
  int grave = 0, concrete = 0;
  for (std::uint64_t seed = 0; seed < (test::kAllCases ? games : games / 30); ++seed) {
    const GameReview review = review_game(GameRecord::of(weak_game(game, seed)), settings);
    GameState state = review.first_state();
    for (const ReviewedMove& move : review.moves) {
      REQUIRE(move.reasons.empty() != is_fault(move.judgement));
      for (const Cause& reason : move.reasons) {
        ReasonChecker(state, move, reason).check();
        ++seen[reason.kind];
      }
      for (const std::string& text :
           seed < 10 ? purposes_of(state, move, Control().stop) : std::vector<std::string>())
        ReasonChecker(state, move, {"", text, {move.move}}).check_purpose();
      grave += move.judgement >= Judgement::blunder;
      concrete += move.judgement >= Judgement::blunder && move.reasons[0].kind != "better-plan";
      state.play(move.move);
    }
  }
  if (!test::kAllCases) return;
  CAPTURE(game, concrete, grave);
  CHECK(seen.size() >= kinds);
  CHECK(concrete >= 0.9 * grave);
}

}  // namespace
}  // namespace ringside
