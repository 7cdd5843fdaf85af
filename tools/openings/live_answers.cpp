// The answers of explorer.hpp that solve and search the replies to one set-up.

#include <map>
#include <nlohmann/json.hpp>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/notation.hpp"
#include "search/core/limits.hpp"
#include "search/library/searcher.hpp"
#include "search/theory/traps.hpp"
#include "tools/cli/format.hpp"
#include "tools/io/stopwatch.hpp"
#include "tools/openings/rows.hpp"
#include "tools/openings/table_answers.hpp"

namespace ringside::theory {
namespace {

constexpr double kShareForFirstMoves = 0.2;
constexpr int kFirstMoves = 3;
constexpr std::size_t kTraps = 6;

Limits share_of_query(const Query& query, double share) {
  Limits limits = query.limits;
  if (!limits.any()) limits.seconds = kDefaultSeconds;
  return share_of(limits, share);
}

io::Json counts_json(const std::map<int, std::size_t>& by_plies) {
  io::Json json = io::Json::array();
  for (const auto& [plies, count] : by_plies) json.push_back({{"plies", plies}, {"count", count}});
  return json;
}

/// North's replies to one set-up, solved and ranked.
class RankedReplies {
 public:
  RankedReplies(std::string_view setup, const Query& query, double share_for_ranking)
      : query_(query),
        south_(gyges::parse_setup(setup, query.variant.setup_rows)),
        facts_(table_of(query).facts(south_)),
        pool_(query.threads, query.network, query.hash_mib, query.limits.cancelled) {
    const Stopwatch watch;
    ReplyRanking ranking(south_, query.variant, pool_);
    ranking.solve(query.max_plies, progress("solving"));
    solve_seconds_ = watch.seconds();
    if (!query.variant.allow_null_moves) ranking.adopt(facts_.pairs);
    ranking.search(share_of_query(query, share_for_ranking), progress("ranking"));
    replies_ = ranking.replies();
    rank();
  }

  Move south() const { return south_; }
  std::size_t size() const { return standings_.size(); }

  io::Json row(std::size_t index) {
    const Standing& standing = standings_[index];
    const Position start = after_setups(south_, standing.move, query_.variant);
    const Move answer =
        standing.answer != kNoMove ? standing.answer : likeliest_move(start, query_.network.get());
    return row_json(rank_of(standings_, index, is_symmetric(south_)), gyges::setup_text(standing.move),
                    standing, Gyges::move_text(start, answer));
  }

  io::Json best_rows() {
    io::Json rows = io::Json::array();
    for (std::size_t index = 0; index < rows_wanted(query_.top, size()); ++index) rows.push_back(row(index));
    return rows;
  }

  io::Json worst_rows() {
    io::Json rows = io::Json::array();
    for (std::size_t index = 1; index <= rows_wanted(query_.top, size()); ++index)
      rows.push_back(row(size() - index));
    return rows;
  }

  io::Json traps() {
    io::Json json = io::Json::array();
    for (const Trap& trap : common_traps(replies_, kTraps)) {
      const Position start = after_setups(south_, trap.example.setup, query_.variant);
      pool_.for_each(1, [&](std::size_t, SetupEvaluator& evaluator) {
        const std::vector<std::string> line = winning_line(start, trap.example, evaluator);
        json.push_back({{"move", line.front()},
                        {"plies", trap.example.score.plies()},
                        {"count", trap.count},
                        {"reply", gyges::setup_text(trap.example.setup)},
                        {"line", line}});
      });
    }
    return json;
  }

  io::Json first_moves(Move reply) {
    io::Json json = io::Json::array();
    pool_.for_each(1, [&](std::size_t, SetupEvaluator& evaluator) {
      const SearchRequest request{.limits = share_of_query(query_, kShareForFirstMoves),
                                  .lines = kFirstMoves};
      for (const Line& line : evaluator.search(after_setups(south_, reply, query_.variant), request).lines)
        json.push_back(
            {{"move", line.moves.front()}, {"score", cli::score_json(line.score)}, {"pv", line.moves}});
    });
    return json;
  }

  /// A reply that wins by force settles the set-up's row, whatever the table made of it.
  void add_refutation(io::Json& row) const {
    const Standing& best = standings_.front();
    if (!best.known.is_win()) return;
    row.update(row_json(row["rank"], row["setup"], {.known = -best.known}, setup_json(best.move)));
  }

  /// To be called last, as it says whether anything was cancelled.
  void add_summary(io::Json& json) const {
    json["complete"] = !pool_.cancelled();
    json["network"] = network_id(query_.network.get());
    json["max_plies"] = query_.max_plies;
    json["solve_seconds"] = solve_seconds_;
    json["replies"] = replies_summary();
  }

 private:
  ReplyRanking::Progress progress(std::string_view step) const {
    return [this, step](double done) {
      if (query_.on_progress) query_.on_progress(step, done);
    };
  }

  /// The reply that the table measured keeps its games.
  void rank() {
    const Standing measured = Scale(table_of(query_), query_.variant.allow_null_moves).standing(facts_);
    const Move image = mirror_if(is_symmetric(south_), measured.answer);
    for (const Reply& reply : replies_) {
      Standing& standing = standings_.emplace_back(
          Standing{reply.setup, reply.first_move, reply.score.expected(), reply.score});
      if (measured.basis() != Basis::games || reply.score.is_proved()) continue;
      if (reply.setup != measured.answer && reply.setup != image) continue;
      standing.score = 1 - measured.score;
      standing.games = measured.games.reversed();
    }
    sort_standings(standings_);
  }

  io::Json replies_summary() const {
    std::map<int, std::size_t> lost;
    std::map<int, std::size_t> won;
    std::size_t open = 0;
    std::size_t unsolved = 0;
    for (const Reply& reply : replies_) {
      if (!reply.solved) {
        ++unsolved;
      } else if (reply.score.is_proved() && reply.score.plies() <= query_.max_plies) {
        ++(reply.score.is_win() ? won : lost)[reply.score.plies()];
      } else {
        ++open;
      }
    }
    return {{"lost", counts_json(lost)}, {"won", counts_json(won)}, {"open", open}, {"unsolved", unsolved}};
  }

  const Query& query_;
  Move south_;
  SetupFacts facts_;
  WorkerPool pool_;
  double solve_seconds_ = 0;
  std::vector<Reply> replies_;
  std::vector<Standing> standings_;
};

}  // namespace

io::Json replies_json(std::string_view setup, const Query& query) {
  RankedReplies replies(setup, query, 1);
  io::Json json = heading_json(query);
  json["against"] = gyges::setup_text(replies.south());
  replies.add_summary(json);
  json["total"] = replies.size();
  json["setups"] = replies.best_rows();
  return json;
}

io::Json setup_report_json(std::string_view setup, const Query& query) {
  RankedReplies replies(setup, query, 1 - kShareForFirstMoves);
  io::Json json = one_setup_json(replies.south(), query);
  replies.add_refutation(json["setups"][0]);
  const std::string best_reply = json["setups"][0]["best_reply"];
  json["best_replies"] = replies.best_rows();
  json["worst_replies"] = replies.worst_rows();
  json["traps"] = replies.traps();
  json["first_moves"] = replies.first_moves(gyges::parse_setup(best_reply, query.variant.setup_rows));
  replies.add_summary(json);
  return json;
}

}  // namespace ringside::theory
