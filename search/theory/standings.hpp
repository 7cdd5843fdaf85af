#pragma once

#include <optional>
#include <vector>

#include "search/theory/mean.hpp"
#include "search/theory/table.hpp"

namespace ringside::theory {

enum class Basis : std::uint8_t { proof, search, games, network };

constexpr std::string_view basis_name(Basis basis) {
  return std::array{"proof", "search", "games", "network"}[static_cast<int>(basis)];
}

/// One line of a ranking, for the side that makes `move`.
struct Standing {
  Move move = kNoMove;
  Move answer = kNoMove;  ///< the other side's best
  double score = 0;
  Score known;  ///< a proof, or else what the network makes of it
  Results games;
  std::uint64_t nodes = 0;  ///< behind a score that is tested by search
  std::size_t book_rank = 0;

  Basis basis() const {
    if (known.is_proved()) return Basis::proof;
    return nodes > 0 ? Basis::search : games.games() > 0 ? Basis::games : Basis::network;
  }
};

/// Best first, with a mirror image straight after its canonical set-up. A guess is first lowered, if need be,
/// to come after all that is tested by search.
void sort_standings(std::vector<Standing>& standings);

/// Puts proofs, results of games and guesses on one scale, without letting luck win.
///
/// The best of many short matches is mostly the luckiest, so a result is drawn towards the mean of its
/// stage, the more the fewer games it has. The best of many guesses is too hopeful for the same reason, so
/// guesses are lowered by as much as those that were put to the test fell short.
class Scale {
 public:
  /// Proofs do not hold if null moves are allowed, and then count as the most extreme of guesses.
  Scale(const OpeningTable& table, bool null_moves_allowed);

  Standing standing(const SetupFacts& facts) const;

 private:
  Mean played_;
  Mean finalists_;
  int optimism_ = 0;  ///< in the steps of `Score`
  bool proofs_hold_;
};

/// Every set-up of the table and its mirror image, best first.
std::vector<Standing> south_standings(const OpeningTable& table, bool null_moves_allowed = false);

}  // namespace ringside::theory
