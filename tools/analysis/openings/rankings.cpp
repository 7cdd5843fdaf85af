#include "tools/analysis/openings/rankings.hpp"

#include <fmt/core.h>

#include "engine/games.hpp"
#include "engine/gyges/notation.hpp"
#include "engine/gyges/setups.hpp"
#include "search/library/searcher.hpp"
#include "search/network/network.hpp"
#include "search/theory/book_choices.hpp"
#include "search/theory/traps.hpp"
#include "search/theory/worker_pool.hpp"
#include "tools/support/numbers.hpp"
#include "tools/support/stopwatch.hpp"
#include "tools/system/files.hpp"

namespace ringside::theory {
namespace {

constexpr double kShareForFirstMoves = 0.2;
constexpr int kFirstMoves = 3;
constexpr std::size_t kTraps = 6;
constexpr std::uint64_t kNodesOfATest = 2048;  // a shorter search counts as a guess

std::size_t count_setups(const OpeningTable& table, bool (*holds)(const SetupFacts&)) {
  return std::ranges::count_if(table.setups, holds);
}

std::string games_note(const OpeningTable& table) {
  const std::size_t played = count_setups(table, [](const SetupFacts& row) { return row.games.games() > 0; });
  if (played == 0) return "No games were played, so every score that is not a proof is the network's guess.";
  const std::size_t finalists = count_setups(table, [](const SetupFacts& row) { return row.finalist != 0; });
  return fmt::format(
      "Games were played for {} of the {} distinct set-ups, at about {} a move, and more for {}. "
      "Other scores are proofs or the network's guesses.",
      played, count_text(table.setups.size()), count_text(table.effort.move_nodes, "node"),
      count_text(finalists, "finalist"));
}

std::string book_note(const OpeningTable& table, const Book& book) {
  const auto is_searched = [](const SetupFacts& row) {
    return row.book_nodes > 0 && !row.estimate.is_proved();
  };
  return fmt::format(
      "The book has {} under both rules, and gives a minimax value for {} distinct set-ups that are not "
      "proved. "
      "Averages, and the games of pairs, come from a table made by network {}.",
      count_text(book.nodes.size(), "position"), count_text(count_setups(table, is_searched)), table.network);
}

std::string survivors_note(const OpeningTable& table) {
  const std::size_t some = count_setups(table, [](const SetupFacts& row) { return row.survivor != kNoMove; });
  const std::size_t none = count_setups(table, [](const SetupFacts& row) { return row.forced_win != 0; });
  if (some == table.setups.size()) return "Proved: North can survive five plies against every set-up.";
  return fmt::format(
      "Proved: North can survive five plies against {} distinct set-ups and not against {}. "
      "For {} it is not known.",
      count_text(some), count_text(none), count_text(table.setups.size() - some - none));
}

std::string losses_note(const OpeningTable& table) {
  Census census;
  census.add(table);
  return fmt::format("Proved: {} of South's 83,160 set-ups lose by force.", count_text(census.refuted()));
}

std::string pairs_note(const OpeningTable& table) {
  std::size_t won = 0;
  std::size_t lost = 0;
  std::size_t all = 0;
  for (const Move south : gyges::all_setups(1)) {
    for (const PairFacts& pair : table.facts(south).pairs) {
      won += pair.best_known().is_win() ? 1 : 0;
      lost += pair.best_known().is_loss() ? 1 : 0;
      ++all;
    }
  }
  return fmt::format(
      "Of the {} pairs of set-ups, South is proved to win {} and North {}. The rest have no forced result "
      "within five plies, and none that {} of the solver could find.",
      count_text(all), count_text(won), count_text(lost), count_text(table.effort.proof_nodes, "node"));
}

TableSummary summarize_table(const Query& query) {
  const OpeningTable& table = query.table();
  const Book* book = book_of(query.search);
  std::vector notes = {book != nullptr ? book_note(table, *book)
                                       : fmt::format("The table was made by network {}. {}", table.network,
                                                     games_note(table))};
  if (query.variant.allow_null_moves) {
    notes.emplace_back(
        "It was made without null moves, so its proofs are left out and its scores are only a guide.");
  } else {
    notes.push_back(survivors_note(table));
    notes.push_back(table.rows == 1 ? pairs_note(table) : losses_note(table));
  }
  return {table.network, table.seed, table.effort, notes};
}

/// From 1. A set-up shares the rank of its mirror image if `mirrors_tie`.
std::size_t rank_at(const std::vector<Standing>& standings, std::size_t index, bool mirrors_tie) {
  return mirrors_tie && canonical(standings[index].move) != standings[index].move ? index : index + 1;
}

ReplyRanking::Progress step_progress(const Control& control, std::string_view step) {
  return [&control, step](double done) {
    const std::string_view unit = step == "solving" ? "per cent of the replies" : "per cent of the search";
    control.progress({unit, static_cast<std::uint64_t>(100 * std::min(done, 1.0)), 100, step});
  };
}

/// North's replies to one set-up, solved and ranked.
class RankedReplies {
 public:
  RankedReplies(Move south, const Query& query, const Limits& limits, const Control& control)
      : query_(query), south_(south), pool_(query.search, control.stop) {
    const Stopwatch watch;
    ReplyRanking ranking(south, query.variant, pool_);
    ranking.solve(query.max_plies, step_progress(control, "solving"));
    solve_seconds_ = watch.seconds();
    if (!query.variant.allow_null_moves) ranking.adopt(query.table().facts(south));
    ranking.search(limits, step_progress(control, "ranking"));
    replies_ = ranking.replies();
    rank();
  }

