#include "search/gyges/traits.hpp"

namespace ringside {

using Traits = GameTraits<gyges::Gyges>;

Tuning Traits::tuning() {
  return {.probe_percent = 10,
          .base_cost = 7,
          .cost_per_bit = 5,
          .forcing_discount = 0,
          .killer_discount = 24,
          .slack = 20,
          .threat_extension = 6,
          .window_margin = 64,
          .above_window = 16,
          .below_window = 12,
          .first_look_percent = 30,
          .first_look_per_bit = 64,
          .steady_percent = 80,
          .changing_percent = 140,
          .exploration = 60,
          .minimax_percent = 50};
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
  return {6,
          13,
          {"321123/000000/000000/000000/000000/321123 s", "132312/000000/000000/000000/000000/231132 s",
           "132021/000300/000000/000000/000000/322131 n", "110233/000000/000200/000000/000000/231132 n"}};
}

}  // namespace ringside
