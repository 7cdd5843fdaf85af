#include "tools/review/judgement.hpp"

namespace ringside {
namespace {

// How much of the expected result a move gives away.
constexpr double kInaccuracy = 0.08;
constexpr double kMistake = 0.16;
constexpr double kBlunder = 0.30;

/// A forced result within this many plies is one that a player can be expected to see.
constexpr int kPliesInSight = 5;

Judgement by_what_is_given_away(double given_away) {
  if (given_away >= kBlunder) return Judgement::blunder;
  if (given_away >= kMistake) return Judgement::mistake;
  return given_away >= kInaccuracy ? Judgement::inaccuracy : Judgement::good;
}

}  // namespace

std::string_view judgement_text(Judgement judgement) {
  constexpr std::array<std::string_view, kJudgements.size()> kTexts = {"best",    "good",    "inaccuracy",
                                                                       "mistake", "blunder", "missed-win"};
  return kTexts[static_cast<std::size_t>(judgement)];
}

Judgement judge(Score played, Score best) {
  if (played >= best) return Judgement::best;

  // A slower win and a faster loss leave the result as it was.
  if (played.is_win() || best.is_loss()) return Judgement::good;

  const Judgement plain = by_what_is_given_away(best.expected() - played.expected());
  if (best.is_win()) {
    // Beside a long win, a move that looks nearly as good most likely wins too, by a proof out of reach.
    return best.plies() <= kPliesInSight || is_fault(plain) ? Judgement::missed_win : Judgement::good;
  }
  if (played.is_loss() && played.plies() <= kPliesInSight) {
    return is_fault(plain) ? Judgement::blunder : Judgement::inaccuracy;
  }
  return plain;
}

}  // namespace ringside
