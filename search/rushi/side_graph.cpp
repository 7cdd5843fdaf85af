#include "search/rushi/side_graph.hpp"

#include <algorithm>
#include <deque>

namespace ringside::rushi {
namespace {

constexpr int kMiddleSquares = kSquares - 2 * kFiles;

std::uint64_t binomial(int all, int chosen) {
  return chosen == 0 ? 1 : binomial(all - 1, chosen - 1) * all / chosen;
}

/// The ways to fill so many squares, and then the hand, from a stock of each kind of piece.
std::uint64_t arrangements(std::array<int, 3> stock, int squares) {
  std::uint64_t ways = 0;
  for (std::size_t kind = 0; kind < stock.size(); ++kind) {
    if (stock[kind] == 0) continue;
    const std::uint64_t facings = static_cast<Hand>(kind) == Hand::arrow ? kFacings.size() : 1;
    --stock[kind];
    ways += squares == 0 ? 1 : facings * arrangements(stock, squares - 1);
    ++stock[kind];
  }
  return ways;
}

}  // namespace

std::uint64_t SideGraph::most_states(const Position& position, Side side) {
  const Army& army = position.army(side);
  std::array<int, 3> stock{};
  ++stock[static_cast<int>(position.hand(side))];
  for (const Square square : Squares(army.unlocked())) ++stock[static_cast<int>(taken_up(army.at(square)))];
  const int unlocked = count_bits(army.unlocked());
  std::uint64_t states = 0;
  for (int left = 0; left <= unlocked; ++left)
    states += binomial(unlocked, left) * binomial(kMiddleSquares, left) * arrangements(stock, left);
  return 2 * states;  // with and without a ban
}

SideGraph::SideGraph(const Position& position, Side side, NodeCounter& counter) : side_(side) {
  std::deque<Position> waiting;
  const auto index_of = [&](const Position& reached) {
    const Position own = alone(reached);
    const auto [entry, is_new] = indices_.try_emplace(key(own), static_cast<Index>(indices_.size()));
    if (is_new) waiting.push_back(own);
    return entry->second;
  };
  for (index_of(position); !waiting.empty() && !counter.tick(); waiting.pop_front()) {
    const Position own = waiting.front();
    const std::size_t first = successors_.size();
    for (const Move move : Rushi::legal_moves(own)) {
      const Position after = play(own, move);
      if (move != Move::pass() && !after.on_back_row(side)) successors_.push_back(index_of(after));
    }
    states_.push_back({own.occupied(), own.targets(side), index_of(play(own, Move::pass())), first,
                       successors_.size() - first});
  }
}

std::optional<SideGraph::Index> SideGraph::find(const Position& position) const {
  const auto entry = indices_.find(key(alone(position)));
  return entry != indices_.end() ? std::optional(entry->second) : std::nullopt;
}

Position SideGraph::alone(const Position& position) const {
  Position own{
      {}, kDeadline, {}, static_cast<std::uint8_t>(position.swap_bans & Position::ban_of(side_)), side_};
  own.armies[static_cast<int>(side_)] = position.army(side_);
  own.hands[static_cast<int>(side_)] = position.hand(side_);
  return own;
}

}  // namespace ringside::rushi
