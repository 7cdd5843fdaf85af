#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace ringside {

/// The tuned constants of both searches, whose meanings are in tuning.cpp. Each game's traits give their
/// values. Depths are in sixteenths of a ply, surprises in sixteenths of a bit, and scores in the steps of
/// `Score`.
struct Tuning {
  int probe_percent;

  // Alpha-beta
  int base_cost;
  int cost_per_bit;
  int forcing_discount;
  int history_discount;
  int table_surprise = 32;
  int first_move_cost = 16;
  int principal_percent = 100;
  int slack;
  int threat_extension;
  int window_margin;
  int above_window;
  int below_window;
  int correction_percent;
  int table_percent;
  int static_percent;
  int first_look_percent;
  int first_look_per_bit;
  int steady_percent;
  int changing_percent;
  int shared_depth = 16;

  // MCTS
  int exploration;
  int minimax_percent;
  int backup_percent;
  int prior_percent = 100;
  int batch = 8;
  int widening_visits = 12;
  int promising_score = -3072;

  int fade_plies = 0;

  /// Throws `InputError` for an unknown name or a value out of range.
  Tuning with(const std::map<std::string, int>& changes) const;
};

/// One member of `Tuning`.
struct TunedConstant {
  /// The searches that it changes. `clock` and `threads` are alpha-beta with those, and `report` changes only
  /// scores.
  enum class Scope : std::uint8_t { any, alphabeta, clock, threads, mcts, report };

  std::string_view name;
  int Tuning::*member;
  Scope scope;
  int min;
  int max;
  int step;  ///< a change that is worth a few Elo
  std::string_view meaning;
};

std::span<const TunedConstant> tuned_constants();

/// Throws `InputError` for an unknown name.
const TunedConstant& tuned_constant(std::string_view name);

}  // namespace ringside
