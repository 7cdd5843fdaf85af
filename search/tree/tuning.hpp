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
  int base_cost;                ///< the depth that a move uses up if it is certain to be the best
  int cost_per_bit;             ///< and how much more for each bit of surprise
  int forcing_discount;         ///< taken off the surprise of a threat
  int history_discount;         ///< and the most for a move that has caused cutoffs elsewhere
  int table_surprise = 32;      ///< the surprise of the table's move
  int first_move_cost = 16;     ///< the most depth that a position's best move so far uses up
  int principal_percent = 100;  ///< the part of a surprise that counts on the principal variation
  int slack;                    ///< a move is pruned if it costs this much more depth than is left
  int threat_extension;         ///< added where the side to move is threatened
  int window_margin;            ///< how far outside the window a position may look and keep its depth
  int above_window;             ///< the depth it loses for each further unit of log-odds above the window
  int below_window;             ///< and below it
  int correction_percent;  ///< the part of a move's usual error that is added to the static score after it
  int table_percent;       ///< how far a static score is drawn towards a stored bound that contradicts it
  int static_percent;      ///< how far the shallowest search's bound is drawn towards the static score
  int first_look_percent;  ///< the most of the budget that static scores of the root's moves may take
  int first_look_per_bit;  ///< the static score that is worth a bit of surprise at the root
  int steady_percent;      ///< of a clock's fair share: after it a steady move gets no more iterations
  int changing_percent;    ///< nor after this does one that has lately changed

  // MCTS
  int exploration;      ///< the weight of priors in selection, in hundredths
  int minimax_percent;  ///< the part of a move's value that is minimax, and not the mean
  int backup_percent;   ///< how far a simulation's result is drawn towards minimax at each node on its way up
  int prior_percent = 100;      ///< the part of a surprise that counts in a prior; less makes them flatter
  int batch = 8;                ///< the children that a node gets at once
  int widening_visits = 12;     ///< before its second batch
  int promising_score = -3072;  ///< a new child that looks worse is not tested for an immediate win

  /// Throws `InputError` for an unknown name or a value out of range.
  Tuning with(const std::map<std::string, int>& changes) const;
};

}  // namespace ringside
