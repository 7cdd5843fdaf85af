#include <fmt/core.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "engine/games.hpp"
#include "search/core/parallel.hpp"
#include "tools/cli/format.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/numbers.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/cli/table.hpp"
#include "tools/io/json.hpp"

namespace ringside {
namespace {

struct Branch {
  std::string move;
  std::uint64_t nodes = 0;
};

struct Count {
  std::vector<Branch> branches;
  std::uint64_t nodes = 1;
  double seconds = 0;
};

template <Game G>
std::vector<Branch> count_branches(const History<G>& history, Variant variant, int depth, int threads) {
  const std::vector<typename G::Move> moves = G::legal_moves(history.position());
  std::vector<Branch> branches(moves.size());
  parallel_for(moves.size(), threads, [&](std::size_t index, int /*worker*/) {
    if (cli::interrupted()) return;
    const GameState next(History<G>(G::play(history.position(), moves[index])), variant);
    branches[index] = {G::move_text(history.position(), moves[index]),
                       next.perft(depth - 1, cli::interrupted).value_or(0)};
  });
  return branches;
}

Count count_sequences(const GameState& state, int depth, int threads) {
  Count count;
  if (depth == 0) return count;
  const auto start = std::chrono::steady_clock::now();
  count.branches = with_history(
      state, [&](const auto& history) { return count_branches(history, state.variant(), depth, threads); });
  count.nodes = 0;
  for (const Branch& branch : count.branches) count.nodes += branch.nodes;
  count.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return count;
}

io::Json count_json(const GameState& state, int depth, const Count& count, bool divide) {
  io::Json json = {{"position", cli::position_json(state)},
                   {"depth", depth},
                   {"nodes", count.nodes},
                   {"seconds", count.seconds}};
  if (!divide) return json;
  json["moves"] = io::Json::array();
  for (const Branch& branch : count.branches)
    json["moves"].push_back({{"move", branch.move}, {"nodes", branch.nodes}});
  return json;
}

std::string count_text(const GameState& state, int depth, const Count& count, bool divide) {
  cli::Table table({{""}, {"", cli::Align::right}});
  if (divide) {
    for (const Branch& branch : count.branches) table.add_row({branch.move, cli::count_text(branch.nodes)});
  }
  return table.text() + fmt::format("{}: {} of {} ({})\n", state.position().value_or("After the goal"),
                                    cli::count_text(count.nodes, "sequence"),
                                    cli::count_text(depth, "ply", "plies"),
                                    cli::duration_text(count.seconds));
}

int run(const cli::Arguments& arguments) {
  const auto depth =
      static_cast<int>(cli::parse_integer(arguments.required_text("depth"), "--depth", 0, kMaxDepth));
  const int threads = cli::read_threads(arguments);
  return cli::for_each_position(arguments, [&](const GameState& state) {
    const Count count = count_sequences(state, depth, threads);
    if (cli::interrupted()) return;
    if (arguments.has("json")) {
      cli::print_json(count_json(state, depth, count, arguments.has("divide")));
    } else {
      cli::print(count_text(state, depth, count, arguments.has("divide")));
    }
  });
}

}  // namespace

cli::Command perft_command() {
  return {.name = "perft",
          .summary = "Count the move sequences of a given length",
          .flags = cli::Flags{{"depth", "N", "The length of the sequences, in plies (required)"},
                              {"divide", "", "Also give the count after each first move"}} +
                   cli::position_flags() + cli::input_flag() + cli::threads_flag() + cli::json_flag(),
          .details = "Repetition is ignored, and a finished game has no moves.",
          .examples = {R"(ringside perft --depth 3 --moves "321123 321123")",
                       "ringside perft --game rushi --depth 2 --divide"},
          .run = run};
}

}  // namespace ringside
