#include <fmt/core.h>

#include "engine/text.hpp"
#include "search/players/games.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/records/proof_file.hpp"
#include "tools/records/scores.hpp"
#include "tools/support/report.hpp"
#include "tools/system/files.hpp"

namespace ringside {
namespace {

/// A finished game is already won or lost, or will be neither.
Solution solution_of(const GameState& state, Ending ending) {
  if (ending.result == Result::draw) return {.verdict = Verdict::none};
  const bool won = ending.result == win_for(state.side_to_move());
  return {.verdict = won ? Verdict::win : Verdict::loss, .plies = 0, .shortest = true};
}

Json solution_json(const GameState& state, const Solution& solution) {
  return {{"position", state.position()},
          {"result", result_json(state)},
          {"verdict", verdict_name(solution.verdict)},
          {"plies", solution.plies},
          {"shortest", solution.shortest},
          {"move", solution.pv.empty() ? Json() : Json(solution.pv.front())},
          {"pv", solution.pv},
          {"no_result_within", solution.no_result_within},
          {"nodes", solution.nodes},
          {"seconds", solution.seconds}};
}

std::string finding_text(const GameState& state, const Solution& solution) {
  const std::string cleared = plies_text(solution.no_result_within);
  if (!solution.plies) {
    if (solution.verdict == Verdict::none) return "Neither side can force a win within " + cleared;
    return solution.no_result_within == 0 ? "Unknown" : "Unknown: no forced win within " + cleared;
  }
  const std::string win =
      win_text(state, solution.verdict == Verdict::win, *solution.plies, solution.shortest);
  if (solution.shortest) return win + ", and no sooner";
  return solution.no_result_within == 0 ? win : win + ", but not within " + cleared;
}

std::string effort_text(const Solution& solution) {
  return count_text(solution.nodes, "node") + ", " + duration_text(solution.seconds);
}

std::string solution_text(const GameState& state, const Solution& solution) {
  if (state.ending()) return position_header(state);
  const std::string line = solution.pv.empty() ? "" : "Longest line: " + join(solution.pv, " ") + '\n';
  return fmt::format("{}\n{}.\n{}{}\n", position_header(state), finding_text(state, solution), line,
                     effort_text(solution));
}

/// A status line on a terminal, and now and then a line in a log.
auto solving_progress(const GameState& state) {
  return [&state, next_log = kLogSeconds](const Solution& solution) mutable {
    const std::string text = finding_text(state, solution) + " (" + effort_text(solution) + ")";
    if (errors_are_terminal()) {
      show_status(text);
    } else if (solution.seconds >= next_log) {
      next_log += kLogSeconds;
      note(text);
    }
  };
}

void write_proof(const std::string& path, const GameState& state, const Solution& solution) {
  if (state.ending()) throw std::runtime_error("no proof was written: the game is over");
  if (!solution.plies) throw std::runtime_error("no proof was written: no win or loss was proved");
  if (!solution.proof) {
    throw std::runtime_error(
        fmt::format("no proof was written: it has over {}, or the table lost more than the limits let it "
                    "find again (raise --hash)",
                    count_text(Proof::kMaxNodes, "node")));
  }
  write_file(path, proof_file_text(state, *solution.proof));
  note(fmt::format("Wrote a proof of {} to {}", count_text(solution.proof->nodes.size(), "node"),
                   printable(path)));
}

int run_solve(const Arguments& arguments) {
  const auto proof_path = arguments.text("proof");
  SolveRequest request{.limits = read_limits(arguments, 60),
                       .max_plies = arguments.integer("max-plies", 1, kMaxDepth),
                       .shortest = arguments.has("shortest"),
                       .want_proof = proof_path.has_value()};
  check_search_flags(arguments);
  if (proof_path && arguments.has("input"))
    throw InputError("--proof holds one position, so it cannot go with --input");
  check_outputs(arguments, {{"proof", begins_proof_file}});

  ForLatestGame<Solver> latest;
  return for_each_position(arguments, [&](const GameState& state) {
    const auto make = [&] {
      return make_solver(state.game(),
                         {read_threads(arguments), read_hash(arguments), read_net(arguments, state.game())});
    };
    request.on_progress = solving_progress(state);
    const auto ending = state.ending();
    const Solution solution =
        ending ? solution_of(state, *ending) : latest.get(state.game(), make).solve(state, request);
    print_answer(
        arguments, [&] { return solution_json(state, solution); },
        [&] { return solution_text(state, solution) + '\n'; });
    if (proof_path) write_proof(*proof_path, state, solution);
  });
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "Prove a forced win or loss",
      .flags = position_flags() + input_flag() +
               Flags{{"max-plies", "N",
                      "Look no further than N plies, and prove it if there is no result so soon"},
                     {"shortest", "", "Go on until the exact distance is proved"},
                     {"proof", "FILE", "Write the whole winning strategy, for 'ringside verify'"}} +
               limit_flags("60 s") +
               Flags{{"depth", "N", "Like --max-plies, but with no time limit unless one is given"}} +
               search_flags() + force_flag() + json_flag(),
      .details =
          "The verdict is for the side to move: win, loss, none (neither within --max-plies) or unknown "
          "(a limit came first). The network only guides the search, and never decides a verdict. "
          "Ctrl-C stops the search and prints what is known.",
      .examples =
          {R"(ringside solve --position "000000/000000/121100/223312/003300/000000 s" --proof proof.json)",
           R"(ringside solve --moves "321123 321123" --max-plies 5 --json)"},
      .run = run_solve};
}

}  // namespace ringside
