#include "tools/analysis/review/review_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/present/board.hpp"
#include "tools/present/presenter.hpp"
#include "tools/present/words.hpp"
#include "tools/records/pasted_game.hpp"
#include "tools/records/scores.hpp"
#include "tools/records/study.hpp"
#include "tools/support/plot.hpp"

namespace ringside {
namespace {

std::string ending_sentence(const GameRecord& record, const GameState& state) {
  if (!record.ending) return "The game is unfinished.";
  const auto [result, reason] = *record.ending;
  if (record.detail == kAgreedDraw) return "Draw by agreement (1/2-1/2).";
  if (!record.detail.empty() && (reason == Reason::no_move || reason == Reason::max_plies)) {
    return fmt::format("The game ended {}: {}.", result_text(result), printable(record.detail));
  }
  return ending_text(state, *record.ending) + '.';
}

std::optional<Side> loser_of(const GameReview& review) {
  const std::optional<Ending>& ending = review.record.ending;
  if (!ending) return review.forced_win ? std::optional(other(review.forced_win->winner)) : std::nullopt;
  if (ending->result == Result::draw) return std::nullopt;
  return ending->result == Result::first_wins ? Side::second : Side::first;
}

Score score_for(Side side, const ReviewedMove& move) { return move.side == side ? move.score : -move.score; }

/// Of the loser's faults since it last stood well, after either side's move, the one that gave most away.
const ReviewedMove* turning_point(const GameReview& review, Side loser) {
  const auto cost = [](const ReviewedMove& move) {
    return move.best.score.expected() - move.score.expected();
  };
  const ReviewedMove* worst = nullptr;
  for (const ReviewedMove& move : review.moves) {
    if (score_for(loser, move) >= Score::draw()) {
      worst = nullptr;
    } else if (move.side == loser && is_fault(move.judgement) && (!worst || cost(move) >= cost(*worst))) {
      worst = &move;
    }
  }
  return worst;
}

/// "South", or "South (NAME)" if the player has a name.
std::string player_title(const GameReview& review, const GameState& state, Side side) {
  const std::string& name = review.record.players[static_cast<int>(side)].name;
  if (name.empty()) return std::string(state.side_name(side));
  return fmt::format("{} ({})", state.side_name(side), printable(name));
}

Style style_of(Judgement judgement) {
  if (judgement >= Judgement::blunder) return Style::red;
  if (is_fault(judgement)) return Style::yellow;
  return judgement == Judgement::best ? Style::green : Style::plain;
}

std::string marked_move(const ReviewedMove& move) {
  constexpr std::array<const char*, kJudgementNames.size()> kMarks = {"", "", "?!", "?", "??", "??"};
  return move.move + kMarks[static_cast<std::size_t>(move.judgement)];
}

std::string painted(Judgement judgement) { return paint(judgement_text(judgement), style_of(judgement)); }

TextTable moves_table(const GameReview& review, const GameState& state) {
  TextTable table{{"No.", "Side", "Move", "Score", "Judgement", "Best", ""}};
  for (const ReviewedMove& move : review.moves) {
    Cells& row =
        table.rows.emplace_back(Cells{std::to_string(move.number), std::string(state.side_name(move.side)),
                                      marked_move(move), score_text(move.score), painted(move.judgement)});
    if (move.judgement != Judgement::best)
      row.insert(row.end(), {move.best.moves.front(), score_text(move.best.score)});
  }
  return table;
}

TextTable judgements_table(const GameReview& review, const GameState& state) {
  TextTable table{{"Player"}};
  table.headings.insert(table.headings.end(), kJudgementNames.begin(), kJudgementNames.end());
  for (const Side side : {Side::first, Side::second}) {
    Cells& row = table.rows.emplace_back(Cells{player_title(review, state, side)});
    for (const std::string_view name : kJudgementNames) {
      row.push_back(std::to_string(std::ranges::count_if(review.moves, [&](const ReviewedMove& move) {
        return move.side == side && judgement_text(move.judgement) == name;
      })));
    }
  }
  return table;
}

Figure score_plot(const GameReview& review, const GameState& state) {
  std::vector<PlotPoint> points;
  points.reserve(review.moves.size());
  for (const ReviewedMove& move : review.moves) {
    points.push_back(
        {.x = static_cast<double>(move.number),
         .value = 100 * score_for(Side::first, move).expected(),
         .label = fmt::format("{}. {}: {} for {}, {}", move.number, move.move, score_text(move.score),
                              state.side_name(move.side), judgement_text(move.judgement)),
         .link = fmt::format("move-{}", move.number),
         .style = is_fault(move.judgement) ? style_of(move.judgement) : Style::plain});
  }
  return curve_plot(
      fmt::format("{}'s expected result after each move, in percent", state.side_name(Side::first)), points,
      {0, 50, 100}, FigureSize::full);
}

/// Plays the move. It is drawn on the board before it, but a set-up is shown in place.
Figure move_figure(const ReviewedMove& move, GameState& state) {
  const bool fault = is_fault(move.judgement);
  Figure figure{.caption = fmt::format("{}. {}", move.number, marked_move(move)),
                .css = board_svg_style(),
                .notes = {fmt::format("{} · {} for {}", painted(move.judgement), score_text(move.score),
                                      state.side_name(move.side))},
                .id = fmt::format("move-{}", move.number),
                .style = fault ? style_of(move.judgement) : Style::plain};
  std::vector<DrawnMove> drawn = {{move.move}};
  if (fault) drawn.push_back({move.best.moves.front(), true});
  if (!state.in_setup()) figure.html = board_svg(state, drawn);
  state.play(move.move);
  if (figure.html.empty()) figure.html = board_svg(state);

  const auto add_sequel = [&](std::string_view label, const std::vector<std::string>& line) {
    if (!fault || line.size() < 2) return;
    figure.notes.push_back(
        paint(fmt::format("{} {}", label, join({line.begin() + 1, line.end()}, " ")), Style::dim));
  };
  add_sequel("It allows", move.sequel);
  if (move.judgement != Judgement::best) {
    figure.notes.push_back(
        fmt::format("Best was {}: {}", move.best.moves.front(), score_text(move.best.score)));
  }
  add_sequel("Then", move.best.moves);
  return figure;
}

Section boards_section(const GameReview& review) {
  Section section{
      .title = "Moves",
      .paragraphs = {"A solid line is the move that was played, and a dashed one a better move. A circle "
                     "marks a drop or a swap. A percentage is the expected result. A win or loss in so "
                     "many plies is proved."},
      .in_text = false};
  GameState state = review.first_state();
  for (const ReviewedMove& move : review.moves) section.figures.push_back(move_figure(move, state));
  if (!state.position()) return section;
  std::vector<DrawnMove> drawn;
  if (review.forced_win && !state.in_setup()) drawn.push_back({review.forced_win->pv.front(), true});
  section.figures.push_back(
      {.caption = "The last position", .html = board_svg(state, drawn), .css = board_svg_style()});
  return section;
}

/// The board shows the reply that the reason is about, or the move that it advises.
Figure reason_figure(const ReviewedMove& move, const Cause& reason, GameState state, Side bottom) {
  const bool advises = reason.line[0] != move.move;
  for (std::size_t ply = 0; ply < reason.ply; ++ply) state.play(reason.line[ply]);
  const std::string& shown = reason.line[reason.ply];
  constexpr std::array kLabels = {"", "The reply: ", "Later: "};
  const std::string label = advises ? "Better: " : kLabels[std::min(reason.ply, kLabels.size() - 1)];
  Figure figure{.caption = label + route_text(state, shown), .css = board_svg_style()};
  if (state.in_setup()) {
    state.play(shown);
    figure.html = board_svg(state);
    figure.text = board_text(state, {.bottom = bottom});
  } else {
    figure.html = board_svg(state, {{shown, advises}});
    figure.text = board_text(state, {.bottom = bottom, .move = shown});
  }
  return figure;
}

Section remarks_section(const GameRecord& record) {
  const auto readable = [](const std::string& text) {
    std::vector<std::string> lines = split(plain_text(text), "\r\n");
    std::ranges::transform(lines, lines.begin(), printable);
    return join(lines, "\n");
  };
  const auto move_name = [&](std::size_t number) {
    return fmt::format("{}. {}", number, record.moves[number - 1]);
  };
  Section section{"Comments and sidelines"};
  for (const auto& [after, comment, sidelines] : remarks_of(record)) {
    if (!comment.empty())
      section.paragraphs.push_back((after == 0 ? "" : move_name(after) + ": ") + readable(comment));
    const std::string place =
        after < record.moves.size() ? "Instead of " + move_name(after + 1) : "After the end";
    for (const std::string& sideline : sidelines)
      section.paragraphs.push_back(place + ": " + readable(sideline));
  }
  return section;
}

Json remarks_json(const GameRecord& record) {
  Json json = Json::array();
  for (const auto& [after, comment, sidelines] : remarks_of(record))
    json.push_back({{"after", after}, {"comment", comment}, {"sidelines", sidelines}});
  return json;
}

Json reviewed_move_json(const ReviewedMove& move, const GameState& after) {
  return {{"number", move.number},
          {"side", side_text(move.side)},
          {"move", move.move},
          {"score", score_json(move.score)},
          {"best", move.best.moves.front()},
          {"best_score", score_json(move.best.score)},
          {"pv", move.best.moves},
          {"judgement", judgement_text(move.judgement)},
          {"sequel", move.sequel},
          {"reasons", reasons_json(move)},
          {"position", after.position()}};
}

Json forced_win_json(const ForcedWin& win, const GameState& state) {
  return {{"side", side_text(win.winner)},
          {"winner", state.side_name(win.winner)},
          {"result", result_text(win_for(win.winner))},
          {"plies", win.plies},
          {"pv", win.pv}};
}

}  // namespace

std::vector<std::string> conclusions(const GameReview& review) {
  const GameState state = review.record.replay();
  std::vector<std::string> sentences = {ending_sentence(review.record, state)};
  if (review.book) sentences.push_back(theory::exit_text(*review.book, review.record));
  if (const auto& win = review.forced_win) {
    sentences.push_back(fmt::format("In the last position {} has a forced win in {}: {}.",
                                    state.side_name(win->winner), plies_text(win->plies),
                                    join(win->pv, " ")));
  }
  const std::optional<Side> loser = loser_of(review);
  if (loser && review.forced_win && review.forced_win->winner == loser) {
    sentences.push_back(fmt::format("{} lost a game that was won on the board.", state.side_name(*loser)));
  } else if (const ReviewedMove* move = loser ? turning_point(review, *loser) : nullptr) {
    sentences.push_back(fmt::format("The game turned at move {}: {} played {} ({}) instead of {} ({}).",
                                    move->number, state.side_name(move->side), move->move,
                                    score_text(move->score), move->best.moves.front(),
                                    score_text(move->best.score)));
  }
  if (!review.complete) {
    sentences.push_back(fmt::format("The review was stopped after the last {} of {}.", review.moves.size(),
                                    count_text(review.record.moves.size(), "move")));
  }
  return sentences;
}

Section reasons_section(const ReviewedMove& move, const GameState& before, Side bottom) {
  Section section{fmt::format("{}. {} ({}, {})", move.number, marked_move(move), before.side_name(move.side),
                              judgement_text(move.judgement))};
  for (auto reason = move.reasons.begin(); reason != move.reasons.end();) {
    const std::vector<std::string>& line = reason->line;
    std::string text;
    for (; reason != move.reasons.end() && reason->line == line; ++reason) {
      text += reason->text + ' ';
      Figure figure = reason_figure(move, *reason, before, bottom);
      if (std::ranges::count(section.figures, figure.caption, &Figure::caption) == 0)
        section.figures.push_back(std::move(figure));
    }
    section.paragraphs.push_back(text + "The line: " + join(line, " "));
  }
  return section;
}

Report review_summary(const GameReview& review) {
  const GameState last = review.record.replay();
  return {.sections = {{.table = moves_table(review, last)}, {.paragraphs = conclusions(review)}}};
}

Report review_report(const GameReview& review) {
  const GameState last = review.record.replay();
  std::string title =
      player_title(review, last, Side::first) + " against " + player_title(review, last, Side::second);
  if (!review.record.date.empty()) title += ", " + review.record.date;
  Report report{
      title,
      {{.paragraphs = {paint(title, Style::bold)}, .table = moves_table(review, last), .in_html = false},
       {.figures = {{.caption = "The last position", .text = board_text(last)}}},
       {.paragraphs = conclusions(review),
        .table = review.moves.empty() ? TextTable() : judgements_table(review, last),
        .figures = {score_plot(review, last)},
        .figure_size = FigureSize::full}}};
  report.sections.push_back(remarks_section(review.record));
  GameState state = review.first_state();
  for (const ReviewedMove& move : review.moves) {
    if (!move.reasons.empty()) report.sections.push_back(reasons_section(move, state));
    state.play(move.move);
  }
  report.sections.push_back(boards_section(review));
  report.sections.push_back(
      {.paragraphs = {fmt::format("Scores are for the side that moved. Ringside {}, seed {}",
                                  RINGSIDE_VERSION, review.seed)}});
  return report;
}

Json review_json(const GameReview& review) {
  const GameRecord& record = review.record;
  GameState state = review.first_state();
  Json moves = Json::array();
  for (const ReviewedMove& move : review.moves) {
    state.play(move.move);
    moves.push_back(reviewed_move_json(move, state));
  }
  return {{"game", record.game},
          {"id", record.id},
          {"start", record.start},
          {"first", record.players[0].name},
          {"second", record.players[1].name},
          {"moves", moves},
          {"comments", remarks_json(record)},
          {"result", record.ending ? Json(result_text(record.ending->result)) : Json()},
          {"reason", record.ending ? Json(reason_text(record.ending->reason)) : Json()},
          {"forced_win", review.forced_win ? forced_win_json(*review.forced_win, state) : Json()},
          {"book", theory::to_json(review.book, record)},
          {"complete", review.complete},
          {"seed", review.seed}};
}

}  // namespace ringside
