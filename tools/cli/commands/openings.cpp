#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/gyges/notation.hpp"
#include "search/network/network.hpp"
#include "search/theory/trial.hpp"
#include "tools/analysis/openings/balanced_positions.hpp"
#include "tools/analysis/openings/census_job.hpp"
#include "tools/analysis/openings/rankings_json.hpp"
#include "tools/analysis/openings/rankings_report.hpp"
#include "tools/analysis/openings/setup_proof.hpp"
#include "tools/analysis/openings/study.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/system/files.hpp"

namespace ringside {
namespace theory {
namespace {

constexpr std::int64_t kMostGames = 1'000'000;
constexpr std::int64_t kMostNodes = 1'000'000'000;
constexpr std::uint32_t kCheckGames = 1000;
constexpr std::uint32_t kBookPositions = 100;
constexpr std::uint32_t kCensusNodes = 1'024'000;
constexpr double kProofSeconds = 60;
constexpr std::uint64_t kBookNodes = 20'000;

/// Refuses flags that would otherwise be ignored without a word.
void check_combination(const Arguments& arguments) {
  const auto needs = [&](const Cells& flags, const std::string& mode) {
    for (const std::string& flag : flags) {
      if (arguments.has(flag) && !arguments.has(mode))
        throw InputError(fmt::format("--{} needs --{}", flag, mode));
    }
  };
  const auto excludes = [&](const std::string& mode, const Cells& flags) {
    for (const std::string& flag : flags) {
      if (arguments.has(flag) && arguments.has(mode))
        throw InputError(fmt::format("--{} and --{} do not go together", mode, flag));
    }
  };
  if (!arguments.has("census")) needs({"out", "shard", "resume"}, "study");
  needs({"budget", "proof-nodes", "stage"}, "study");
  needs({"proof"}, "setup");
  excludes("proof", {"top", "max-plies", "depth"});
  excludes("census", {"study", "check", "book", "depth", "allow-null-moves"});
  needs({"count"}, "book");
  needs({"games"}, "check");
  excludes("study", {"check", "book", "depth", "allow-null-moves"});
  excludes("check", {"book", "depth", "time"});
  for (const std::string mode : {"study", "census", "check", "book"})
    excludes(mode, {"setup", "pairs", "top", "max-plies", "table", "csv", "html"});
  for (const std::string mode : {"study", "census", "check", "pairs", "setup"})
    excludes(mode, {"against", "position", "moves"});
  excludes("pairs", {"setup", "top", "max-plies"});
  excludes("against", {"position", "moves"});
}

GameState read_start(const Arguments& arguments) {
  GameState start = read_state(arguments);
  if (start.ending()) throw InputError("the game is over in this position");
  for (const std::string flag :
       {"against", "setup", "pairs", "table", "max-plies", "study", "census", "check"}) {
    if (arguments.has(flag) && start.game() != Gyges::kName)
      throw InputError(fmt::format("--{} is about set-ups, which only Gygès has", flag));
  }
  if (arguments.has("pairs") && start.variant() != Variant{.setup_rows = 1})
    throw InputError("--pairs needs --setup-rows 1, without null moves: no other rule has a table of pairs");
  if (const auto setup = arguments.text("against"))
    start.play(setup_name(gyges::parse_setup(*setup, start.variant().setup_rows)));
  return start;
}

std::uint32_t read_amount(const Arguments& arguments, const std::string& flag, std::int64_t most,
                          std::uint32_t usual) {
  return static_cast<std::uint32_t>(arguments.integer(flag, 1, most).value_or(usual));
}

void study(const Arguments& arguments, int rows) {
  Cells stages = {"survivors", "screen", "games", "finals"};
  if (rows == 1) stages.insert(stages.begin() + 1, "proofs");
  const StudyOutcome outcome =
      run_study({.folder = arguments.text("out").value_or("study"),
                 .rows = rows,
                 .effort = {read_amount(arguments, "budget", kMostGames, Effort{}.games),
                            read_amount(arguments, "nodes", kMostNodes, Effort{}.move_nodes),
                            read_amount(arguments, "proof-nodes", kMostNodes, Effort{}.proof_nodes)},
                 .seed = given_seed(arguments),
                 .stage = arguments.choice("stage", stages),
                 .seconds = read_limits(arguments, std::nullopt).seconds,
                 .shard = read_shard(arguments),
                 .search = read_search_settings(arguments, Gyges::kName),
                 .force = arguments.has("force")},
                terminal_control());

  Json json = {{"complete", outcome.complete}, {"table", outcome.table}, {"seed", outcome.seed}};
  TextTable table{{"Stage", "Set-ups done", "Processor time in this run"}};
  for (const auto& [name, done, total, seconds] : outcome.stages) {
    json["stages"].push_back({{"name", name}, {"done", done}, {"total", total}, {"seconds", seconds}});
    table.rows.push_back({name, count_text(done) + " of " + count_text(total), duration_text(seconds)});
  }
  if (arguments.has("json")) return print_json(json);
  print_line(as_text(table));
  if (outcome.table) print_line("Wrote " + printable(*outcome.table) + '.');
  if (!outcome.complete)
    print_line("The study is not complete. Run it again to go on, after any other shards have ended.");
}

void census(const Arguments& arguments, int rows) {
  if (rows != 2) throw InputError("--census is of the two-row rule; --study solves the home-row pairs");
  const CensusSettings settings{arguments.text("out").value_or("census"),
                                read_amount(arguments, "nodes", kMostNodes, kCensusNodes),
                                read_seed(arguments),
                                read_limits(arguments, std::nullopt).seconds,
                                read_shard(arguments),
                                read_search_settings(arguments, Gyges::kName)};
  const auto [file, before, refuted, withstood] = run_census(settings, terminal_control());
  const bool complete = withstood >= settings.nodes;
  if (arguments.has("json")) {
    return print_json({{"complete", complete},
                       {"census", file},
                       {"refuted", refuted},
                       {"newly_refuted", refuted - before},
                       {"withstood", withstood},
                       {"seed", settings.seed}});
  }
  print_line(fmt::format("Proved lost: {} of South's 83,160 set-ups, {} of them in this run.",
                         count_text(refuted), count_text(refuted - before)));
  if (withstood > 0) print_line("Each of the others has withstood " + count_text(withstood, "node") + '.');
  print_line("Wrote " + printable(file) + '.');
  if (!complete) print_line("The census is not complete. Run it again to go on.");
}

void check(const Arguments& arguments, Variant variant) {
  const TrialSettings settings{variant, read_amount(arguments, "games", kMostGames, kCheckGames),
                               read_amount(arguments, "nodes", kMostNodes, Effort{}.move_nodes),
                               read_seed(arguments), read_search_settings(arguments, Gyges::kName)};
  const auto [south, north] = try_setups(settings, terminal_control());

  Json json = {{"setup_rows", variant.setup_rows},
               {"complete", (south + north).games() == settings.games},
               {"nodes", settings.move_nodes},
               {"seed", settings.seed},
               {"network", network_id(settings.search.network.get())}};
  TextTable table{{"Side", "Games", "Score", "95% interval"}};
  for (const auto& [name, games] : {std::pair("South", south), {"North", north}, {"Both", south + north}}) {
    json[lower_case(name)] = to_json(games);
    if (games.games() > 0)
      table.rows.push_back(
          {name, count_text(games.games()), share_text(games.score()), interval_text(games)});
  }
  if (arguments.has("json")) return print_json(json);
  print(fmt::format("The computer's set-ups against random ones that survive five plies\n\n{}\nSeed {}\n",
                    as_text(table), settings.seed));
}

void write_book(const Arguments& arguments, const GameState& start) {
  check_outputs(arguments, {{"book", no_content}});
  const std::string path = arguments.required_text("book");
  BookSettings settings{read_amount(arguments, "count", kMostGames, kBookPositions),
                        read_limits(arguments, std::nullopt), read_search_settings(arguments, start.game()),
                        read_seed(arguments)};
  if (!settings.limits.any()) settings.limits.nodes = kBookNodes;

  const Control control = terminal_control();
  const std::vector<std::string> positions = balanced_positions(start, settings, control);
  if (positions.empty()) throw std::runtime_error("no balanced position was found, so no book was written");
  write_file(path,
             fmt::format("# Balanced positions by network {}, seed {}\n{}\n",
                         network_id(settings.search.network.get()), settings.seed, join(positions, "\n")));
  if (positions.size() < settings.count && !control.stop()) warn("no more balanced positions turned up");
  if (arguments.has("json"))
    return print_json({{"book", path}, {"count", positions.size()}, {"seed", settings.seed}});
  print(fmt::format("Wrote {} to {}.\n", count_text(positions.size(), "position"), printable(path)));
}

void rank(const Arguments& arguments, const GameState& start) {
  const bool has_setups = start.game() == Gyges::kName;
  if (has_setups && !start.in_setup())
    throw InputError("both sides have set up in this position; 'ringside analyse' ranks its moves");
  Query query{
      .variant = start.variant(),
      .limits = read_limits(arguments, arguments.has("proof") ? kProofSeconds : kDefaultRankingSeconds),
      .search = read_search_settings(arguments, start.game())};
  query.top = arguments.integer("top", 0, kMostNodes).value_or(query.top);
  query.max_plies = static_cast<int>(arguments.integer("max-plies", 1, kMaxDepth).value_or(query.max_plies));
  if (has_setups) query.load_theory(arguments.text("table"));
  check_outputs(arguments,
                {{"csv", begins_ranking_csv}, {"html", begins_html_report}, {"proof", begins_proof_file}});

  const auto show = [&](const auto& answer) {
    if (const auto path = arguments.text("csv")) write_file(*path, to_csv(answer.rows));
    if (const auto path = arguments.text("html")) {
      Report report = to_report(answer);
      if (has_setups) add_maps(report, query);
      write_file(*path, as_html(report));
    }
    arguments.has("json") ? print_json(to_json(answer)) : print(as_text(to_report(answer)));
  };
  if (!has_setups) return show(rank_first_moves(start, query, terminal_control()));
  if (arguments.has("pairs")) return show(list_pairs(query));
  if (const auto path = arguments.text("proof")) {
    const auto [ranking, file] =
        prove_setup_lost(arguments.required_text("setup"), query, terminal_control());
    write_file(*path, proof_file_text(file.state, file.proof));
    show(ranking);
    return note(fmt::format("Wrote a proof of {} to {}", count_text(file.proof.nodes.size(), "node"),
                            printable(*path)));
  }
  if (const auto setup = arguments.text("setup"))
    return show(report_on_setup(*setup, query, terminal_control()));
  if (start.side_to_move() == Side::first) return show(rank_setups(query));
  const Move south = Move::setup(start.history<Gyges>().position().south_view());
  show(rank_replies(setup_name(south), query, terminal_control()));
}

int run_openings(const Arguments& arguments) {
  check_combination(arguments);
  given_seed(arguments);
  const GameState start = read_start(arguments);
  if (arguments.has("study")) {
    study(arguments, start.variant().setup_rows);
  } else if (arguments.has("census")) {
    census(arguments, start.variant().setup_rows);
  } else if (arguments.has("check")) {
    check(arguments, start.variant());
  } else if (arguments.has("book")) {
    write_book(arguments, start);
  } else {
    rank(arguments, start);
  }
  return kSuccess;
}

}  // namespace
}  // namespace theory

Command openings_command() {
  const Flags ranking_flags = {
      {"against", "SETUP", "Rank North's replies to this set-up"},
      {"setup", "SETUP", "Report on this set-up: its rank, replies, traps and first moves"},
      {"proof", "FILE", "With --setup: write the proof that it loses, for 'ringside verify'"},
      {"top", "N", "List the best N, or all for 0 (default: 10)"},
      {"max-plies", "N", "Solve every reply exactly to N plies (default: 3)"},
      {"pairs", "", "List the 90 × 90 pairs of --setup-rows 1"},
      {"table", "FILE", "Use a study's table in place of the book, or add a census"},
      {"csv", "FILE", "Also write the rows as CSV"},
      {"html", "FILE", "Also write a report with boards and maps as one HTML file"}};
  const Flags job_flags = {
      {"book", "FILE", "Write balanced starting positions for a match's --book"},
      {"count", "N", "With --book: how many (default: 100)"},
      {"check", "", "Play the computer's set-ups against random ones that survive five plies"},
      {"games", "N", "With --check: how many (default: 1000)"},
      {"study", "", "Compute the table of one set-up rule afresh"},
      {"census", "", "Refute more of South's two-row set-ups with the solver"},
      {"out", "FOLDER", "With --study or --census: where its files go (default: study or census)"},
      {"budget", "N", "With --study: games for each set-up that is played (default: 256)"},
      {"proof-nodes", "N", "With --study: nodes to solve a home-row pair (default: 100000)"},
      {"stage", "survivors|proofs|screen|games|finals", "With --study: work on this stage alone"},
      {"resume", "", "With --study or --census: go on with the folder, as they always do"},
      {"force", "", "Replace a book, or a file that is not an earlier output of the same kind"}};
  return {
      .name = "openings",
      .summary = "Rank Gygès set-ups and the replies to them, or Rushi first moves",
      .flags = ranking_flags + position_flags() + limit_flags("5 s") + search_flags() + opening_book_flag() +
               json_flag() + job_flags + shard_flag("a study or census"),
      .details =
          "South's set-ups come at once from the built-in book and census. Replies are solved live, and "
          "--time or "
          "--nodes is then the budget for ranking those that are left. A score is the expected result for "
          "the side that places the set-up, and its basis is a proof, a search, games or the network. With "
          "--study and "
          "--check, --nodes is for one move of a game (default: 1000), and --time ends a study early. "
          "With --census, --nodes is for the last attempt on a set-up (default: 1024000).",
      .examples = {"ringside openings --top 20 --html setups.html",
                   "ringside openings --against 000000/321123 --time 1",
                   "ringside openings --setup-rows 1 --setup 321123 --time 1",
                   "ringside openings --game rushi --time 1", "ringside openings --book book.txt --count 20"},
      .run = theory::run_openings};
}

}  // namespace ringside
