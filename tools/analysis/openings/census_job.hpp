#pragma once

#include <optional>
#include <string>

#include "search/core/control.hpp"
#include "search/players/searcher.hpp"
#include "search/theory/census.hpp"
#include "tools/system/job.hpp"

namespace ringside::theory {

struct CensusSettings {
  std::string folder;
  std::uint32_t nodes = 0;  ///< for the last attempt on a set-up
  std::uint64_t seed = 0;
  std::optional<double> seconds;
  Shard shard;
  SearchSettings search;
};

struct CensusOutcome {
  std::string file;
  std::size_t refuted_before = 0;  ///< of all 83,160
  std::size_t refuted = 0;
  std::uint32_t withstood = 0;  ///< the nodes that every other set-up has withstood
};

/// Goes on from the built-in census and every one in the folder. Attacks this shard's open set-ups with
/// growing budgets, the weakest first, and stores all that it knows every few seconds.
CensusOutcome run_census(const CensusSettings& settings, const Control& control);

}  // namespace ringside::theory
