#include "tools/match/live_view.hpp"

#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/cli/output.hpp"
#include "tools/standings/formats.hpp"
#include "tools/standings/match_statistics.hpp"

namespace ringside {
namespace {

/// Ratings take longer to work out than the fastest games take to play.
constexpr double kRedrawSeconds = 0.1;

/// The gist of a match, for logs, which get no table.
std::string remark(const Standings& standings) {
  if (!standings.match) return "";
  const Match& match = *standings.match;
  const MatchStatistics statistics = match_statistics(match.pairs);
  std::string text = "score " + percent_text(statistics.score);
  if (statistics.elo) text += ", Elo " + elo_text(statistics.elo, statistics.elo_error);
  if (match.sprt) text += fmt::format(", LLR {:.2f}", match.sprt->llr(match.pairs));
  return text;
}

}  // namespace

LiveView::LiveView(const RunPlan& plan, const RunFile& file)
    : plan_(plan), file_(file), progress_("games", plan.schedule().size(), file.games()) {}

void LiveView::show(const GameRecord& record) {
  if (!record.detail.empty()) {
    cli::warn(printable(fmt::format("game {}, {} against {}: {}: {}", record.id, record.first, record.second,
                                    reason_text(record.ending->reason), record.detail)));
  }
  if (file_.tally().repeats() > 0 && !std::exchange(warned_of_repeats_, true)) {
    cli::warn("games are repeating move for move; more openings would tell more");
  }
  if (since_drawn_.seconds() >= kRedrawSeconds) draw();
}

void LiveView::draw() {
  const Standings standings = file_.tally().standings(plan_.sprt);
  if (cli::errors_are_terminal()) {
    progress_.update(file_.games(), "", scoreboard_text(standings));
  } else {
    progress_.update(file_.games(), remark(standings));
  }
  since_drawn_ = {};
}

}  // namespace ringside