  const Standing& best() const { return standings_.front(); }

  NorthRanking ranking() const {
    NorthRanking ranking{
        query_.variant,   setup_name(south_), !pool_.cancelled(), network_id(query_.search.network.get()),
        query_.max_plies, solve_seconds_,     replies_.size()};
    for (const Reply& reply : replies_) {
      if (!reply.solved) {
        ++ranking.unsolved;
      } else if (reply.score.is_proved() && reply.score.plies() <= query_.max_plies) {
        ++(reply.score.is_win() ? ranking.won : ranking.lost)[reply.score.plies()];
      } else {
        ++ranking.open;
      }
    }
    for (std::size_t index = 0; index < query_.rows_of(replies_.size()); ++index)
      ranking.rows.push_back(row(index));
    return ranking;
  }

  std::vector<Row> worst_rows() const {
    std::vector<Row> rows;
    while (rows.size() < query_.rows_of(replies_.size()))
      rows.push_back(row(replies_.size() - 1 - rows.size()));
    return rows;
  }

  std::vector<TrapLine> traps() {
    std::vector<TrapLine> lines;
    for (const Trap& trap : common_traps(replies_, kTraps)) {
      const Reply& reply = trap.example;
      pool_.for_each(1, [&](std::size_t, SetupEvaluator& evaluator) {
        lines.push_back({setup_name(reply.setup), trap.count, reply.score.plies(),
                         winning_line(start(reply.setup), reply, evaluator)});
      });
    }
    return lines;
  }

  std::vector<Line> first_moves(Move reply, const Limits& limits) const {
    if (pool_.cancelled()) return {};
    SearchSettings settings = query_.search;
    settings.hash_mib = std::max<std::size_t>(settings.hash_mib / 4, 1);  // the pool still holds its own
    return make_searcher(Gyges::kName, settings)
        ->search(game_from(start(reply)), {.limits = limits, .lines = kFirstMoves})
        .lines;
  }

 private:
  Position start(Move reply) const { return after_setups(south_, reply, query_.variant); }

  Row row(std::size_t index) const {
    const Standing& standing = standings_[index];
    const Position position = start(standing.move);
    const Move answer =
        standing.answer != kNoMove ? standing.answer : likeliest_move(position, query_.search.network.get());
    return {rank_at(standings_, index, is_symmetric(south_)), Gyges::kSideNames[1], setup_name(standing.move),
            Gyges::move_text(position, answer), standing};
  }

