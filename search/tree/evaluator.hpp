#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "search/network/network.hpp"
#include "search/tree/traits.hpp"

namespace ringside {

/// What a position looks like without any search.
struct Appraisal {
  Score score;
  bool threatened;                  ///< a guess, and nearly always right
  bool may_be_doomed = threatened;  ///< false once a safe move has been found
};

/// Turns ratings (see `Network::policy`) into surprises, in place, with whole numbers only.
void ratings_to_surprises(std::span<int> ratings);

/// Judges positions and moves with a network, or without one by the hand-written evaluation. The positions
/// are unfinished and past the set-ups. Any number of threads may share one evaluator.
template <Searchable G>
class Evaluator {
 public:
  using Position = typename G::Position;

  /// The network must outlive the evaluator.
  explicit Evaluator(const Network* network) : network_(network) {}

  Appraisal appraise(const Position& position) const {
    if (network_ == nullptr) return {GameTraits<G>::hand_value(position), G::threatened(position)};
    Features features;
    const bool threatened = GameTraits<G>::describe(position, features);
    return {Score::estimate(network_->value(features)), threatened};
  }

  /// Lists the safe moves, in no order. The position must have no winning move.
  void rank(const Position& position, Candidates<G>& candidates) const {
    MoveSketch sketch;
    GameTraits<G>::sketch(position, candidates, sketch);
    if (candidates.size() < 2) return;

    std::array<int, G::kMaxMoves> ratings;
    if (network_ != nullptr) {
      network_->policy(sketch, ratings.data());
    } else {
      for (std::size_t i = 0; i < candidates.size(); ++i) ratings[i] = hand_rating(position, candidates[i]);
    }
    ratings_to_surprises({ratings.data(), candidates.size()});
    for (std::size_t i = 0; i < candidates.size(); ++i)
      candidates[i].surprise = static_cast<Surprise>(ratings[i]);
  }

 private:
  static int hand_rating(const Position& position, const Candidate<G>& candidate) {
    constexpr int kScorePerBit = 80;
    const Score after = -GameTraits<G>::hand_value(G::play(position, candidate.move));
    return after.raw() * kSurprisePerBit / kScorePerBit + (candidate.forcing ? kSurprisePerBit : 0);
  }

  const Network* network_;
};

/// Likeliest first, and the same order with every standard library.
template <Game G>
bool likelier(const Candidate<G>& a, const Candidate<G>& b) {
  return a.surprise != b.surprise ? a.surprise < b.surprise : a.move.code < b.move.code;
}

}  // namespace ringside
