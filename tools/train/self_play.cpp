#include "tools/train/self_play.hpp"

#include <cmath>

#include "engine/games.hpp"
#include "game_list/search.hpp"
#include "search/players/games.hpp"
#include "search/players/play_out.hpp"
#include "search/tree/evaluator.hpp"

namespace ringside::train {
namespace {

constexpr std::size_t kOpeningPlies = 4;
constexpr double kOpeningExploration = 0.5;
constexpr double kLaterExploration = 0.05;
constexpr double kBitsPerHalving = 2;  // an explored move's odds halve with every so many bits of surprise
constexpr std::size_t kHashMib = 2;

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
TrainingGame play_one(Searcher& searcher, const Network* network, std::uint64_t nodes, Random& random) {
  TrainingGame record;
  const auto start = GameTraits<G>::training_start(network, record.variant, random);
  GameState state(History<G>(start), record.variant);
  record.start = state.start();
  searcher.new_game(random.next());
  play_out(state, [&]() -> std::optional<std::string> {
    const auto& position = state.history<G>().position();
    if (G::winning_move(position)) return std::nullopt;
    const SearchReport report = searcher.search(state, {.limits = {.nodes = nodes}});
    const auto best = G::parse_move(position, report.move());
    auto played = best;
    const double exploration = record.steps.size() < kOpeningPlies ? kOpeningExploration : kLaterExploration;
    if (!report.score().is_proved() && random.chance(exploration)) {
      played = explore(Evaluator<G>(network), position, random).value_or(best);
    }
    record.steps.push_back({best.code, played.code, static_cast<std::int16_t>(report.score().raw())});
    return G::move_text(position, played);
  });
  return record;
}

}  // namespace

// A wide first look at the root lets the policy learn of good moves that it thinks unlikely. It also finds
// most wins in three plies, which is all that a probe this short could. A network sees no history, so its
// labels must not fade.
std::map<std::string, int> self_play_tuning() {
  return {{"probe_percent", 0}, {"fade_plies", 0}, {"first_look_percent", 75}};
}

std::vector<TrainingGame> self_play(std::string_view game, const std::shared_ptr<const Network>& network,
                                    std::uint64_t nodes, std::size_t games, std::uint64_t seed,
                                    const StopToken& stop) {
  const auto searcher =
      make_plain_searcher(game, {.hash_mib = kHashMib, .network = network, .tuning = self_play_tuning()});
  return with_game(game, [&]<Game G>() {
    Random random(seed);
    std::vector<TrainingGame> played;
    while (played.size() < games && !stop()) {
      played.push_back(play_one<G>(*searcher, network.get(), nodes, random));
    }
    return played;
  });
}

}  // namespace ringside::train
