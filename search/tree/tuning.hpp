#pragma once

#include <map>
#include <string>
#include <string_view>

namespace ringside {

/// The tuned constants of both searches. Each game's traits give their values. A player's `tune.NAME=N`
/// replaces one, to test a change in a match. Depths are in sixteenths of a ply, surprises in sixteenths of a
/// bit, and scores in the steps of `Score`.
struct Tuning {
  // Before either search
  int probe_percent;  ///< of the budget, for the forced-win search; 0 turns it off

  // Alpha-beta
  int base_cost;           ///< the depth that a move uses up if it is certain to be the best
  int cost_per_bit;        ///< and how much more for each bit of surprise
  int forcing_discount;    ///< taken off the surprise of a threat
  int killer_discount;     ///< taken off the surprise of a move that refuted a sibling
  int slack;               ///< a move is pruned if it costs this much more depth than is left
  int threat_extension;    ///< added where the side to move is threatened
  int window_margin;       ///< how far outside the window a position may look and keep its depth
  int above_window;        ///< the depth it loses for each further unit of log-odds above the window
  int below_window;        ///< and below it
  int first_look_percent;  ///< the most of the budget that static scores of the root's moves may take
  int first_look_per_bit;  ///< the static score that is worth a bit of surprise at the root
  int steady_percent;      ///< of a clock's fair share: after it a steady move gets no more iterations
  int changing_percent;    ///< nor after this does one that has lately changed

  // MCTS
  int exploration;      ///< the weight of priors in selection, in hundredths
  int minimax_percent;  ///< the part of a move's value that is minimax, and not the mean

  /// Throws `InputError` for an unknown name or a value out of range.
  Tuning with(const std::map<std::string, int>& changes) const;
};

}  // namespace ringside
