#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/inspect/position_header.hpp"
#include "tools/io/files.hpp"
#include "tools/io/json.hpp"
#include "tools/solve/proof_file.hpp"
#include "tools/solve/verdict_text.hpp"

namespace ringside {
namespace {

constexpr double kDefaultSeconds = 60;
constexpr double kSecondsBetweenLogLines = 10;

/// A finished game is already won or lost, or will be neither.
Solution solution_of(const GameState& state, Ending ending) {
  if (ending.result == Result::draw) return {.verdict = Verdict::none};
  const bool won = ending.result == win_for(state.side_to_move());
  return {.verdict = won ? Verdict::win : Verdict::loss, .plies = 0, .shortest = true};
}

io::Json solution_json(const GameState& state, const Solution& solution) {
  return {{"position", cli::position_json(state)},
          {"result", cli::result_json(state)},
          {"verdict", verdict_name(solution.verdict)},
          {"plies", solution.plies ? io::Json(*solution.plies) : io::Json()},
          {"shortest", solution.shortest},
          {"move", solution.pv.empty() ? io::Json() : io::Json(solution.pv.front())},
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
  return cli::count_text(solution.nodes, "node") + ", " + cli::duration_text(solution.seconds);
}

std::string solution_text(const GameState& state, const Solution& solution) {
  if (state.ending()) return position_header(state);
  const std::string line = solution.pv.empty() ? "" : "Longest line: " + join(solution.pv, " ") + '\n';
  return fmt::format("{}\n{}.\n{}{}\n", position_header(state), finding_text(state, solution), line,
                     effort_text(solution));
}

/// A status line on a terminal, and now and then a line in a log.
auto progress_of(const GameState& state) {
  return [&state, next_log = kSecondsBetweenLogLines](const Solution& solution) mutable {
    const std::string text = finding_text(state, solution) + " (" + effort_text(solution) + ")";
    if (cli::errors_are_terminal()) {
      cli::show_status(text);
    } else if (solution.seconds >= next_log) {
      next_log += kSecondsBetweenLogLines;
      cli::note(text);
    }
  };
}

/// Keeps one solver for as long as the positions are of one game.
class SolveJob {
 public:
  explicit SolveJob(const cli::Arguments& arguments)
      : arguments_(arguments),
        proof_path_(arguments.text("proof")),
        request_{.limits = cli::read_limits(arguments, kDefaultSeconds),
                 .max_plies = arguments.integer("max-plies", 1, kMaxDepth),
                 .shortest = arguments.has("shortest"),
                 .want_proof = proof_path_.has_value()} {
    cli::check_search_flags(arguments);
    cli::given_seed(arguments);
    if (!proof_path_) return;
    if (arguments.has("input")) throw InputError("--proof holds one position, so it cannot go with --input");
    cli::check_outputs(arguments, {"proof"});
  }

  void answer(const GameState& state) {
    const auto ending = state.ending();
    const Solution solution = ending ? solution_of(state, *ending) : solve(state);
    if (arguments_.has("json")) {
      cli::print_json(solution_json(state, solution));
    } else {
      cli::print_line(solution_text(state, solution));
    }
    if (proof_path_) write_proof(state, solution);
  }

 private:
  Solution solve(const GameState& state) {
    if (!solver_ || game_ != state.game()) {
      game_ = state.game();
      solver_.reset();  // the old table goes first, to stay within --hash
      solver_ = make_solver(game_, {cli::read_threads(arguments_), cli::read_hash(arguments_),
                                    cli::read_net(arguments_, game_)});
    }
    request_.on_progress = progress_of(state);
    return solver_->solve(state, request_);
  }

  void write_proof(const GameState& state, const Solution& solution) const {
    if (solution.proof) {
      io::write_file(*proof_path_, proof_file_text(state, *solution.proof));
      cli::note(fmt::format("Wrote a proof of {} to {}",
                            cli::count_text(solution.proof->nodes.size(), "node"), printable(*proof_path_)));
    } else if (state.ending() || !solution.plies) {
      cli::warn(state.ending() ? "no proof was written: the game is over"
                               : "no proof was written: no win or loss was proved");
    } else {
      throw std::runtime_error(
          fmt::format("no proof was written: it has over {}, or the table lost more than the limits let it "
                      "find again (raise --hash)",
                      cli::count_text(Proof::kMaxNodes, "node")));
    }
  }

  const cli::Arguments& arguments_;
  std::optional<std::string> proof_path_;
  SolveRequest request_;
  std::string_view game_;
  std::unique_ptr<Solver> solver_;
};

int run(const cli::Arguments& arguments) {
  SolveJob job(arguments);
  return cli::for_each_position(arguments, [&](const GameState& state) { job.answer(state); });
}

}  // namespace

cli::Command solve_command() {
  return {
      .name = "solve",
      .summary = "Prove a forced win or loss",
      .flags = cli::position_flags() + cli::input_flag() +
               cli::Flags{{"max-plies", "N",
                           "Look no further than N plies, and prove it if there is no result so soon"},
                          {"shortest", "", "Go on until the exact distance is proved"},
                          {"proof", "FILE", "Write the whole winning strategy, for 'ringside verify'"}} +
               cli::limit_flags("60 s") +
               cli::Flags{{"depth", "N", "Like --max-plies, but with no time limit unless one is given"}} +
               cli::search_flags() + cli::json_flag(),
      .details =
          "The verdict is for the side to move: win, loss, none (neither within --max-plies) or unknown "
          "(a limit came first). The network only guides the search, and never decides a verdict. "
          "Ctrl-C stops the search and prints what is known.",
      .examples =
          {R"(ringside solve --position "000000/000000/121100/223312/003300/000000 s" --proof proof.json)",
           R"(ringside solve --moves "321123 321123" --max-plies 5 --json)"},
      .run = run};
}

}  // namespace ringside
