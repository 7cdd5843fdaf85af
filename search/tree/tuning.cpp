#include "search/tree/tuning.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "engine/error.hpp"
#include "engine/text.hpp"

namespace ringside {
namespace {

struct Constant {
  std::string_view name;
  int Tuning::*member;
  int min;
  int max;
};

constexpr std::array kConstants = {
    Constant{"probe_percent", &Tuning::probe_percent, 0, 90},
    Constant{"base_cost", &Tuning::base_cost, 1, 16},
    Constant{"cost_per_bit", &Tuning::cost_per_bit, 0, 64},
    Constant{"forcing_discount", &Tuning::forcing_discount, -256, 256},
    Constant{"history_discount", &Tuning::history_discount, 0, 256},
    Constant{"table_surprise", &Tuning::table_surprise, 0, 256},
    Constant{"first_move_cost", &Tuning::first_move_cost, 1, 64},
    Constant{"principal_percent", &Tuning::principal_percent, 0, 400},
    Constant{"slack", &Tuning::slack, 0, 4096},
    Constant{"threat_extension", &Tuning::threat_extension, 0, 32},
    Constant{"window_margin", &Tuning::window_margin, 0, 8192},
    Constant{"above_window", &Tuning::above_window, 0, 256},
    Constant{"below_window", &Tuning::below_window, 0, 256},
    Constant{"correction_percent", &Tuning::correction_percent, 0, 200},
    Constant{"table_percent", &Tuning::table_percent, 0, 100},
    Constant{"static_percent", &Tuning::static_percent, 0, 100},
    Constant{"first_look_percent", &Tuning::first_look_percent, 1, 100},
    Constant{"first_look_per_bit", &Tuning::first_look_per_bit, 1, 8192},
    Constant{"steady_percent", &Tuning::steady_percent, 1, 300},
    Constant{"changing_percent", &Tuning::changing_percent, 1, 300},
    Constant{"exploration", &Tuning::exploration, 1, 10000},
    Constant{"minimax_percent", &Tuning::minimax_percent, 0, 100},
    Constant{"backup_percent", &Tuning::backup_percent, 0, 100},
    Constant{"prior_percent", &Tuning::prior_percent, 0, 400},
    Constant{"batch", &Tuning::batch, 1, 64},
    Constant{"widening_visits", &Tuning::widening_visits, 1, 1000},
    Constant{"promising_score", &Tuning::promising_score, -3072, 3072},
};

[[noreturn]] void refuse_name(const std::string& name) {
  std::vector<std::string> names;
  names.reserve(kConstants.size());
  for (const Constant& constant : kConstants) names.emplace_back(constant.name);
  throw InputError("there is no tuned constant " + quote(name) + "; they are " + join(names, ", "));
}

}  // namespace

Tuning Tuning::with(const std::map<std::string, int>& changes) const {
  Tuning tuning = *this;
  for (const auto& [name, value] : changes) {
    const auto constant = std::ranges::find(kConstants, name, &Constant::name);
    if (constant == kConstants.end()) refuse_name(name);
    if (value < constant->min || value > constant->max) {
      throw InputError("the tuned constant " + name + " must be from " + std::to_string(constant->min) +
                       " to " + std::to_string(constant->max));
    }
    tuning.*constant->member = value;
  }
  return tuning;
}

}  // namespace ringside
