#include <map>
#include <set>

#include "engine/game_state.hpp"
#include "engine/games.hpp"
#include "engine/text.hpp"
#include "tests/reference/minimax.hpp"
#include "tests/reference/positions.hpp"
#include "tests/support/catch.hpp"

// What `Game` promises, checked for every game in `Games`.
namespace ringside {
namespace {

/// Calls `check.operator()<G>(position, random)` on seeded positions of each game.
void for_positions(int count, auto&& check) {
  Games::for_each([&]<Game G>() {
    Random random(count);
    for (int i = 0; i < count; ++i) {
      const auto position = reference::random_position<G>(random);
      INFO(G::position_text(position).value());
      check.template operator()<G>(position, random);
    }
  });
}

template <Game G>
std::multiset<std::uint32_t> codes_of(const std::vector<typename G::Move>& moves) {
  std::multiset<std::uint32_t> codes;
  for (const auto move : moves) codes.insert(move.code);
  return codes;
}

TEST_CASE("a position reads back from its text, and only its own game claims it") {
  for_positions(1000, []<Game G>(const auto& position, Random&) {
    const std::string text = G::position_text(position).value();
    const auto reads_back = [&](Variant variant) { return G::parse_position(text, variant) == position; };
    REQUIRE((reads_back({}) || reads_back({.allow_null_moves = true})));
    Games::for_each(
        [&]<Game Other>() { REQUIRE(Other::looks_like_position(text) == std::same_as<G, Other>); });
  });
}

TEST_CASE("every legal move is listed once and reads back from its text") {
  for_positions(100, []<Game G>(const auto& position, Random& random) {
    const auto moves = G::legal_moves(position);
    const auto codes = codes_of<G>(moves);
    REQUIRE(moves.size() == G::count_moves(position));
    REQUIRE(moves.size() <= G::kMaxMoves);
    REQUIRE(codes.contains(G::random_move(position, random).code));
    for (const auto move : moves) {
      const bool code_is_sound = move.code > 0 && move.code < (1U << 26) && codes.count(move.code) == 1;
      const std::string text = G::move_text(position, move);
      if (!code_is_sound || G::parse_move(position, text) != move) FAIL(text);
    }
  });
}

TEST_CASE("a move of another position is read only if it is legal here") {
  for_positions(1000, []<Game G>(const auto& position, Random& random) {
    const auto elsewhere = reference::random_position<G>(random);
    const std::string text = G::move_text(elsewhere, G::random_move(elsewhere, random));
    CAPTURE(text);
    const auto is_it = [&](auto move) { return G::move_text(position, move) == text; };
    if (std::ranges::any_of(G::legal_moves(position), is_it)) {
      REQUIRE(is_it(G::parse_move(position, text)));
    } else {
      REQUIRE_THROWS_AS(G::parse_move(position, text), InputError);
    }
  });
}

TEST_CASE("a move is legal exactly where it is listed") {
  for_positions(200, []<Game G>(const auto& position, Random& random) {
    const auto codes = codes_of<G>(G::legal_moves(position));
    // Two plies on, much the same moves are legal.
    auto later = position;
    for (int ply = 0; ply < 2 && !G::ending(later); ++ply)
      later = G::play(later, G::random_move(later, random));
    for (const auto& source : {position, later, reference::random_position<G>(random)}) {
      for (const auto move : G::legal_moves(source)) {
        if (G::is_legal(position, move) != codes.contains(move.code)) FAIL(G::move_text(source, move));
      }
    }
  });
}

TEST_CASE("damaged text is refused in one line, or reads as something legal") {
  const auto damage = [](std::string text, Random& random) {
    constexpr std::string_view kBytes = "0123469abefgnsxLN./-=|() \n\xff";
    const std::size_t at = random.below(text.size());
    if (random.chance(0.7)) text.erase(at, 1);
    if (random.chance(0.7)) text.insert(at, 1, random.pick(kBytes));
    return text;
  };
  for_positions(2000, [&]<Game G>(const auto& position, Random& random) {
    try {
      if (random.chance(0.5)) {
        const auto read = G::parse_position(damage(*G::position_text(position), random), {});
        REQUIRE((G::ending(read) || G::count_moves(read) > 0));
      } else {
        const auto read =
            G::parse_move(position, damage(G::move_text(position, G::random_move(position, random)), random));
        REQUIRE(std::ranges::count(G::legal_moves(position), read) == 1);
      }
    } catch (const InputError& error) {
      REQUIRE(std::string_view(error.what()).find_first_of("\n\xff") == std::string_view::npos);
    }
  });
}

TEST_CASE("the positions after two moves have the same key exactly when they are the same") {
  for_positions(200, []<Game G>(const auto& position, Random&) {
    std::map<std::uint64_t, typename G::Position> seen;
    std::set<std::string> texts;
    for (const auto move : G::legal_moves(position)) {
      const auto next = G::play(position, move);
      if (G::ending(next)) continue;
      if (seen.emplace(G::key(next), next).first->second != next) FAIL(G::move_text(position, move));
      texts.insert(G::position_text(next).value());
    }
    REQUIRE(seen.size() == texts.size());
    REQUIRE(!seen.contains(G::key(position)));
  });
}

TEST_CASE("the mirror image of a position has the mirror images of its moves") {
  for_positions(200, []<Game G>(const auto& position, Random& random) {
    const auto image = G::mirror(position);
    REQUIRE(G::mirror(image) == position);
    auto moves = G::legal_moves(position);
    const auto move = random.pick(moves);
    REQUIRE(G::play(image, G::mirror(move)) == G::mirror(G::play(position, move)));
    for (auto& each : moves) each = G::mirror(each);
    REQUIRE(codes_of<G>(moves) == codes_of<G>(G::legal_moves(image)));
  });
}

TEST_CASE("a winning move is found whenever there is one") {
  for_positions(2000, []<Game G>(const auto& position, Random&) {
    const auto move = G::winning_move(position);
    REQUIRE(move.has_value() == reference::wins_within<G>(position, 1));
    if (!move) return;
    REQUIRE(std::ranges::count(G::legal_moves(position), *move) == 1);
    REQUIRE(reference::loses_within<G>(G::play(position, *move), 0));
  });
}

TEST_CASE("the safe moves reach once each position where the opponent has not won and cannot win at once") {
  for_positions(3000, []<Game G>(const auto& position, Random&) {
    // Long lists are slow here, and seldom differ from short ones.
    if (G::winning_move(position) || G::count_moves(position) > 100) return;
    std::set<std::uint64_t> expected;
    for (const auto move : G::legal_moves(position)) {
      const auto next = G::play(position, move);
      const bool loses =
          G::ending(next) ? reference::wins_within<G>(next, 0) : G::winning_move(next).has_value();
      if (!loses) expected.insert(G::key(next));
    }
    MoveList<G> safe;
    G::safe_moves(position, safe);
    std::set<std::uint64_t> reached;
    for (const auto move : safe) reached.insert(G::key(G::play(position, move)));
    REQUIRE(reached == expected);
    REQUIRE(safe.size() == expected.size());
    REQUIRE(G::has_safe_move(position) == !safe.empty());
  });
}

TEST_CASE("games of random moves end, the sides take turns, and undo leads back to the start") {
  for (const std::string& name : game_names()) {
    Random random(5);
    for (int round = 0; round < 30; ++round) {
      GameState game(name, {});
      const auto start = game.key();
      while (!game.ending() && game.plies() < 5000) {
        const Side mover = game.side_to_move();
        game.play(game.random_move(random));
        if (game.side_to_move() == mover) FAIL(join(game.moves(), " "));
      }
      REQUIRE(game.ending());
      CHECK(game.legal_moves().empty());
      while (game.plies() > 0) game.undo();
      CHECK(game.key() == start);
      CHECK(game.position() == game.start());
    }
  }
}

}  // namespace
}  // namespace ringside