  /// The reply that the table measured keeps its games.
  void rank() {
    const OpeningTable& table = query_.table();
    const Standing measured = Scale(table, query_.variant.allow_null_moves).standing(table.facts(south_));
    const Move image = mirror_if(is_symmetric(south_), measured.answer);
    for (const Reply& reply : replies_) {
      Standing& standing = standings_.emplace_back(
          Standing{reply.setup, reply.first_move, reply.score.expected(), reply.score});
      standing.nodes = reply.nodes >= kNodesOfATest ? reply.nodes : 0;
      if (measured.basis() != Basis::games || reply.score.is_proved()) continue;
      if (reply.setup != measured.answer && reply.setup != image) continue;
      standing.score = 1 - measured.score;
      standing.games = measured.games.reversed();
      standing.nodes = 0;
    }
    const Book* book = book_of(query_.search);
    if (book != nullptr) adopt(*book);
    sort_standings(standings_);
    // Of replies that score the same, the one that South's ranking names comes first.
    std::stable_partition(
        standings_.begin(), standings_.end(), [&, best = standings_.front().score](const Standing& standing) {
          return standing.score == best && (standing.move == measured.answer || standing.move == image);
        });
  }

  /// Only a proof changes what the book says.
  void adopt(const Book& book) {
    const Position north = after_setup(south_, query_.variant);
    const std::vector<BookMove> choices = book_choices(book, north, Mirrors::apart);
    const double bound = bound_for_others(book_choices(book, north)).expected();
    for (Standing& standing : standings_) {
      if (standing.known.is_proved()) continue;
      standing.score = std::min(standing.score, bound);
      const auto choice = std::ranges::find(choices, standing.move, &BookMove::move);
      if (choice == choices.end()) continue;
      const BookLine line = book.line(north, *choice);
      standing = {choice->move,
                  line.moves.size() > 1 ? line.moves[1] : standing.answer,
                  choice->value.expected(),
                  choice->value.further(-1),
                  {},
                  line.nodes};
    }
  }

