#include "search/rushi/traits.hpp"

namespace ringside {

using Traits = GameTraits<rushi::Rushi>;

/// Rushi has few moves, long games and small differences of value, so its searches are narrow.
Tuning Traits::tuning() {
  return {.probe_percent = 4,
          .base_cost = 8,
          .cost_per_bit = 15,
          .forcing_discount = 0,
          .history_discount = 52,
          .table_surprise = 22,
          .first_move_cost = 19,
          .principal_percent = 76,
          .slack = 38,
          .threat_extension = 4,
          .window_margin = 16,
          .above_window = 114,
          .below_window = 46,
          .correction_percent = 80,
          .table_percent = 75,
          .static_percent = 45,
          .first_look_percent = 30,
          .first_look_per_bit = 64,
          .steady_percent = 40,
          .changing_percent = 90,
          .exploration = 20,
          .minimax_percent = 50,
          .backup_percent = 0,
          .prior_percent = 100,
          .batch = 8,
          .widening_visits = 12,
          .promising_score = -3072,
          .fade_plies = 10};
}

/// A lock is progress, and so until the deadline is any move while a piece is on its back row. Nothing is
/// known of the moves before the first position, but a game that goes on past the deadline has mostly stood
/// still since.
int Traits::idle_plies(std::span<const rushi::Position> game) {
  const auto locked = [](const rushi::Position& position) {
    return position.locked_count(Side::first) + position.locked_count(Side::second);
  };
  int idle = 0;
  for (std::size_t ply = game.size() - 1; ply > 0; --ply, ++idle) {
    const rushi::Position& before = game[ply - 1];
    const bool late = before.on_back_row(Side::first) || before.on_back_row(Side::second);
    if (locked(before) != locked(game[ply]) || (late && game.back().count < rushi::kDeadline)) return idle;
  }
  return idle + std::max(game.front().count - rushi::kDeadline, 0);
}

/// Rushi has no chains to overlook.
Ladder Traits::levels() {
  return {{
      {100, 2350, 1, 1, false},
      {100, 1090, 1, 1, false},
      {100, 900, 2, 10, false},
      {100, 800, 3, 20, false},
      {100, 320, 3, 30, false},
      {100, 160, 4, 40, false},
      {100, 0, 0, 45, false},
      {100, 0, 0, 110, true},
      {100, 0, 0, 175, true, 1'500'000},
  }};
}

BenchSuite Traits::bench_suite() {
  return {8,
          14,
          {"NCXXCN/....../....../....../scxxcs b Aa - 0", "..X.N./C..c.X/...x.c/Sn.N../w.x... b Ca - 38",
           ".lWCN./..e.N./.X..cx/.we.../.L.... b Xc - 32"}};
}

}  // namespace ringside
