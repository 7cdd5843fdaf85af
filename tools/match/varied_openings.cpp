#include "tools/match/varied_openings.hpp"

#include <array>
#include <cmath>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/notation.hpp"
#include "search/players/games.hpp"
#include "search/players/play_out.hpp"
#include "search/theory/book_choices.hpp"

namespace ringside {
namespace {

constexpr int kRandomPlies = 4;
constexpr int kPlausiblePlies = 3;
constexpr int kPlausibleMoves = 12;
constexpr std::uint64_t kPlausibleNodes = 200;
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
      searcher_(make_plain_searcher(
          start_.game(), {.hash_mib = 1, .network = std::move(judge), .tuning = {{"probe_percent", 60}}})) {
  if (start_.game() != gyges::Gyges::kName || !start_.in_setup() || start_.side_to_move() != Side::first)
    return;
  pairs_ = theory::even_pairs(theory::built_in_book(), start_.variant().setup_rows);
  Random(seed).shuffle(pairs_);
}

GameState VariedOpenings::at(std::uint64_t index) {
  Random random(combine(seed_, index));
  if (index < pairs_.size()) return after_pair(index, random);
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    GameState state = start_;
    if (pairs_.empty()) {
      play_randomly(state, start_.in_setup() ? 0 : kRandomPlies, random);
    } else {
      state = after_pair(random.below(pairs_.size()), random);
      play_plausibly(state, random);
    }
    if (is_even(state, kFirstMargin + attempt * kMarginPerAttempt)) return state;
  }
  return start_;
}

GameState VariedOpenings::after_pair(std::size_t index, Random& random) const {
  GameState state = start_;
  const bool mirrored = random.chance(0.5);
  for (const gyges::Move setup : pairs_[index])
    state.play(gyges::setup_text(theory::mirror_if(mirrored, setup)));
  return state;
}

void VariedOpenings::play_plausibly(GameState& state, Random& random) {
  searcher_->new_game(seed_);
  const auto choose = [&] {
    return random
        .pick(
            searcher_->search(state, {.limits = {.nodes = kPlausibleNodes}, .lines = kPlausibleMoves}).lines)
        .moves.front();
  };
  play_out(state, choose, state.plies() + kPlausiblePlies);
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
