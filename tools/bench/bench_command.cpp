#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/simd.hpp"
#include "engine/text.hpp"
#include "tools/bench/ratios.hpp"
#include "tools/bench/workload.hpp"
#include "tools/cli/format.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/table.hpp"
#include "tools/io/json.hpp"

namespace ringside {
namespace {

using bench::Ratio;
using bench::Work;

struct Row {
  std::string name;
  std::uint64_t signature = 0;
  Work work;

  std::uint64_t speed() const { return std::llround(work.rate()); }
};

struct Report {
  int threads = 1;
  std::vector<Row> games;
  Row total{"total"};
  std::vector<Ratio> ratios;
};

io::Json row_json(const Row& row) {
  return {{"signature", row.signature},
          {"nodes", row.work.count},
          {"seconds", row.work.seconds},
          {"nodes_per_second", row.speed()}};
}

io::Json report_json(const Report& report) {
  io::Json json = row_json(report.total);
  json.update({{"simd", simd::name()}, {"threads", report.threads}, {"ratios", io::Json::array()}});
  for (const Row& row : report.games) json["games"][row.name] = row_json(row);
  for (const Ratio& row : report.ratios) {
    json["ratios"].push_back(
        {{"game", row.game}, {"of", row.of}, {"against", row.against}, {"ratio", row.ratio}});
  }
  return json;
}

std::string report_text(const Report& report) {
  using cli::Align;
  cli::Table speeds(
      {{"Game"}, {"Signature", Align::right}, {"Time", Align::right}, {"Nodes a second", Align::right}});
  const auto add = [&](const Row& row) {
    speeds.add_row({row.name, std::to_string(row.signature), cli::duration_text(row.work.seconds),
                    cli::count_text(row.speed())});
  };
  std::ranges::for_each(report.games, add);
  if (report.games.size() > 1) add(report.total);

  cli::Table ratios({{"Game"}, {"Speed of"}, {"Against"}, {"Ratio", Align::right}});
  for (const Ratio& row : report.ratios) {
    ratios.add_row({std::string(row.game), row.of, row.against, fmt::format("{:.2f}", row.ratio)});
  }
  return fmt::format("{}, SIMD {}\n\n{}{}", cli::count_text(report.threads, "thread"), simd::name(),
                     speeds.text(), report.ratios.empty() ? "" : '\n' + ratios.text());
}

void measure_game(const cli::Arguments& arguments, const std::string& game, Report& report) {
  const auto compare = arguments.choice("compare", {"threads", "simd", "all"});
  cli::show_status("Searching " + game);
  const bench::Workload workload(game, cli::read_search_settings(arguments, game),
                                 arguments.integer("depth", 1, kMaxDepth));
  const Work work = report.threads == 1 ? workload.reference() : workload.repeat(report.threads);
  report.games.push_back({game, workload.reference().count, work});
  report.total.signature += workload.reference().count;
  report.total.work = report.total.work + work;

  const auto add = [&](const std::vector<Ratio>& rows) {
    report.ratios.insert(report.ratios.end(), rows.begin(), rows.end());
  };
  if (compare == "threads" || compare == "all") add(compare_threads(workload, std::max(report.threads, 2)));
  if (compare == "simd" || compare == "all") add(compare_simd(workload));
}

std::vector<std::string> games_to_measure(const cli::Arguments& arguments) {
  if (arguments.has("game")) return {std::string(cli::read_game(arguments))};
  if (lower_case(arguments.text("net").value_or("hand")) != "hand") {
    throw InputError("a network file is for one game, so --net needs --game");
  }
  return game_names();
}

int run(const cli::Arguments& arguments) {
  Report report{.threads = cli::read_threads(arguments)};
  for (const std::string& game : games_to_measure(arguments)) measure_game(arguments, game, report);
  if (cli::interrupted()) return cli::kInterrupted;
  if (arguments.has("json")) {
    cli::print_json(report_json(report));
  } else {
    cli::print(report_text(report));
  }
  return cli::kSuccess;
}

}  // namespace

cli::Command bench_command() {
  const cli::Flags own = {{"game", join(game_names(), "|"), "Only this game (default: all)"},
                          {"depth", "N", "Search to this depth, for a longer or shorter run"},
                          {"compare", "threads|simd|all",
                           "Also measure --threads (at least 2) against one thread, or the vector path "
                           "against the portable one"}};
  return {
      .name = "bench",
      .summary = "Measure the speed of the search on a fixed workload",
      .flags = own + cli::algorithm_flag() + cli::threads_flag() + cli::hash_flag() + cli::net_flag() +
               cli::json_flag(),
      .details =
          "The signature is the number of nodes that one thread searches. It is the same on every machine, "
          "and changes when the search or a network does. With more threads, the speed is measured over as "
          "many nodes again.",
      .examples = {"ringside bench", "ringside bench --game gyges --threads 2 --compare all"},
      .run = run};
}

}  // namespace ringside
