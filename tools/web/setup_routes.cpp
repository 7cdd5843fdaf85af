#include <nlohmann/json.hpp>

#include "engine/gyges/gyges.hpp"
#include "search/library/searcher.hpp"
#include "tools/io/stopwatch.hpp"
#include "tools/openings/explorer.hpp"
#include "tools/web/api.hpp"

namespace ringside::web {
namespace {

constexpr std::int64_t kDefaultRows = 20;
constexpr std::int64_t kMaxRows = 200;
constexpr double kRankingSeconds = 2;

theory::Query read_query(const Call& call) {
  const Settings& settings = call.site.settings;
  return {.variant = call.body.variant(),
          .top = static_cast<std::size_t>(call.body.integer("top", 1, kMaxRows).value_or(kDefaultRows)),
          .limits = {.seconds = call.body.seconds(kRankingSeconds, settings.max_seconds)},
          .threads = settings.threads,
          .hash_mib = settings.hash_mib,
          .network = built_in_network(gyges::Gyges::kName)};
}

io::Json rank_setups(const Call& call) { return theory::south_setups_json(read_query(call)); }

io::Json report_on_setup(const Call& call) {
  theory::Query query = read_query(call);
  const std::string setup =
      GameState(gyges::Gyges::kName, query.variant).play(call.body.required_text("setup"));
  return call.site.jobs.start([=, most = call.site.settings.max_seconds](const JobControl& job) mutable {
    const Stopwatch watch;
    query.limits.cancelled = [&] { return job.cancelled() || watch.seconds() > most; };
    query.on_progress = [&](std::string_view step, double done) {
      job.report({{"step", step}, {"done", done}});
    };
    return theory::setup_report_json(setup, query);
  });
}

}  // namespace

std::vector<Route> setup_routes() {
  return {{"POST", "setups", rank_setups}, {"POST", "setups/report", report_on_setup}};
}

}  // namespace ringside::web
