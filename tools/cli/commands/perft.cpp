#include <fmt/core.h>
#include <numeric>

#include "engine/text.hpp"
#include "search/core/parallel.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/records/scores.hpp"
#include "tools/support/report.hpp"
#include "tools/support/stopwatch.hpp"

namespace ringside {
namespace {

void count_sequences(const Arguments& arguments, const GameState& state, int depth) {
  const Stopwatch stopwatch;
  const GameState root =
      state.position() ? GameState(state.game(), state.variant(), *state.position()) : state;
  const std::vector<LegalMove> moves = depth > 0 ? root.legal_moves() : std::vector<LegalMove>();
  std::vector<std::uint64_t> counts(moves.size(), 1);
  parallel_for(depth > 1 ? moves.size() : 0, read_threads(arguments), [&](std::size_t index, int /*worker*/) {
    if (interrupted()) return;
    GameState next = root;
    next.play(moves[index].move);
    counts[index] = next.perft(depth - 1, interrupted).value_or(0);
  });
  if (interrupted()) return;
  const std::uint64_t nodes = depth == 0 ? 1 : std::reduce(counts.begin(), counts.end());
  const double seconds = stopwatch.seconds();

  Json json = {{"position", state.position()}, {"depth", depth}, {"nodes", nodes}, {"seconds", seconds}};
  TextTable table;
  if (arguments.has("divide")) {
    json["moves"] = Json::array();
    for (std::size_t index = 0; index < moves.size(); ++index) {
      json["moves"].push_back({{"move", moves[index].move}, {"nodes", counts[index]}});
      table.rows.push_back({moves[index].move, count_text(counts[index])});
    }
  }
  if (arguments.has("json")) return print_json(json);
  print(as_text(table) + fmt::format("{}: {} of {} ({})\n", state.position().value_or("After the goal"),
                                     count_text(nodes, "sequence"), plies_text(depth),
                                     duration_text(seconds)));
}

int run_perft(const Arguments& arguments) {
  const auto depth =
      static_cast<int>(parse_integer(arguments.required_text("depth"), "--depth", 0, kMaxDepth));
  return for_each_position(arguments,
                           [&](const GameState& state) { count_sequences(arguments, state, depth); });
}

}  // namespace

Command perft_command() {
  return {.name = "perft",
          .summary = "Count the move sequences of a given length",
          .flags = Flags{{"depth", "N", "The length of the sequences, in plies (required)"},
                         {"divide", "", "Also give the count after each first move"}} +
                   position_flags() + input_flag() + threads_flag() + json_flag(),
          .details = "Repetition is ignored, and a finished game has no moves.",
          .examples = {R"(ringside perft --depth 3 --moves "321123 321123")",
                       "ringside perft --game rushi --depth 2 --divide"},
          .run = run_perft};
}

}  // namespace ringside
