#pragma once

#include <memory>
#include <string>

#include "tools/ugi/engine_options.hpp"

namespace ringside::ugi {

/// Searches as the options say. Its tables last until a new game, or until the options call for others.
class Thinker {
 public:
  explicit Thinker(std::uint64_t seed) : seed_(seed), random_(seed) {}

  void new_game(std::uint64_t seed);

  /// Does the slow work that a search would otherwise begin with. Throws `InputError`.
  void prepare(const EngineOptions& options);

  /// The first line of the report is the move to play.
  SearchReport think(const GameState& state, const EngineOptions& options, const SearchRequest& request);

 private:
  SearchReport think_with_variety(const GameState& state, SearchRequest request);

  std::uint64_t seed_;
  Random random_;
  std::unique_ptr<Searcher> searcher_;
  std::string made_for_;  ///< the game and settings of the searcher
};

}  // namespace ringside::ugi
