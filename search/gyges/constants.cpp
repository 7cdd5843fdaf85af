#include "search/gyges/traits.hpp"

namespace ringside {

using Traits = GameTraits<gyges::Gyges>;

Tuning Traits::tuning() {
  return {.probe_percent = 5,
          .base_cost = 12,
          .cost_per_bit = 13,
          .forcing_discount = 16,
          .history_discount = 65,
          .table_surprise = 4,
          .first_move_cost = 26,
          .principal_percent = 73,
          .slack = 43,
          .threat_extension = 0,
          .window_margin = 35,
          .above_window = 21,
          .below_window = 5,
          .correction_percent = 0,
          .table_percent = 34,
          .static_percent = 0,
          .first_look_percent = 15,
          .first_look_per_bit = 160,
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
      {8, 22000, 1, 1, false},
      {20, 12000, 1, 1, false},
      {47, 4700, 1, 1, false},
      {76, 2300, 2, 20, false},
      {93, 1350, 3, 30, false},
      {100, 850, 4, 40, false},
      {100, 0, 0, 52, false},
      {100, 0, 0, 540, true},
      {100, 0, 0, 6000, true},
  }};
}

BenchSuite Traits::bench_suite() {
  return {7,
          13,
          {"321123/000000/000000/000000/000000/321123 s", "132312/000000/000000/000000/000000/231132 s",
           "132021/000300/000000/000000/000000/322131 n", "110233/000000/000200/000000/000000/231132 n"}};
}

}  // namespace ringside
