#include "engine/game_state.hpp"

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
    : history_(with_game(game, [&]<Game G>() { return Games::AnyHistory(History<G>(G::start(variant))); })),
      variant_(variant) {}

GameState::GameState(std::string_view game, Variant variant, std::string_view position)
    : history_(with_game(
          game,
          [&]<Game G>() { return Games::AnyHistory(History<G>(G::parse_position(position, variant))); })),
      variant_(variant) {}

std::string_view GameState::game_of(std::string_view position) {
  std::string_view found;
  Games::for_each([&]<Game G>() {
    if (found.empty() && G::looks_like_position(position)) found = G::kName;
  });
  return found.empty() ? parse_game_name(Games::names().front()) : found;
}

std::string_view GameState::game() const {
  return visit([]<Game G>(const History<G>&) { return G::kName; });
}

std::string GameState::start() const {
  return visit(
      []<Game G>(const History<G>& game) { return G::position_text(game.positions()[0]).value_or(""); });
}

std::optional<std::string> GameState::position() const {
  return visit([]<Game G>(const History<G>& game) { return G::position_text(game.position()); });
}

std::uint64_t GameState::key() const {
  return visit([](const auto& game) { return game.keys().back(); });
}

Side GameState::side_to_move() const {
  return visit([]<Game G>(const History<G>& game) { return G::side_to_move(game.position()); });
}

std::string_view GameState::side_name(Side side) const {
  return visit([&]<Game G>(const History<G>&) { return G::kSideNames[static_cast<int>(side)]; });
}

bool GameState::in_setup() const {
  return visit([]<Game G>(const History<G>& game) { return G::in_setup(game.position()); });
}

std::optional<Ending> GameState::ending() const {
  return visit([](const auto& game) { return game.ending(); });
}

std::size_t GameState::plies() const {
  return visit([](const auto& game) { return game.moves().size(); });
}

std::vector<std::string> GameState::moves() const {
  return visit([]<Game G>(const History<G>& game) {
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
  return visit([]<Game G>(const History<G>& game) {
    std::vector<LegalMove> moves;
    for (const auto move : G::legal_moves(game.position())) {
      moves.push_back(
          {G::move_text(game.position(), move), G::position_text(G::play(game.position(), move))});
    }
    return moves;
  });
}

std::string GameState::random_move(Random& random) const {
  return visit([&]<Game G>(const History<G>& game) {
    return G::move_text(game.position(), G::random_move(game.position(), random));
  });
}

std::string GameState::play(std::string_view move) {
  if (const auto end = ending()) {
    throw InputError(quote(trim(move)) + " is not a legal move: the game is over (" +
                     std::string(result_text(end->result)) + ", " + std::string(reason_text(end->reason)) +
                     ")");
  }
  const auto play_in = [&]<Game G>(History<G>& game) {
    const auto parsed = G::parse_move(game.position(), move);
    std::string text = G::move_text(game.position(), parsed);
    game.play(parsed);
    return text;
  };
  return std::visit(play_in, history_);
}

void GameState::undo() {
  std::visit([](auto& game) { game.undo(); }, history_);
}

std::optional<std::uint64_t> GameState::perft(int depth, const std::function<bool()>& cancelled) const {
  return visit(
      [&]<Game G>(const History<G>& game) { return count_sequences<G>(game.position(), depth, cancelled); });
}

}  // namespace ringside
