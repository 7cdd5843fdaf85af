#include "engine/error.hpp"
#include "search/library/searcher.hpp"
#include "search/players/games.hpp"
#include "search/solver/solver.hpp"
#include "tools/analysis/puzzles/attempt.hpp"
#include "tools/analysis/puzzles/puzzle.hpp"
#include "tools/analysis/review/review_report.hpp"
#include "tools/api/routes.hpp"
#include "tools/present/gyges/presenter.hpp"
#include "tools/present/scene_json.hpp"
#include "tools/records/proof_file.hpp"
#include "tools/records/scores.hpp"
#include "tools/support/stopwatch.hpp"

namespace ringside {
namespace {

constexpr int kMaxLines = 10;
constexpr double kAnalysisSeconds = 5;
constexpr double kSolveSeconds = 20;
constexpr std::size_t kMaxSentProofNodes = 200'000;

/// After this long, an analysis makes way for a search that is waiting.
constexpr double kFairShareSeconds = 1;

// In the order of `Attempt::Outcome`.
constexpr std::array<std::string_view, 4> kOutcomes = {"solved", "correct", "wrong", "unknown"};

Limits yielding(const JobControl& job, double seconds) {
  return {.seconds = seconds, .cancelled = [&job, watch = Stopwatch()] {
            return job.cancelled() || (watch.seconds() > kFairShareSeconds && job.others_wait());
          }};
}

Json show_scene(const Call& call) {
  return scene_json(call.state(), std::nullopt, call.body.flag("last_frame").value_or(false));
}

Json line_record(const Call& call) { return record_json(GameRecord::of(call.state())); }

Json read_game(const Call& call) {
  const GameRecord record = call.pasted_game();
  Json json = scene_json(record.replay(), record.ending);
  json["study"] = study_fields(record);
  return json;
}

Json list_bounces(const Call& call) {
  return {{"routes", gyges::bounce_routes(call.unfinished_state(), call.body.texts("stops"))}};
}

Json report_json(const GameState& state, const SearchReport& report) {
  Json lines = Json::array();
  for (const Line& line : report.lines) {
    Json& json = lines.emplace_back(move_json(state, line.moves.front()));
    json["score"] = score_json(line.score);
    json["pv"] = line.moves;
    json["exact"] = line.exact;
  }
  return {{"lines", lines}, {"depth", report.depth}, {"nodes", report.nodes}, {"seconds", report.seconds}};
}

Json analyse_line(const Call& call) {
  const ApiSettings& settings = call.api.settings;
  const GameState state = call.unfinished_state();
  const double seconds = call.seconds(kAnalysisSeconds);
  const auto lines = static_cast<int>(call.body.integer("lines", 1, kMaxLines).value_or(1));
  return call.api.jobs.start([=](const JobControl& job) {
    const auto show = [&](const SearchReport& report) { job.report(report_json(state, report)); };
    const auto searcher = make_searcher(state.game(), settings.search(state.game()));
    searcher->new_game(settings.next_seed());
    const SearchRequest request{
        .limits = yielding(job, seconds), .lines = lines, .on_progress = show, .shortest = true};
    return report_json(state, searcher->search(state, request));
  });
}

/// As an analysis, with one line if there is a proof and none otherwise.
Json solution_json(const GameState& state, const Solution& solution) {
  SearchReport report{{}, solution.plies.value_or(0), solution.nodes, solution.seconds};
  if (const auto score = solution.score(); score && !solution.pv.empty())
    report.lines.push_back({*score, solution.pv, solution.shortest});
  Json json = report_json(state, report);
  json["no_result_within"] = solution.no_result_within;
  return json;
}

Json solve_line(const Call& call) {
  const ApiSettings& settings = call.api.settings;
  const GameState state = call.unfinished_state();
  if (state.in_setup()) throw InputError("a position can be solved once both sides have set up");
  const double seconds = call.seconds(kSolveSeconds);
  const std::optional<int> max_plies = call.body.integer("max_plies", 1, kMaxDepth);
  const bool want_proof = call.body.flag("proof").value_or(false);
  return call.api.jobs.start([=](const JobControl& job) {
    const auto show = [&](const Solution& known) { job.report(solution_json(state, known)); };
    const auto solver =
        make_solver(state.game(), {settings.threads, settings.hash_mib, built_in_network(state.game())});
    const Limits limits = yielding(job, seconds);
    const Solution solution = solver->solve(
        state, {.limits = limits, .max_plies = max_plies, .want_proof = want_proof, .on_progress = show});
    Json json = solution_json(state, solution);
    json["yielded"] = !solution.plies && solution.seconds < seconds && limits.cancelled();
    if (solution.proof && solution.proof->nodes.size() <= kMaxSentProofNodes)
      json["proof"] = proof_file_text(state, *solution.proof);
    return json;
  });
}

/// The review of the command line, with the squares of each best move.
Json drawn_review_json(const GameReview& review) {
  Json json = review_json(review);
  GameState state = review.first_state();
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    json["moves"][index]["better"] = move_json(state, review.moves[index].best.moves.front());
    state.play(review.moves[index].move);
  }
  return json;
}

Json review_line(const Call& call) {
  const ApiSettings& settings = call.api.settings;
  const GameState state = call.state();
  // Half the allowance is planned for, since a move may need a second look.
  const double share = settings.max_seconds / 2 / static_cast<double>(state.plies() + 1);
  const double seconds = call.seconds(kDefaultReviewSeconds, share);
  return call.api.jobs.start([=](const JobControl& job) {
    const auto show = [&](const Progress& progress) {
      job.report({{"done", progress.done}, {"total", progress.total}});
    };
    const ReviewSettings wanted{settings.search(state.game()), {.seconds = seconds}, settings.next_seed()};
    return drawn_review_json(
        review_game(GameRecord::of(state), wanted, {stop_after(job, settings.max_seconds), show}));
  });
}

Json list_puzzles(const Call& call) {
  Json puzzles = Json::array();
  for (const Puzzle& puzzle : built_in_puzzles(parse_game_name(call.name))) {
    puzzles.push_back(puzzle_json(puzzle));
  }
  return {{"puzzles", puzzles}};
}

Json read_puzzle_file(const Call& call) {
  Json puzzles = Json::array();
  for (const Puzzle& puzzle :
       read_puzzles(TextReader::from_bytes(call.body.required_text("text"), "the file"))) {
    Json& json = puzzles.emplace_back(puzzle_json(puzzle));
    json["game"] = GameState::game_of(puzzle.position);
    json["setup_rows"] = puzzle.variant.setup_rows;
    json["allow_null_moves"] = puzzle.variant.allow_null_moves;
  }
  if (puzzles.empty()) throw InputError("there is no puzzle in the file");
  return {{"puzzles", puzzles}};
}

Json try_puzzle_move(const Call& call) {
  const GameState state = call.unfinished_state();
  const std::string move = GameState(state).play(call.body.required_text("move"));
  const auto plies = static_cast<int>(call.body.required_integer("plies", 1, kMaxDepth));
  const auto judge = call.body.flag("defence").value_or(false) ? judge_defence : judge_attempt;
  return call.api.jobs.start([=, seconds = call.api.settings.max_seconds](const JobControl& job) {
    const Attempt attempt = judge(state, move, plies, {.seconds = seconds, .cancelled = job.cancelled});
    return Json{{"outcome", kOutcomes[static_cast<int>(attempt.outcome)]},
                {"move", attempt.move},
                {"defence", attempt.defence},
                {"plies_left", attempt.plies_left}};
  });
}

Json solve_puzzle(const Call& call) {
  const GameState state = call.unfinished_state();
  const auto plies = static_cast<int>(call.body.required_integer("plies", 1, kMaxDepth));
  return call.api.jobs.start([=, seconds = call.api.settings.max_seconds](const JobControl& job) {
    const auto move = puzzle_hint(state, plies, {.seconds = seconds, .cancelled = job.cancelled});
    return move ? move_json(state, *move) : Json();
  });
}

}  // namespace

std::vector<ApiRoute> search_routes() {
  return {{"POST", "scene", show_scene},        {"POST", "record", line_record},
          {"POST", "read", read_game},          {"POST", "solve", solve_line},
          {"POST", "bounces", list_bounces},    {"POST", "analysis", analyse_line},
          {"POST", "review", review_line},      {"GET", "puzzles/*", list_puzzles},
          {"POST", "attempt", try_puzzle_move}, {"POST", "solution", solve_puzzle},
          {"POST", "puzzles", read_puzzle_file}};
}

}  // namespace ringside
