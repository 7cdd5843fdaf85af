#include "tools/analysis/review/review.hpp"

#include "engine/games.hpp"
#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "tests/reference/minimax.hpp"
#include "tests/reference/positions.hpp"
#include "tests/support/catch.hpp"
#include "tools/analysis/review/review_all.hpp"
#include "tools/analysis/review/review_report.hpp"
#include "tools/records/pasted_game.hpp"

namespace ringside {
namespace {

// South's only win in three plies is c3xd4-e5.
constexpr std::string_view kWinInThree = "000000/000000/121100/223312/003300/000000 s";
constexpr std::string_view kQuiet = "321123/000000/000000/000000/000000/321123 s";

ReviewSettings quick_review() { return {.search = {.hash_mib = 2}, .limits = {.nodes = 3000}, .seed = 1}; }

GameReview review_of(const GameState& state) { return review_game(GameRecord::of(state), quick_review()); }

ReviewedMove review_of(GameState state, const std::string& move) {
  state.play(move);
  return review_of(state).moves.back();
}

/// The first legal move after which `wanted` holds.
std::string move_such_that(const GameState& state, const std::function<bool(const GameState&)>& wanted) {
  for (const LegalMove& move : state.legal_moves()) {
    GameState after = state;
    after.play(move.move);
    if (wanted(after)) return move.move;
  }
  throw std::logic_error("there is no such move");
}

int forced_result(const GameState& state, int plies) {
  if (state.ending()) return 0;
  return with_history(state, [&]<Game G>(const History<G>& game) {
    return reference::forced_result<G>(game.position(), plies);
  });
}

TEST_CASE("a move is judged by what it gives away") {
  const auto chance = Score::from_expected;
  const auto [played, best, expected] = GENERATE_COPY(table<Score, Score, std::string>({
      {chance(0.5), chance(0.5), "best"},
      {chance(0.45), chance(0.5), "good"},
      {chance(0.4), chance(0.5), "inaccuracy"},
      {chance(0.3), chance(0.5), "mistake"},
      {chance(0.1), chance(0.5), "blunder"},
      {Score::win_in(9), Score::win_in(1), "good"},
      {chance(0.99), Score::win_in(3), "missed-win"},
      {chance(0.99), Score::win_in(11), "good"},
      {chance(0.6), Score::win_in(11), "missed-win"},
      {Score::loss_in(2), Score::win_in(3), "missed-win"},
      {Score::loss_in(2), chance(0.15), "blunder"},
      {Score::loss_in(2), chance(0.02), "inaccuracy"},
      {Score::loss_in(12), chance(0.02), "good"},
      {Score::loss_in(2), Score::loss_in(8), "good"},
      {Score::loss_in(8), Score::loss_in(8), "best"},
  }));
  CHECK(judgement_text(judge(played, best)) == expected);
}

TEST_CASE("the fastest win is best, and the last position says who wins") {
  GameState state("gyges", {}, kWinInThree);
  state.play("c3xd4-e5");
  const GameReview review = review_of(state);
  CHECK(review.moves[0].judgement == Judgement::best);
  CHECK(review.moves[0].score == Score::win_in(3));
  REQUIRE(review.forced_win);
  CHECK(review.forced_win->winner == Side::first);
  CHECK(review.forced_win->plies == 2);
}

TEST_CASE("every move of a side that loses at once is best") {
  GameState state("gyges", {}, kWinInThree);
  state.play("c3xd4-e5");
  const ReviewedMove move = review_of(state, state.legal_moves().back().move);
  CHECK(move.score == Score::loss_in(2));
  CHECK(move.judgement == Judgement::best);
  CHECK(move.best.moves.front() == move.move);
}

TEST_CASE("throwing away a forced win is a missed win, and is where the game turned") {
  GameState state("gyges", {}, kWinInThree);
  state.play(move_such_that(state, [](const GameState& after) { return forced_result(after, 1) == 1; }));
  const GameReview review = review_of(state);
  CHECK(review.moves[0].judgement == Judgement::missed_win);
  CHECK(review.moves[0].best.score == Score::win_in(3));
  CHECK_THAT(conclusions(review).back(), ContainsText("turned at move 1") && ContainsText("c3xd4-e5"));
}

TEST_CASE("a side that resigns with a forced win in hand is not told that the game turned earlier") {
  GameState state("gyges", {}, kWinInThree);
  state.play(move_such_that(state, [](const GameState& after) { return forced_result(after, 1) == 1; }));
  state.play(move_such_that(state, [](const GameState& after) { return forced_result(after, 1) == 1; }));
  GameRecord record = GameRecord::of(state);
  record.ending = Ending{Result::second_wins, Reason::resignation};
  const GameReview review = review_game(record, quick_review());
  REQUIRE(is_fault(review.moves[0].judgement));
  CHECK_THAT(join(conclusions(review), " "),
             ContainsText("South lost a game that was won") && !ContainsText("turned"));
}

TEST_CASE("moves that reach the same position get the same judgement") {
  const GameState state("gyges", {}, kQuiet);
  std::map<std::optional<std::string>, std::string> seen;
  int twins = 0;
  for (const LegalMove& move : state.legal_moves()) {
    const auto [twin, is_new] = seen.emplace(move.position, move.move);
    if (is_new || ++twins > 3) continue;
    const ReviewedMove one = review_of(state, move.move), other = review_of(state, twin->second);
    CHECK(one.judgement == other.judgement);
    CHECK(one.score == other.score);
  }
  CHECK(twins > 0);
}

TEST_CASE("a set-up that loses at once is North's fault, and does not make South's a win") {
  GameState state("gyges", {});
  state.play("000000/321123");
  state.play(move_such_that(state, [](const GameState& after) { return forced_result(after, 1) == 1; }));
  const GameReview review = review_of(state);
  CHECK_FALSE(review.moves[0].score.is_win());
  CHECK(review.moves[1].score == Score::loss_in(2));
  CHECK(is_fault(review.moves[1].judgement));
}

TEST_CASE("a review names the book's set-up, and says where the game left the book") {
  GameState state("gyges", {.setup_rows = 1});
  const Line book =
      make_searcher("gyges", {.hash_mib = 2})->search(state, {.limits = {.nodes = 100}}).lines.front();
  REQUIRE(book.from_book);
  const ReviewedMove poor = review_of(state, "112233");
  CHECK((poor.best.moves.front() == book.moves.front() && poor.best.score == book.score));
  CHECK(poor.score < book.score);

  state.play(book.moves.front());
  const GameReview review = review_of(state);
  CHECK((review.moves[0].judgement == Judgement::best && review.moves[0].score == book.score));
  CHECK(review_json(review)["book"]["number"] == 2);
  CHECK_THAT(join(conclusions(review), " "), ContainsText("still in the book"));
  CHECK_FALSE(review_game(read_pasted_game("b1-b2n"), quick_review()).book);
}

TEST_CASE("a move that ends the game by repetition scores a draw") {
  GameState state("gyges", {.allow_null_moves = true}, kQuiet);
  for (const char* move : {"c1xd1-c1", "c6xd6-c6", "c1xd1-c1", "c6xd6-c6"}) state.play(move);
  const GameReview review = review_of(state);
  CHECK(review.moves.back().score == Score::draw());
  CHECK_FALSE(review.forced_win);
}

TEMPLATE_TEST_CASE("short proved scores agree with minimax, and every line is legal", "", gyges::Gyges,
                   rushi::Rushi) {
  Random random(11);
  int proofs = 0;
  const auto check_line = [&](GameState state, const Line& line) {
    state.play(line.moves.front());
    if (line.score.is_proved() && line.score.plies() <= 3 && !state.ending()) {
      const int reply = forced_result(state, line.score.plies() - 1);
      CHECK((line.score.is_win() ? reply < 0 : reply > 0));
      ++proofs;
    }
    for (std::size_t ply = 1; ply < line.moves.size(); ++ply) CHECK_NOTHROW(state.play(line.moves[ply]));
  };
  for (int round = 0; round < 25; ++round) {
    const auto position = reference::random_position<TestType>(random);
    GameState state(TestType::kName, {}, TestType::position_text(position).value());
    while (!state.ending() && state.plies() < 4) state.play(state.random_move(random));
    const GameReview review = review_of(state);
    state = review.first_state();
    for (const ReviewedMove& move : review.moves) {
      CHECK(move.best.score >= move.score);
      check_line(state, {move.score, move.sequel});
      check_line(state, move.best);
      state.play(move.move);
    }
  }
  CHECK(proofs > 0);
}

TEST_CASE("a win in three is never missed, whatever the limit") {
  ReviewSettings settings = quick_review();
  settings.limits = GENERATE(Limits{.nodes = 1}, Limits{.depth = 1}, Limits{.seconds = 1e-6});
  int missed = 0;
  for (const Puzzle& puzzle : built_in_puzzles(GENERATE("gyges", "rushi"))) {
    if (puzzle.plies > 3) continue;
    GameState state = puzzle.start();
    const std::vector<LegalMove> moves = state.legal_moves();
    state.play((moves.front().move == puzzle.move ? moves.back() : moves.front()).move);
    CHECK(review_game(GameRecord::of(state), settings).moves[0].best.score == Score::win_in(puzzle.plies));
    ++missed;
  }
  CHECK(missed > 0);
}

TEST_CASE("a move's accuracy falls by twice what it gives away") {
  const auto accuracy = [](Score played, Score best) {
    return move_accuracy({.score = played, .best = {best}});
  };
  CHECK(accuracy(Score::win_in(9), Score::win_in(1)) == 100);
  CHECK(accuracy(Score::from_expected(0.4), Score::draw()) == Approx(80).margin(0.2));
  CHECK(accuracy(Score::loss_in(2), Score::win_in(3)) == 0);
}

TEST_CASE("the puzzles of a review are the wins and only defences that minimax finds") {
  Random random(4);
  std::array<int, 2> checked{};
  for (int round = 0; round < 150; ++round) {
    GameState game("gyges", {.setup_rows = 1});
    while (!game.ending() && game.plies() < 30) game.play(game.random_move(random));
    const GameReview review =
        review_game(GameRecord::of(game), {.search = {.hash_mib = 2}, .limits = {.nodes = 50}});
    const auto puzzles =
        read_puzzles(TextReader::from_bytes(puzzle_file_text(puzzles_of(review, "South", {})), ""));
    for (const Puzzle& puzzle : puzzles) {
      if (puzzle.plies > 2) continue;
      GameState solved = puzzle.start();
      CHECK(solved.side_to_move() == Side::first);
      solved.play(puzzle.move);
      CHECK(solved.ending().has_value() != puzzle.defence);
      ++checked[puzzle.defence];
      for (const LegalMove& legal :
           puzzle.defence ? puzzle.start().legal_moves() : std::vector<LegalMove>()) {
        GameState after = puzzle.start();
        after.play(legal.move);
        REQUIRE((forced_result(after, 1) > 0) == (legal.position != solved.position()));
      }
    }
  }
  CHECK(checked[0] > 0);
  CHECK(checked[1] > 0);
}

TEST_CASE("a cancelled review keeps the last moves, under their own numbers") {
  std::size_t done = 0;
  const Control control{[&] { return done == 2; }, [&](const Progress& progress) { done = progress.done; }};
  const GameReview review =
      review_game(read_pasted_game("123321 213312 a1-a2 f6-e5"), quick_review(), control);
  CHECK_FALSE(review.complete);
  REQUIRE(review.moves.size() == 2);
  CHECK(review.moves[0].number == 3);
  CHECK(review.moves[0].move == "a1-a2");
}

TEST_CASE("a saved review is used only if every move has a judgement with legal lines") {
  const GameRecord record = with_review(review_game(read_pasted_game("b1-b2n b5-b4s"), quick_review()));
  CHECK(saved_review(record).value().moves.size() == 2);

  GameRecord longer = record;
  longer.moves.emplace_back("f1-f2w");
  CHECK_FALSE(saved_review(longer));

  Json file = record_json(record);
  Json& note = file["study"]["nodes"][1]["review"];
  note["pv"] = {"a1-a5"};
  CHECK_FALSE(saved_review(read_pasted_game(file.dump())));
  note.erase("pv");  // as the page saves it
  note.erase("sequel");
  CHECK(saved_review(read_pasted_game(file.dump())).value().moves[0].best.moves[0] == note["better"]);
}

}  // namespace
}  // namespace ringside
