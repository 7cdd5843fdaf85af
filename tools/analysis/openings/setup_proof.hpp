#pragma once

#include "tools/analysis/openings/rankings.hpp"
#include "tools/records/proof_file.hpp"

namespace ringside::theory {

struct SetupProof {
  SouthRanking ranking;  ///< with the set-up as its only row
  ProofFile file;        ///< from the position after both set-ups
};

/// Proves afresh that a set-up of South's loses: to the reply in the census, or else to one that it finds
/// within the query's limits. Throws `std::runtime_error` if it cannot.
SetupProof prove_setup_lost(std::string_view setup, const Query& query, const Control& control);

}  // namespace ringside::theory
