#include "engine/gyges/notation.hpp"
#include "engine/gyges/setups.hpp"
#include "search/players/games.hpp"
#include "search/theory/book_choices.hpp"
#include "search/theory/book_work.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample.hpp"

namespace ringside::theory {
namespace {

Position after(const std::vector<std::string>& moves) {
  GameState state("gyges", {});
  for (const std::string& move : moves) state.play(move);
  return state.history<Gyges>().position();
}

/// Lists these moves with these scores.
void put(Book& book, const Position& position, const std::vector<std::pair<std::string, Score>>& moves,
         int others_lose_in = 0) {
  BookNode node{.nodes = 1, .others_lose_in = static_cast<std::uint8_t>(others_lose_in)};
  for (const auto& [text, score] : moves) node.moves.push_back({Gyges::parse_move(position, text), score, 1});
  book.add(position, node);
  book.minimax();
}

Book grown(const Position& root, std::uint32_t nodes, int tasks) {
  Book book;
  SetupEvaluator evaluator(built_in_network("gyges"), 2, {});
  for (int done = 0; done < tasks; ++done) {
    const std::vector<BookTask> next = book_tasks(book, {root, nodes});
    if (next.empty()) break;
    book.add(next.front().position, do_book_task(next.front(), book, evaluator));
    book.minimax();
  }
  return book;
}

/// Minimax as it is written down, with a draw at the horizon.
std::map<BookKey, Score> literal_values(const Book& book, std::size_t plies) {
  std::map<BookKey, Score> values;
  for (const auto& [key, node] : book.nodes) values[key] = Score::draw();
  for (; plies > 0; --plies) {
    const auto later = values;
    for (const auto& [key, node] : book.nodes) {
      values[key] = -Score::infinite();
      for (const BookMove& listed : node.moves) {
        const auto next = later.find(BookKey::of(Gyges::play(key.position(), listed.move)));
        values[key] = std::max(values[key], next == later.end() ? listed.score : -next->second);
      }
    }
    if (values == later) break;
  }
  return values;
}

TEST_CASE("play that goes round in a circle is a draw, for as long as neither side can do better") {
  std::vector<std::string> line = {"321123", "321132"};
  Book book;
  for (const std::string move : {"c1xb1-c1", "c6xb6-c6", "b1xc1-b1", "b6xc6-b6"}) {
    put(book, after(line),
        {{move, Score::estimate(200)}, {line.size() % 2 == 0 ? "d1-d2" : "d6-d5", Score::estimate(-50)}});
    line.push_back(move);
  }
  const Position start = after(line);
  CHECK(book.find(start)->value() == Score::draw());
  CHECK(book.line(start, book.moves(start).front()).moves.size() == 8);

  put(book, start, {{"a1-a4", Score::estimate(30)}});
  CHECK(book.find(start)->value() == Score::estimate(30));
  CHECK(Gyges::move_text(start, book.moves(start).front().move) == "a1-a4");
}

TEST_CASE("the book's values are those of literal minimax, whatever its scores") {
  const Book shape = grown(after({"321123", "213321"}), 50, test::sample_size(150));
  Random random(3);
  for (int round = 0; round < test::sample_size(20); ++round) {
    Book book = shape;
    for (auto& [key, node] : book.nodes) {
      for (BookMove& listed : node.moves)
        listed.score = Score::estimate(static_cast<int>(random.below(41)) - 20);
    }
    book.minimax();
    for (const auto& [key, value] : literal_values(book, 2 * book.nodes.size()))
      CHECK(book.nodes[key].value() == value);
  }
}

TEST_CASE("a loss is proved only if the moves that are not listed lose too") {
  const Position start = after({"321123", "321132"});
  const Position next = after({"321123", "321132", "c1-c2"});
  Book book;
  put(book, start, {{"c1-c2", Score::estimate(10)}});
  put(book, next, {{"c6-c5", Score::loss_in(4)}});
  CHECK_FALSE(book.find(start)->value().is_proved());
  put(book, next, {}, 8);
  CHECK(book.find(start)->value() == Score::win_in(9));
}

TEST_CASE("a position and its mirror image are one") {
  Book book;
  put(book, after({"321123", "321132"}), {{"c1-c2", Score::estimate(10)}});
  const Position image = after({"321123", "231123"});
  REQUIRE(book.moves(image).size() == 1);
  CHECK(Gyges::move_text(image, book.moves(image).front().move) == "d1-d2");
}

TEST_CASE("books merge alike in either order, and keep the greater effort") {
  const Position root = after({"321123", "213321"});
  const Book shallow = grown(root, 30, 20);
  const Book deep = grown(root, 300, 8);
  Book one = shallow;
  Book other = deep;
  one.add(deep);
  other.add(shallow);
  one.minimax();
  other.minimax();
  CHECK((one == other));
  CHECK(one.find(root)->nodes == 300);
}

TEST_CASE("the solver confirms every proof of a book that is grown from a sharp position") {
  const Position root = after({"210012/003030", "302211/003000"});
  const Book book = grown(root, 40, test::sample_size(200));
  SetupEvaluator evaluator(built_in_network("gyges"), 8, {});
  int proofs = 0;
  for (const auto& [key, node] : book.nodes) {
    const Score value = node.value();
    if (!value.is_proved()) continue;
    ++proofs;
    CHECK(evaluator.solve(key.position(), {.max_plies = value.plies()}).verdict ==
          (value.is_win() ? Verdict::win : Verdict::loss));
  }
  CHECK((proofs > 0 || !test::kAllCases));
}

TEST_CASE("a book reads back as it was written, and damage is refused with its cause") {
  const Position root = after({"321123", "213321"});
  const Book book = grown(root, 30, 10);
  std::string bytes = book_bytes(book);
  CHECK((read_book(bytes) == book));
  CHECK_THROWS_WITH(read_book(bytes.substr(0, 20)), ContainsText("ends too soon"));
  CHECK_THROWS_WITH(read_book("ringside-book 2\n00000000"), ContainsText("format"));
  CHECK_THROWS_WITH(read_book(""), ContainsText("not a Ringside opening book"));
  bytes[100] ^= 1;
  CHECK_THROWS_WITH(read_book(bytes), ContainsText("checksum"));

  const auto read_with = [&](const BookKey& key, const BookNode& node) {
    return read_book(book_bytes({{{key, node}}}));
  };
  BookKey key = BookKey::of(root);
  CHECK_THROWS_WITH(read_with(key, {}), ContainsText("no moves"));
  CHECK_THROWS_WITH(read_with(key, {{{Move{1}}}}), ContainsText("illegal move"));
  CHECK_THROWS_WITH(read_with(key, {{{book.nodes.at(key).moves[0].move, Score::from_raw(20'000)}}}),
                    ContainsText("impossible score"));
  key.rings[0] = 0;
  CHECK_THROWS_WITH(read_with(key, book.nodes.begin()->second), ContainsText("illegal position"));
}

TEST_CASE("the built-in book is legal, and holds its minimax values") {
  CHECK((read_book(book_bytes(built_in_book())) == built_in_book()));
}

TEST_CASE("the built-in book has every home-row pair, and a reply to every two-row set-up") {
  const Book& book = built_in_book();
  std::uint32_t fewest_nodes = UINT32_MAX;
  for (const Move south : gyges::all_setups(1)) {
    for (const Move north : gyges::all_setups(1)) {
      const BookNode* node = book.find(after_setups(south, north));
      fewest_nodes = std::min(fewest_nodes, node != nullptr ? node->nodes : 0);
    }
  }
  CHECK(fewest_nodes >= 200'000);
  CHECK(std::ranges::none_of(distinct_setups(2),
                             [&](Move south) { return book_choices(book, after_setup(south, {})).empty(); }));
}

TEST_CASE(
    "the main lines of the best ten set-ups run to twelve plies after the set-ups, or to the end of the "
    "game") {
  const Position start = Gyges::start({static_cast<std::uint8_t>(GENERATE(1, 2))});
  const std::vector<BookMove> setups = book_choices(built_in_book(), start);
  REQUIRE(setups.size() >= 10);
  for (const BookMove& setup : std::span(setups).first(10)) {
    History<Gyges> game(start);
    for (const Move move : built_in_book().line(start, setup).moves) game.play(move);
    INFO(setup_name(setup.move));
    CHECK((game.moves().size() >= 14 || game.ending()));
  }
}

}  // namespace
}  // namespace ringside::theory