  const Query& query_;
  Move south_;
  WorkerPool pool_;
  double solve_seconds_ = 0;
  std::vector<Reply> replies_;
  std::vector<Standing> standings_;
};

/// The mirror image of a line from a symmetric position.
std::vector<std::string> mirrored_line(const GameState& state, const std::vector<std::string>& line) {
  return with_history(state, [&]<Game G>(const History<G>& history) {
    std::vector<std::string> images;
    auto position = history.position();
    for (const std::string& text : line) {
      const auto move = G::parse_move(position, text);
      images.push_back(G::move_text(G::mirror(position), G::mirror(move)));
      position = G::play(position, move);
    }
    return images;
  });
}

/// One of each pair of mirror images, or nothing unless the game begins in a symmetric position.
std::vector<std::string> distinct_first_moves(const GameState& state) {
  return with_history(state, [&]<Game G>(const History<G>& history) {
    std::vector<std::string> moves;
    if (state.plies() > 0 || G::mirror(history.position()) != history.position()) return moves;
    for (const auto move : G::legal_moves(history.position())) {
      if (move.code <= G::mirror(move).code) moves.push_back(G::move_text(history.position(), move));
    }
    return moves;
  });
}

}  // namespace

void Query::load_theory(const std::optional<std::string>& path) {
  const int rows = variant.setup_rows;
  theory = {built_in_table(rows), built_in_census()};
  const auto read = [&](std::string_view bytes) {
    if (begins_book(bytes)) throw InputError("this is an opening book, which --opening-book reads");
    if (begins_census(bytes)) {
      theory = {built_in_table(2), built_in_census()};
      theory.census.add(read_census(bytes));
    } else {
      theory.table = read_table(bytes);
      search.use_book = false;
    }
    if (!theory.table.is_whole()) throw InputError("this is one part of a study, not a whole table");
    if (theory.table.rows != rows)
      throw InputError(fmt::format("this table is for --setup-rows {}", theory.table.rows));
    theory.census.correct(theory.table);
  };
  if (path) parse_file(*path, kMaxTableBytes, read);
  if (const Book* book = book_of(search)) correct_by_book(theory.table, *book);
}

SouthRanking rank_setups(const Query& query, std::optional<Move> only) {
  const std::vector<Standing> standings = south_standings(query.table(), query.variant.allow_null_moves);
  SouthRanking ranking{query.variant, summarize_table(query), standings.size()};
  for (std::size_t index = 0; index < standings.size(); ++index) {
    const Standing& standing = standings[index];
    if (only ? standing.move != *only : index >= query.rows_of(standings.size())) continue;
    SetupFacts facts = query.table().facts(standing.move);
    if (query.variant.allow_null_moves) facts.survivor = kNoMove;
    ranking.rows.push_back({rank_at(standings, index, true), Gyges::kSideNames[0], setup_name(standing.move),
                            setup_name(standing.answer), standing, std::move(facts)});
    if (query.variant == Variant{} && !standing.known.is_proved())
      ranking.rows.back().withstood = query.census().at(standing.move).nodes;
  }
  return ranking;
}

PairTable list_pairs(const Query& query) {
  PairTable table{query.variant, summarize_table(query)};
  for (const Move south : gyges::all_setups(1)) {
    std::map<std::string, PairFacts> by_name;
    for (const PairFacts& pair : query.table().facts(south).pairs) by_name[setup_name(pair.reply)] = pair;
    for (const auto& [name, pair] : by_name) table.rows.emplace_back(south, pair);
  }
  return table;
}

NorthRanking rank_replies(std::string_view setup, const Query& query, const Control& control) {
  return RankedReplies(gyges::parse_setup(setup, query.variant.setup_rows), query, query.limits, control)
      .ranking();
}

SetupReport report_on_setup(std::string_view setup, const Query& query, const Control& control) {
  const Move south = gyges::parse_setup(setup, query.variant.setup_rows);
  RankedReplies replies(south, query, share_of(query.limits, 1 - kShareForFirstMoves), control);
  SetupReport report{rank_setups(query, south)};
  report.traps = replies.traps();

  // A proof can overturn the set-up's row: a reply wins by force, or the book's choice loses.
  Row& row = report.rows.front();
  const Standing& best = replies.best();
  const bool overturned = row.standing.basis() == Basis::search && !best.known.is_loss() &&
                          !same_choice(after_setup(south, query.variant), best.move, row.standing.answer);
  if (overturned || (best.known.is_win() && !row.standing.known.is_loss())) {
    row.standing = {south, best.move, 1 - best.score, -best.known, {}, best.nodes};
    row.best_reply = setup_name(best.move);
    if (best.known.is_win()) row.withstood.reset();
  }
  Limits limits = share_of(query.limits, kShareForFirstMoves);
  limits.cancelled = control.stop;
  report.first_moves = replies.first_moves(row.standing.answer, limits);
  report.replies = replies.ranking();
  report.worst_replies = replies.worst_rows();
  return report;
}

MoveRanking rank_first_moves(const GameState& state, const Query& query, const Control& control) {
  SearchRequest request{.limits = query.limits, .only_moves = distinct_first_moves(state)};
  const bool symmetric = !request.only_moves.empty();
  request.limits.cancelled = control.stop;
  request.lines = static_cast<int>(symmetric ? request.only_moves.size() : state.legal_moves().size());
  request.on_progress = [&](const SearchReport& report) {
    if (query.limits.seconds) step_progress(control, "ranking")(report.seconds / *query.limits.seconds);
  };
  const SearchReport report = make_searcher(state.game(), query.search)->search(state, request);

  MoveRanking ranking{state, !control.stop(), network_id(query.search.network.get()), report.depth};
  for (const Line& line : report.lines) {
    std::vector<std::vector<std::string>> pvs = {line.moves};
    if (symmetric) pvs.push_back(mirrored_line(state, line.moves));
    if (pvs.back().front() == line.moves.front()) pvs.resize(1);
    const std::size_t rank = ranking.rows.size() + 1;
    const Standing standing{.score = line.score.expected(), .known = line.score, .nodes = report.nodes};
    for (const auto& pv : pvs)
      ranking.rows.push_back(
          {rank, state.side_name(state.side_to_move()), pv[0], pv.size() > 1 ? pv[1] : "", standing, {}, pv});
  }
  ranking.total = ranking.rows.size();
  ranking.rows.resize(query.rows_of(ranking.total));
  return ranking;
}

}  // namespace ringside::theory
