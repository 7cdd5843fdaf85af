#include "engine/game_state.hpp"

#include "engine/games.hpp"
#include "engine/text.hpp"

namespace ringside {
namespace {

template <Game G>
std::optional<std::uint64_t> count_sequences(const typename G::Position& position, int depth,
                                             const std::function<bool()>& cancelled) {
  if (depth <= 0) return 1;
  if (depth == 1) return G::count_moves(position);
  if (cancelled && cancelled()) return std::nullopt;
  std::uint64_t total = 0;
  for (const auto move : G::legal_moves(position)) {
    const auto count = count_sequences<G>(G::play(position, move), depth - 1, cancelled);
    if (!count) return std::nullopt;
    total += *count;
  }
  return total;
}

}  // namespace

GameState::GameState(std::string_view game, Variant variant)
    : GameState(
          with_game(game, [&]<Game G>() { return GameState(History<G>(G::start(variant)), variant); })) {}

GameState::GameState(std::string_view game, Variant variant, std::string_view position)
    : GameState(with_game(game, [&]<Game G>() {
        return GameState(History<G>(G::parse_position(position, variant)), variant);
      })) {}

std::string_view GameState::game_of(std::string_view position) {
  for (const GameInfo& game : all_games()) {
    if (game.looks_like_position(position)) return game.name;
  }
  return all_games().front().name;
}

std::string GameState::start() const {
  return with_history(*this, []<Game G>(const History<G>& game) {
    return G::position_text(game.positions()[0]).value_or("");
  });
}

std::optional<std::string> GameState::position() const {
  return with_history(*this,
                      []<Game G>(const History<G>& game) { return G::position_text(game.position()); });
}

std::uint64_t GameState::key() const {
  return with_history(*this, [](const auto& game) { return game.keys().back(); });
}

std::uint64_t GameState::mirror_key() const {
  return with_history(*this, []<Game G>(const History<G>& game) {
    return std::min(G::key(game.position()), G::key(G::mirror(game.position())));
  });
}

Side GameState::side_to_move() const {
  return with_history(*this, []<Game G>(const History<G>& game) { return G::side_to_move(game.position()); });
}

std::string_view GameState::side_name(Side side) const {
  return with_history(*this,
                      [&]<Game G>(const History<G>&) { return G::kSideNames[static_cast<int>(side)]; });
}

bool GameState::in_setup() const {
  return with_history(*this, []<Game G>(const History<G>& game) { return G::in_setup(game.position()); });
}

std::optional<Ending> GameState::ending() const {
  return with_history(*this, [](const auto& game) { return game.ending(); });
}

std::size_t GameState::plies() const {
  return with_history(*this, [](const auto& game) { return game.moves().size(); });
}

std::vector<std::string> GameState::moves() const {
  return with_history(*this, []<Game G>(const History<G>& game) {
    std::vector<std::string> texts;
    texts.reserve(game.moves().size());
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
      texts.push_back(G::move_text(game.positions()[ply], game.moves()[ply]));
    }
    return texts;
  });
}

std::vector<LegalMove> GameState::legal_moves() const {
  if (ending()) return {};
  return with_history(*this, []<Game G>(const History<G>& game) {
    std::vector<LegalMove> moves;
    for (const auto move : G::legal_moves(game.position())) {
      moves.push_back(
          {G::move_text(game.position(), move), G::position_text(G::play(game.position(), move))});
    }
    return moves;
  });
}

bool GameState::must_pass() const {
  return !ending() && !in_setup() && with_history(*this, []<Game G>(const History<G>& game) {
    const auto moves = G::legal_moves(game.position());
    return moves.size() == 1 && G::move_text(game.position(), moves.front()) == "pass";
  });
}

std::optional<GameState> GameState::threat() const {
  if (ending() || in_setup()) return std::nullopt;
  return with_history(*this, [&]<Game G>(const History<G>& game) -> std::optional<GameState> {
    History<G> turned(G::pass_turn(game.position()));
    const auto move = G::winning_move(turned.position());
    if (!move) return std::nullopt;
    History<G> line = game;
    const auto allows_win = [&](const auto& reply) {
      line.play(reply);
      const bool allows = !line.ending() && G::winning_move(line.position());
      line.undo();
      return allows;
    };
    if (std::ranges::none_of(G::legal_moves(game.position()), allows_win)) return std::nullopt;
    turned.play(*move);
    return GameState(std::move(turned), variant_);
  });
}

std::string GameState::random_move(Random& random) const {
  return with_history(*this, [&]<Game G>(const History<G>& game) {
    return G::move_text(game.position(), G::random_move(game.position(), random));
  });
}

std::string GameState::play(std::string_view move) {
  if (const auto end = ending()) {
    throw InputError(quote(trim(move)) + " is not a legal move: the game is over (" +
                     std::string(result_text(end->result)) + ", " + std::string(reason_text(end->reason)) +
                     ")");
  }
  return Games::select(game_, [&]<Game G>() {
    auto& game = std::any_cast<History<G>&>(history_);
    const auto parsed = G::parse_move(game.position(), move);
    std::string text = G::move_text(game.position(), parsed);
    game.play(parsed);
    return text;
  });
}

void GameState::undo() {
  Games::select(game_, [&]<Game G>() { std::any_cast<History<G>&>(history_).undo(); });
}

std::optional<std::uint64_t> GameState::perft(int depth, const std::function<bool()>& cancelled) const {
  return with_history(*this, [&]<Game G>(const History<G>& game) {
    return count_sequences<G>(game.position(), depth, cancelled);
  });
}

}  // namespace ringside
