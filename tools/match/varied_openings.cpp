#include "tools/match/varied_openings.hpp"

#include <array>
#include <cmath>
#include <numeric>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/notation.hpp"
#include "engine/gyges/setups.hpp"
#include "search/library/searcher.hpp"
#include "search/players/play_out.hpp"

namespace ringside {
namespace {

constexpr int kRandomPlies = 4;
constexpr int kMostAttempts = 400;
constexpr double kFirstMargin = 0.2;  // from an expected result of one half
constexpr double kMarginPerAttempt = 0.001;

/// Most candidates are plainly uneven, so the cheapest search comes first.
constexpr std::array<std::uint64_t, 3> kSearchNodes = {10, 250, 2500};

/// Any set-ups, and then so many plies.
void play_randomly(GameState& state, int plies, Random& random) {
  while (state.in_setup()) state.play(state.random_move(random));
  play_out(
      state, [&] { return state.random_move(random); }, state.plies() + plies);
}

}  // namespace

GameState random_opening(const GameState& start, std::uint64_t seed) {
  Random random(seed);
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    GameState state = start;
    play_randomly(state, start.in_setup() ? 0 : kRandomPlies, random);
    if (!state.ending()) return state;
  }
  return start;
}

VariedOpenings::VariedOpenings(GameState start, std::uint64_t seed, std::shared_ptr<const Network> judge)
    : start_(std::move(start)),
      seed_(seed),
      searcher_(make_searcher(
          start_.game(), {.hash_mib = 1, .network = std::move(judge), .tuning = {{"probe_percent", 60}}})) {
  if (start_.in_setup() && start_.side_to_move() == Side::first && start_.variant().setup_rows == 1) {
    const std::size_t setups = gyges::all_setups(1).size();
    home_row_pairs_.resize(setups * setups);
    std::iota(home_row_pairs_.begin(), home_row_pairs_.end(), 0);
    Random(seed).shuffle(home_row_pairs_);
  }
}

GameState VariedOpenings::at(std::uint64_t index) {
  Random random(combine(seed_, index));
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    GameState state = candidate(index, attempt, random);
    if (is_even(state, kFirstMargin + attempt * kMarginPerAttempt)) return state;
  }
  return start_;
}

GameState VariedOpenings::candidate(std::uint64_t index, int attempt, Random& random) const {
  GameState state = start_;
  if (attempt == 0 && index < home_row_pairs_.size()) {
    const auto& setups = gyges::all_setups(1);
    state.play(gyges::setup_text(setups[home_row_pairs_[index] / setups.size()]));
    state.play(gyges::setup_text(setups[home_row_pairs_[index] % setups.size()]));
  }
  const bool setups_used_up = !home_row_pairs_.empty() && index >= home_row_pairs_.size();
  play_randomly(state, !start_.in_setup() ? kRandomPlies : setups_used_up ? 2 : 0, random);
  return state;
}

bool VariedOpenings::is_even(const GameState& state, double margin) {
  if (state.ending()) return false;
  searcher_->new_game(seed_);
  for (const std::uint64_t nodes : kSearchNodes) {
    const Score score = searcher_->search(state, {.limits = {.nodes = nodes}}).score();
    if (score.is_proved() || std::abs(score.expected() - 0.5) > margin) return false;
  }
  return true;
}

}  // namespace ringside
