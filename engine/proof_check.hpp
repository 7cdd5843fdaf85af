#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/game_state.hpp"
#include "engine/proof.hpp"

namespace ringside {

struct ProofFault {
  std::uint32_t node = 0;
  std::string reason;
  std::vector<std::string> line;        ///< moves that lead from the root to the node
  std::optional<std::string> position;  ///< of the node; none if no line reaches it
};

struct ProofCheck {
  bool finished = true;             ///< false if it was cancelled, and then nothing is known
  std::optional<ProofFault> fault;  ///< the first, going depth first in the order of the branches

  bool holds() const { return finished && !fault; }
};

/// Checks that `proof` wins from the current position of `state` against every defence, in exactly the
/// plies it states. It trusts the rules and nothing else, and visits each node once, without recursion.
/// `cancelled` is asked at each node.
ProofCheck check_proof(const GameState& state, const Proof& proof,
                       const std::function<bool()>& cancelled = {});

}  // namespace ringside
