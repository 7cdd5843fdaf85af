#include <fmt/core.h>
#include <cmath>

#include "engine/simd.hpp"
#include "engine/text.hpp"
#include "tools/cli/bench/benchmark.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/records/networks.hpp"
#include "tools/support/report.hpp"

namespace ringside {
namespace {

std::vector<std::string> games_to_measure(const Arguments& arguments) {
  if (arguments.has("game")) return {std::string(read_game(arguments))};
  if (names_network_file(arguments.text("net").value_or(""))) {
    throw InputError("a network file is for one game, so --net needs --game");
  }
  return game_names();
}

Json speed_json(const BenchResult& result) {
  return {{"signature", result.signature},
          {"nodes", result.work.count},
          {"seconds", result.work.seconds},
          {"nodes_per_second", std::llround(result.work.rate())}};
}

Cells speed_row(const std::string& name, const BenchResult& result) {
  return {name, std::to_string(result.signature), duration_text(result.work.seconds),
          count_text(std::llround(result.work.rate()))};
}

int run_bench(const Arguments& arguments) {
  const auto compare = arguments.choice("compare", {"threads", "simd", "all"});
  const int threads = read_threads(arguments);
  Json json = {{"simd", simd::name()}, {"threads", threads}, {"ratios", Json::array()}};
  TextTable speeds{{"Game", "Signature", "Time", "Nodes a second"}};
  TextTable ratios{{"Game", "Speed of", "Against", "Ratio"}};
  BenchResult total;
  for (const std::string& game : games_to_measure(arguments)) {
    const BenchSettings settings{read_search_settings(arguments, game),
                                 arguments.integer("depth", 1, kMaxDepth), compare && compare != "simd",
                                 compare && compare != "threads"};
    show_status("Searching " + game);
    const BenchResult result = run_benchmark(game, settings, terminal_control());
    total = {total.signature + result.signature, total.work + result.work};
    json["games"][game] = speed_json(result);
    speeds.rows.push_back(speed_row(game, result));
    for (const auto& [of, against, ratio] : result.ratios) {
      json["ratios"].push_back({{"game", game}, {"of", of}, {"against", against}, {"ratio", ratio}});
      ratios.rows.push_back({game, of, against, fmt::format("{:.2f}", ratio)});
    }
  }
  if (interrupted()) return kInterrupted;

  json.update(speed_json(total));
  if (speeds.rows.size() > 1) speeds.rows.push_back(speed_row("total", total));
  const std::string machine = fmt::format("{}, SIMD {}", count_text(threads, "thread"), simd::name());
  const Report report{.sections = {{.paragraphs = {machine}, .table = speeds}, {.table = ratios}}};
  print_answer(
      arguments, [&] { return json; }, [&] { return as_text(report); });
  return kSuccess;
}

}  // namespace

Command bench_command() {
  const Flags own = {{"game", join(game_names(), "|"), "Only this game (default: all)"},
                     {"depth", "N", "Search to this depth, for a longer or shorter run"},
                     {"compare", "threads|simd|all",
                      "Also measure --threads (at least 2) against one thread, or the vector path "
                      "against the portable one"}};
  return {
      .name = "bench",
      .summary = "Measure the speed of the search on a fixed workload",
      .flags = own + algorithm_flag() + threads_flag() + hash_flag() + net_flag() + json_flag(),
      .details =
          "The signature is the number of nodes that one thread searches. It is the same on every machine, "
          "and changes when the search or a network does. With more threads, the speed is measured over as "
          "many nodes again.",
      .examples = {"ringside bench", "ringside bench --game gyges --threads 2 --compare all"},
      .run = run_bench};
}

}  // namespace ringside
