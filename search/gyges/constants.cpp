#include "search/gyges/traits.hpp"

namespace ringside {

using Traits = GameTraits<gyges::Gyges>;

Tuning Traits::tuning() {
  return {.probe_percent = 5,
          .base_cost = 8,
          .cost_per_bit = 8,
          .forcing_discount = 8,
          .history_discount = 36,
          .table_surprise = 52,
          .first_move_cost = 22,
          .principal_percent = 125,
          .slack = 38,
          .threat_extension = 0,
          .window_margin = 48,
          .above_window = 18,
          .below_window = 14,
          .correction_percent = 0,
          .table_percent = 0,
          .static_percent = 0,
          .first_look_percent = 30,
          .first_look_per_bit = 100,
          .steady_percent = 80,
          .changing_percent = 140,
          .exploration = 22,
          .minimax_percent = 50,
          .backup_percent = 22,
          .prior_percent = 75,
          .batch = 16,
          .widening_visits = 8,
          .promising_score = 200};
}

Ladder Traits::levels() {
  return {{
      {8, 20000, 1, 1, false},
      {20, 9000, 1, 1, false},
      {47, 3100, 1, 1, false},
      {76, 1250, 2, 20, false},
      {93, 580, 3, 50, false},
      {100, 370, 4, 120, false},
      {100, 0, 0, 330, false},
      {100, 0, 0, 2000, true},
      {100, 0, 0, 100000, true},
  }};
}

BenchSuite Traits::bench_suite() {
  return {7,
          13,
          {"321123/000000/000000/000000/000000/321123 s", "132312/000000/000000/000000/000000/231132 s",
           "132021/000300/000000/000000/000000/322131 n", "110233/000000/000200/000000/000000/231132 n"}};
}

}  // namespace ringside
