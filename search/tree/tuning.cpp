#include "search/tree/tuning.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "engine/error.hpp"
#include "engine/text.hpp"

namespace ringside {
namespace {

using Scope = TunedConstant::Scope;

constexpr auto kConstants = std::to_array<TunedConstant>({
    {"probe_percent", &Tuning::probe_percent, Scope::any, 0, 90, 2,
     "The share of the budget for the forced-win search; 0 turns it off"},
    {"base_cost", &Tuning::base_cost, Scope::alphabeta, 1, 16, 2,
     "The depth that a move uses up if it is certain to be the best"},
    {"cost_per_bit", &Tuning::cost_per_bit, Scope::alphabeta, 0, 64, 2,
     "The further depth that it uses up for each bit of surprise"},
    {"forcing_discount", &Tuning::forcing_discount, Scope::alphabeta, -256, 256, 8,
     "Taken off the surprise of a threat"},
    {"history_discount", &Tuning::history_discount, Scope::alphabeta, 0, 256, 12,
     "The most taken off the surprise of a move that has caused cutoffs"},
    {"table_surprise", &Tuning::table_surprise, Scope::alphabeta, 0, 256, 10,
     "The surprise of the table's move"},
    {"first_move_cost", &Tuning::first_move_cost, Scope::alphabeta, 1, 64, 4,
     "The most depth that a position's best move so far uses up"},
    {"principal_percent", &Tuning::principal_percent, Scope::alphabeta, 0, 400, 20,
     "The part of a surprise that counts on the principal variation"},
    {"slack", &Tuning::slack, Scope::alphabeta, 0, 4096, 10,
     "A move is pruned if it costs this much more depth than is left"},
    {"threat_extension", &Tuning::threat_extension, Scope::alphabeta, 0, 32, 3,
     "The depth added where the side to move is threatened"},
    {"window_margin", &Tuning::window_margin, Scope::alphabeta, 0, 8192, 20,
     "How far outside the window a position may look and keep its depth"},
    {"above_window", &Tuning::above_window, Scope::alphabeta, 0, 256, 10,
     "The depth lost for each further unit of log-odds above the window"},
    {"below_window", &Tuning::below_window, Scope::alphabeta, 0, 256, 8,
     "The depth lost for each further unit of log-odds below the window"},
    {"correction_percent", &Tuning::correction_percent, Scope::alphabeta, 0, 200, 20,
     "The part of a move's usual error that is added to the next static score"},
    {"table_percent", &Tuning::table_percent, Scope::alphabeta, 0, 100, 20,
     "How far a static score is drawn towards a stored bound that contradicts it"},
    {"static_percent", &Tuning::static_percent, Scope::alphabeta, 0, 100, 15,
     "How far the shallowest search's bound is drawn towards the static score"},
    {"first_look_percent", &Tuning::first_look_percent, Scope::alphabeta, 1, 100, 8,
     "The most of the budget that static scores of the root's moves may take"},
    {"first_look_per_bit", &Tuning::first_look_per_bit, Scope::alphabeta, 1, 8192, 20,
     "The static score that is worth a bit of surprise at the root"},
    {"steady_percent", &Tuning::steady_percent, Scope::clock, 1, 300, 15,
     "The part of a clock's fair share after which a steady move is played"},
    {"changing_percent", &Tuning::changing_percent, Scope::clock, 1, 300, 20,
     "The same for a move that has lately changed"},
    {"shared_depth", &Tuning::shared_depth, Scope::threads, 0, 256, 10,
     "The least depth at which a thread puts off a move that another has taken"},
    {"exploration", &Tuning::exploration, Scope::mcts, 1, 10000, 6,
     "The weight of priors in selection, in hundredths"},
    {"minimax_percent", &Tuning::minimax_percent, Scope::mcts, 0, 100, 15,
     "The part of a move's value that is minimax, and not the mean"},
    {"backup_percent", &Tuning::backup_percent, Scope::mcts, 0, 100, 10,
     "How far a simulation's result is drawn towards minimax at each node"},
    {"prior_percent", &Tuning::prior_percent, Scope::mcts, 0, 400, 15,
     "The part of a surprise that counts in a prior; less makes them flatter"},
    {"batch", &Tuning::batch, Scope::mcts, 1, 64, 3, "The children that a node gets at once"},
    {"widening_visits", &Tuning::widening_visits, Scope::mcts, 1, 1000, 4,
     "The visits before a node's second batch"},
    {"promising_score", &Tuning::promising_score, Scope::mcts, -3072, 3072, 150,
     "A new child that looks worse is not tested for an immediate win"},
    {"fade_plies", &Tuning::fade_plies, Scope::report, 0, 1000, 5,
     "The plies without progress that halve a reported estimate; 0 for never"},
});

}  // namespace

std::span<const TunedConstant> tuned_constants() { return kConstants; }

const TunedConstant& tuned_constant(std::string_view name) {
  const auto constant = std::ranges::find(kConstants, name, &TunedConstant::name);
  if (constant != kConstants.end()) return *constant;
  std::vector<std::string> names;
  names.reserve(kConstants.size());
  for (const TunedConstant& known : kConstants) names.emplace_back(known.name);
  throw InputError("there is no tuned constant " + quote(name) + "; they are " + join(names, ", "));
}

Tuning Tuning::with(const std::map<std::string, int>& changes) const {
  Tuning tuning = *this;
  for (const auto& [name, value] : changes) {
    const TunedConstant& constant = tuned_constant(name);
    if (value < constant.min || value > constant.max) {
      throw InputError("the tuned constant " + name + " must be from " + std::to_string(constant.min) +
                       " to " + std::to_string(constant.max));
    }
    tuning.*constant.member = value;
  }
  return tuning;
}

}  // namespace ringside
