#include "engine/error.hpp"
#include "search/theory/book_choices.hpp"
#include "tools/analysis/openings/explorer.hpp"
#include "tools/analysis/openings/rankings_json.hpp"
#include "tools/api/routes.hpp"

namespace ringside {
namespace {

constexpr double kRankingSeconds = 2;
constexpr double kExploringSeconds = 1;
constexpr int kDefaultSetupRows = 20;
constexpr int kMaxSetupRows = 200;

SearchSettings search_with_book(const Api& api, std::string_view game) {
  SearchSettings search = api.settings.search(game);
  search.use_book = true;
  return search;
}

theory::Query setup_query(const Call& call) {
  theory::Query query{
      .variant = call.variant(),
      .top = static_cast<std::size_t>(call.body.integer("top", 1, kMaxSetupRows).value_or(kDefaultSetupRows)),
      .limits = {.seconds = call.seconds(kRankingSeconds)},
      .search = search_with_book(call.api, gyges::Gyges::kName)};
  query.load_theory();
  return query;
}

Json list_setups(const Call& call) { return to_json(theory::rank_setups(setup_query(call))); }

Json report_setup(const Call& call) {
  const theory::Query query = setup_query(call);
  const std::string setup =
      GameState(gyges::Gyges::kName, query.variant).play(call.body.required_text("setup"));
  return call.api.jobs.start([=, most = call.api.settings.max_seconds](const JobControl& job) {
    const auto show = [&](const Progress& progress) {
      const auto total = static_cast<double>(std::max<std::uint64_t>(progress.total, 1));
      job.report({{"step", progress.remark}, {"done", static_cast<double>(progress.done) / total}});
    };
    return to_json(theory::report_on_setup(setup, query, {stop_after(job, most), show}));
  });
}

bool is_in_book(const GameState& state) {
  return state.game() == gyges::Gyges::kName &&
         !theory::book_choices(theory::built_in_book(), state.history<gyges::Gyges>().position()).empty();
}

theory::MoveResults stored_results(const Storage& storage, const GameState& state) {
  theory::MoveResults results(state);
  for (const Id id : storage.ids()) {
    try {
      results.add(parse_record(read_stored(storage, id, Stored::game)));
    } catch (const InputError&) {  // the list of games tells of a damaged one
    } catch (const Refusal&) {     // a study
    }
  }
  return results;
}

Json explore_line(const Call& call) {
  const GameState state = call.unfinished_state();
  const bool may_search = call.body.flag("search").value_or(true);
  const std::size_t top = call.body.integer("top", 1, kMaxSetupRows).value_or(kDefaultSetupRows);
  const Limits limits{.seconds = call.seconds(kExploringSeconds)};
  return call.api.jobs.start([=, api = call.api](const JobControl& job) {
    if (!may_search && !is_in_book(state)) return to_json(theory::Exploration{state});
    return to_json(theory::explore(stored_results(api.storage, state),
                                   {top, limits, search_with_book(api, state.game())},
                                   {stop_after(job, api.settings.max_seconds)}));
  });
}

}  // namespace

std::vector<ApiRoute> opening_routes() {
  return {{"POST", "setups", list_setups},
          {"POST", "setups/report", report_setup},
          {"POST", "explore", explore_line}};
}

}  // namespace ringside
