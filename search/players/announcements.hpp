#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "engine/history.hpp"
#include "search/core/limits.hpp"

namespace ringside {

/// The win that each side last announced, which its next move must keep and shorten.
template <Game G>
class Announcements {
 public:
  void announce(const typename G::Position& position, typename G::Move move, int plies) {
    last_[static_cast<int>(G::side_to_move(position))] = {G::key(G::play(position, move)), plies};
  }

  /// The plies within which the side to move still wins, if its last move was an announced win.
  std::optional<int> promised(const History<G>& history) const {
    const auto& [key, plies] = last_[static_cast<int>(G::side_to_move(history.position()))];
    const auto& keys = history.keys();
    if (plies <= 2 || keys.size() < 2 || keys[keys.size() - 2] != key) return std::nullopt;
    return std::min(plies - 2, kMaxDepth);
  }

 private:
  struct Win {
    std::uint64_t key = 0;  ///< of the position after its move
    int plies = 0;
  };

  std::array<Win, 2> last_{};
};

}  // namespace ringside
