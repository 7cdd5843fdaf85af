#include <array>
#include <nlohmann/json.hpp>

#include "search/library/searcher.hpp"
#include "tools/cli/format.hpp"
#include "tools/io/stopwatch.hpp"
#include "tools/puzzles/attempt.hpp"
#include "tools/puzzles/puzzle.hpp"
#include "tools/review/pasted_game.hpp"
#include "tools/review/review.hpp"
#include "tools/web/api.hpp"
#include "tools/web/scene.hpp"

namespace ringside::web {
namespace {

constexpr int kMaxLines = 10;
constexpr double kAnalysisSeconds = 5;
constexpr double kSolveSeconds = 20;
constexpr double kProbeShare = 0.1;

/// After this long, an analysis makes way for a search that is waiting.
constexpr double kFairShareSeconds = 1;

// In the order of `Attempt::Outcome`.
constexpr std::array<std::string_view, 4> kOutcomes = {"solved", "correct", "wrong", "unknown"};

Limits yielding(const JobControl& job, double seconds) {
  return {.seconds = seconds, .cancelled = [&job, watch = Stopwatch()] {
            return job.cancelled() || (watch.seconds() > kFairShareSeconds && job.others_wait());
          }};
}

io::Json show_scene(const Call& call) { return scene_json(call.body.state()); }

io::Json show_record(const Call& call) { return record_json(GameRecord::of(call.body.state())); }

io::Json read_game(const Call& call) {
  const GameRecord record = read_pasted_game(call.body.required_text("text"));
  check_length(record.moves.size());
  return scene_json(record.replay(), record.ending);
}

io::Json list_bounces(const Call& call) {
  return bounces_json(call.body.unfinished_state(), call.body.texts("stops"));
}

io::Json report_json(const GameState& state, const SearchReport& report) {
  io::Json lines = io::Json::array();
  for (const Line& line : report.lines) {
    io::Json& json = lines.emplace_back(move_json(state, line.moves.front()));
    json["score"] = cli::score_json(line.score);
    json["pv"] = line.moves;
  }
  return {{"lines", lines}, {"depth", report.depth}, {"nodes", report.nodes}, {"seconds", report.seconds}};
}

/// Puts a proved win first, unless the report has found one for itself.
SearchReport with_win(SearchReport report, const std::optional<Line>& win) {
  if (!win || report.score().is_win()) return report;
  const std::size_t wanted = report.lines.size();
  std::erase_if(report.lines, [&](const Line& line) { return line.moves.front() == win->moves.front(); });
  report.lines.insert(report.lines.begin(), *win);
  report.lines.resize(wanted);
  return report;
}

/// Only a search for one line looks for long forced wins, so a short one comes before a search for several.
SearchReport search_lines(Searcher& searcher, const GameState& state, SearchRequest request) {
  std::optional<Line> win;
  const auto show = request.on_progress;
  if (request.lines > 1 && !state.in_setup()) {
    Limits brief = request.limits;
    brief.seconds = kProbeShare * *request.limits.seconds;
    *request.limits.seconds -= *brief.seconds;
    const SearchReport probe = searcher.search(state, {.limits = brief, .on_progress = show});
    if (probe.score().is_win()) win = probe.lines.front();
    show(probe);
  }
  request.on_progress = [&](const SearchReport& report) { show(with_win(report, win)); };
  return with_win(searcher.search(state, request), win);
}

io::Json analyse(const Call& call) {
  const Settings& settings = call.site.settings;
  const GameState state = call.body.unfinished_state();
  const double seconds = call.body.seconds(kAnalysisSeconds, settings.max_seconds);
  const auto lines = static_cast<int>(call.body.integer("lines", 1, kMaxLines).value_or(1));
  return call.site.jobs.start([=, &settings](const JobControl& job) {
    const auto show = [&](const SearchReport& report) { job.report(report_json(state, report)); };
    const auto searcher = make_searcher(state.game(), settings.search(state.game()));
    searcher->new_game(settings.next_seed());
    const SearchRequest request{.limits = yielding(job, seconds), .lines = lines, .on_progress = show};
    return report_json(state, search_lines(*searcher, state, request));
  });
}

/// As an analysis, with one line if there is a proof and none otherwise.
io::Json solution_json(const GameState& state, const Solution& solution) {
  SearchReport report{{}, solution.plies.value_or(0), solution.nodes, solution.seconds};
  if (solution.plies && !solution.pv.empty()) {
    const bool wins = solution.verdict == Verdict::win;
    report.lines.push_back({wins ? Score::win_in(report.depth) : Score::loss_in(report.depth), solution.pv});
  }
  io::Json json = report_json(state, report);
  json["no_result_within"] = solution.no_result_within;
  return json;
}

io::Json solve(const Call& call) {
  const Settings& settings = call.site.settings;
  const GameState state = call.body.unfinished_state();
  if (state.in_setup()) throw InputError("a position can be solved once both sides have set up");
  const double seconds = call.body.seconds(kSolveSeconds, settings.max_seconds);
  return call.site.jobs.start([=, &settings](const JobControl& job) {
    const auto show = [&](const Solution& known) { job.report(solution_json(state, known)); };
    const auto solver =
        make_solver(state.game(), {settings.threads, settings.hash_mib, built_in_network(state.game())});
    return solution_json(state,
                         solver->solve(state, {.limits = yielding(job, seconds), .on_progress = show}));
  });
}

/// The review of the command line, with the squares of each best move.
io::Json drawn_review_json(const GameReview& review, GameState state) {
  io::Json json = review_json(review);
  while (state.plies() > 0) {
    state.undo();
    if (state.plies() >= review.moves.size()) continue;
    json["moves"][state.plies()]["better"] = move_json(state, review.moves[state.plies()].best.moves.front());
  }
  return json;
}

io::Json review(const Call& call) {
  const Settings& settings = call.site.settings;
  const GameState state = call.body.state();
  // Half the allowance is planned for, since a move may need a second look.
  const double share = settings.max_seconds / 2 / static_cast<double>(state.plies() + 1);
  const double seconds = call.body.seconds(kDefaultReviewSeconds, share);
  return call.site.jobs.start([=, &settings](const JobControl& job) {
    const Stopwatch watch;
    const auto stop = [&] { return job.cancelled() || watch.seconds() > settings.max_seconds; };
    const auto show = [&](std::size_t done, std::size_t total) {
      job.report({{"done", done}, {"total", total}});
    };
    const ReviewRequest request{
        settings.search(state.game()), {.seconds = seconds, .cancelled = stop}, settings.next_seed(), show};
    return drawn_review_json(review_game(GameRecord::of(state), request), state);
  });
}

io::Json list_puzzles(const Call& call) {
  io::Json puzzles = io::Json::array();
  for (const Puzzle& puzzle : built_in_puzzles(parse_game_name(call.name))) {
    puzzles.push_back(puzzle_json(puzzle));
  }
  return {{"puzzles", puzzles}};
}

io::Json try_puzzle_move(const Call& call) {
  const GameState state = call.body.unfinished_state();
  const std::string move = GameState(state).play(call.body.required_text("move"));
  const auto plies = static_cast<int>(call.body.required_integer("plies", 1, kMaxDepth));
  return call.site.jobs.start([=, seconds = call.site.settings.max_seconds](const JobControl& job) {
    const Attempt attempt =
        judge_attempt(state, move, plies, {.seconds = seconds, .cancelled = job.cancelled});
    return io::Json{{"outcome", kOutcomes[static_cast<int>(attempt.outcome)]},
                    {"move", attempt.move},
                    {"defence", attempt.defence ? io::Json(*attempt.defence) : io::Json()},
                    {"plies_left", attempt.plies_left}};
  });
}

io::Json solve_puzzle(const Call& call) {
  const GameState state = call.body.unfinished_state();
  const auto plies = static_cast<int>(call.body.required_integer("plies", 1, kMaxDepth));
  return call.site.jobs.start([=, seconds = call.site.settings.max_seconds](const JobControl& job) {
    const auto move = puzzle_hint(state, plies, {.seconds = seconds, .cancelled = job.cancelled});
    return move ? move_json(state, *move) : io::Json();
  });
}

}  // namespace

std::vector<Route> study_routes() {
  return {{"POST", "scene", show_scene},        {"POST", "record", show_record},
          {"POST", "read", read_game},          {"POST", "solve", solve},
          {"POST", "bounces", list_bounces},    {"POST", "analysis", analyse},
          {"POST", "review", review},           {"GET", "puzzles/*", list_puzzles},
          {"POST", "attempt", try_puzzle_move}, {"POST", "solution", solve_puzzle}};
}

}  // namespace ringside::web
