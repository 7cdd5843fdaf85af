#pragma once

#include <memory>
#include <string_view>

#include "search/players/searcher.hpp"
#include "search/solver/solver.hpp"
#include "search/tree/traits.hpp"

// From a game's name to what its traits give. An unknown name throws `InputError`.
namespace ringside {

struct GameProfile {
  NetworkShape inputs;  ///< of its networks, with the widths left at 0
  Tuning tuning;
  BenchSuite bench;
};

const GameProfile& game_profile(std::string_view game);

/// The network that is built into the program, or null if the game has none.
std::shared_ptr<const Network> built_in_network(std::string_view game);

/// It knows no opening theory, and makes any set-ups at random. Throws `InputError` for a network of another
/// game or an unknown tuning name.
std::unique_ptr<Searcher> make_plain_searcher(std::string_view game, const SearchSettings& settings);
std::unique_ptr<Solver> make_solver(std::string_view game, const SolverSettings& settings);

}  // namespace ringside
