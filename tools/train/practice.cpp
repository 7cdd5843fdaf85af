#include "tools/train/practice.hpp"

#include <cmath>

#include "search/eval/evaluator.hpp"
#include "tools/cli/interrupt.hpp"

namespace ringside::train {
namespace {

using gyges::Gyges;
using rushi::Rushi;

constexpr std::size_t kMaxPlies = 160;
constexpr std::size_t kOpeningPlies = 4;
constexpr double kOpeningExploration = 0.5;
constexpr double kLaterExploration = 0.05;
constexpr double kBitsPerHalving = 2;  // an explored move's odds halve with every so many bits of surprise
constexpr std::size_t kHashMib = 2;

/// North's best of a few random replies: most random ones simply lose.
Gyges::Position after_reply(const Gyges::Position& south, int tries, const Evaluator<Gyges>& evaluator,
                            Score& south_score, Random& random) {
  Gyges::Position best{};
  south_score = Score::infinite();
  while (tries > 0 || south_score == Score::infinite()) {
    --tries;
    const auto start = Gyges::play(south, Gyges::random_move(south, random));
    const Score score = Gyges::winning_move(start) ? Score::win_in(1) : evaluator.appraise(start).score;
    if (score < south_score) {
      south_score = score;
      best = start;
    }
  }
  return best;
}

/// Set-ups of every quality, from random ones to the best of several on both sides.
History<Gyges> varied_start(const Evaluator<Gyges>& evaluator, Variant& variant, Random& random) {
  constexpr double kHomeRowShare = 0.45;
  constexpr double kNullMoveShare = 0.3;
  variant = {static_cast<std::uint8_t>(random.chance(kHomeRowShare) ? 1 : 2), random.chance(kNullMoveShare)};
  const auto empty = Gyges::start(variant);
  const int south_tries = variant.setup_rows == 1 ? 1 : 1 << random.below(4);
  const int north_tries = variant.setup_rows == 1 ? 1 : 1 << random.below(8);
  Gyges::Position best{};
  Score best_score = -Score::infinite();
  for (int i = 0; i < south_tries; ++i) {
    Score score;
    const auto south = Gyges::play(empty, Gyges::random_move(empty, random));
    const auto start = after_reply(south, north_tries, evaluator, score, random);
    if (score > best_score) {
      best_score = score;
      best = start;
    }
  }
  return History<Gyges>(best);
}

/// Mostly the usual layout, and otherwise any mix of pieces, the same for both sides.
History<Rushi> varied_start(const Evaluator<Rushi>& /*evaluator*/, Variant& variant, Random& random) {
  constexpr double kUsualShare = 0.8;
  if (random.chance(kUsualShare)) return History<Rushi>(Rushi::start(variant));
  std::string blue, green;
  for (int file = 0; file < rushi::kFiles; ++file) {
    const std::size_t kind = random.below(3);
    blue += "NCX"[kind];
    green += "scx"[kind];
  }
  return History<Rushi>(
      Rushi::parse_position(blue + "/....../....../....../" + green + " b Aa - 0", variant));
}

/// A safe move, by odds that are flatter than the network's.
template <Searchable G>
std::optional<typename G::Move> explore(const Evaluator<G>& evaluator, const typename G::Position& position,
                                        Random& random) {
  Candidates<G> moves;
  evaluator.rank(position, moves);
  std::optional<typename G::Move> chosen;
  double total = 0;
  for (const Candidate<G>& move : moves) {
    const double odds = std::exp2(-move.surprise / (kSurprisePerBit * kBitsPerHalving));
    total += odds;
    if (random.chance(odds / total)) chosen = move.move;
  }
  return chosen;
}

template <Searchable G>
PracticeGame play_one(Searcher& searcher, const Evaluator<G>& evaluator, std::uint64_t nodes,
                      Random& random) {
  PracticeGame practice;
  History<G> history = varied_start(evaluator, practice.variant, random);
  practice.start = *G::position_text(history.position());
  searcher.new_game(random.next());
  while (!history.ending() && !G::winning_move(history.position()) && practice.steps.size() < kMaxPlies) {
    const SearchReport report =
        searcher.search(GameState(history, practice.variant), {.limits = {.nodes = nodes}});
    const auto best = G::parse_move(history.position(), report.move());
    auto played = best;
    const double exploration =
        practice.steps.size() < kOpeningPlies ? kOpeningExploration : kLaterExploration;
    if (!report.score().is_proved() && random.chance(exploration)) {
      played = explore(evaluator, history.position(), random).value_or(best);
    }
    practice.steps.push_back({best.code, played.code, static_cast<std::int16_t>(report.score().raw())});
    history.play(played);
  }
  return practice;
}

}  // namespace

// A wide first look at the root lets the policy learn of good moves that it thinks unlikely. It also finds
// most wins in three plies, which is all that a probe this short could.
std::map<std::string, int> practice_tuning() { return {{"probe_percent", 0}, {"first_look_percent", 75}}; }

std::vector<PracticeGame> practise(std::string_view game, const std::shared_ptr<const Network>& network,
                                   std::uint64_t nodes, std::size_t games, std::uint64_t seed) {
  const auto searcher =
      make_searcher(game, {.hash_mib = kHashMib, .network = network, .tuning = practice_tuning()});
  return with_game(game, [&]<Game G>() {
    const Evaluator<G> evaluator(network.get());
    Random random(seed);
    std::vector<PracticeGame> played;
    while (played.size() < games && !cli::interrupted()) {
      played.push_back(play_one<G>(*searcher, evaluator, nodes, random));
    }
    return played;
  });
}

}  // namespace ringside::train
