#include "tools/train/examples.hpp"

#include <algorithm>
#include <deque>

#include "engine/games.hpp"
#include "game_list/search.hpp"
#include "search/tree/traits.hpp"

namespace ringside::train {
namespace {

/// The part of a position's target that comes from the next position's: the lambda of TD(lambda).
constexpr float kHindsight = 0.7F;

template <Searchable G>
class GameExamples final : public Examples {
 public:
  void add(const TrainingGame& record) override {
    const std::size_t first = examples_.size();
    auto position = G::parse_position(record.start, record.variant);
    for (const TrainingGame::Step& step : record.steps) {
      const Score score = Score::from_raw(step.score);
      examples_.push_back(
          {position, Move{score.is_loss() ? 0 : step.best}, static_cast<float>(score.expected())});
      position = G::play(position, Move{step.played});
    }
    // What followed a move that was only explored says nothing about the position before it.
    for (std::size_t i = record.steps.size(); i-- > 1;) {
      const TrainingGame::Step& step = record.steps[i - 1];
      if (step.played != step.best || Score::from_raw(step.score).is_proved()) continue;
      float& target = examples_[first + i - 1].target;
      target += kHindsight * (1 - examples_[first + i].target - target);
    }
  }

  std::size_t size() const override { return 2 * examples_.size(); }

  float value(std::size_t index, Features& features) const override {
    const Example& example = examples_[index / 2];
    features.clear();
    GameTraits<G>::describe(index % 2 == 0 ? example.position : G::mirror(example.position), features);
    return example.target;
  }

  std::optional<std::size_t> policy(std::size_t index, MoveSketch& sketch) const override {
    Example example = examples_[index / 2];
    if (example.best.code == 0) return std::nullopt;
    if (index % 2 == 1) example = {G::mirror(example.position), G::mirror(example.best), example.target};

    // The list has one move for each position that can result, which may be another than the one played.
    Candidates<G> moves;
    GameTraits<G>::sketch(example.position, moves, sketch);
    const auto* best = std::ranges::find(moves, example.best, &Candidate<G>::move);
    if (best == moves.end()) {
      best = std::ranges::find(moves, G::play(example.position, example.best), [&](const Candidate<G>& move) {
        return G::play(example.position, move.move);
      });
    }
    if (best == moves.end() || moves.size() < 2) return std::nullopt;
    return best - moves.begin();
  }

 private:
  using Move = typename G::Move;

  struct Example {
    typename G::Position position;
    Move best;
    float target;
  };

  std::deque<Example> examples_;
};

}  // namespace

std::unique_ptr<Examples> Examples::of(std::string_view game) {
  return with_game(game,
                   []<Game G>() -> std::unique_ptr<Examples> { return std::make_unique<GameExamples<G>>(); });
}

}  // namespace ringside::train
