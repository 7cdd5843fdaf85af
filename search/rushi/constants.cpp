#include "search/rushi/traits.hpp"

namespace ringside {

using Traits = GameTraits<rushi::Rushi>;

/// Rushi has few moves, long games and small differences of value, so its searches are narrow.
Tuning Traits::tuning() {
  return {.probe_percent = 4,
          .base_cost = 5,
          .cost_per_bit = 10,
          .forcing_discount = 0,
          .killer_discount = 24,
          .slack = 12,
          .threat_extension = 6,
          .window_margin = 16,
          .above_window = 96,
          .below_window = 64,
          .first_look_percent = 30,
          .first_look_per_bit = 64,
          .steady_percent = 40,
          .changing_percent = 90,
          .exploration = 20,
          .minimax_percent = 50};
}

/// Rushi has no chains to overlook.
Ladder Traits::levels() {
  return {{
      {100, 1700, 1, 1, false},
      {100, 760, 1, 1, false},
      {100, 640, 2, 20, false},
      {100, 510, 3, 50, false},
      {100, 310, 4, 130, false},
      {100, 160, 5, 270, false},
      {100, 0, 0, 600, false},
      {100, 0, 0, 3000, true},
      {100, 0, 0, 20000, true},
  }};
}

BenchSuite Traits::bench_suite() {
  return {8,
          14,
          {"NCXXCN/....../....../....../scxxcs b Aa - 0", "..X.N./C..c.X/...x.c/Sn.N../w.x... b Ca - 38",
           ".lWCN./..e.N./.X..cx/.we.../.L.... b Xc - 32"}};
}

}  // namespace ringside
