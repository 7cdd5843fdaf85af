// The explorer's answers, for programs and for people.

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "tools/analysis/openings/explorer.hpp"
#include "tools/analysis/openings/rankings_json.hpp"
#include "tools/analysis/openings/rankings_report.hpp"
#include "tools/present/board.hpp"
#include "tools/records/scores.hpp"
#include "tools/support/numbers.hpp"

namespace ringside::theory {
namespace {

constexpr std::string_view kExplorationColumns =
    "move,side,score,basis,from_book,nodes,win_in,loss_in,games,interval_low,interval_high,wins,draws,losses,"
    "pv";
constexpr std::size_t kPliesInTable = 6;
constexpr std::size_t kRepertoireMoves = 5;
constexpr std::size_t kRepertoireReplies = 3;
constexpr std::size_t kRepertoirePlies = 8;  // on boards

std::string_view mover(const GameState& state) { return state.side_name(state.side_to_move()); }

std::string_view basis_of(const ExploredMove& move) {
  return basis_name(move.line.score.is_proved() ? Basis::proof : Basis::search);
}

std::string fine_score_text(Score score) {
  return score.is_proved() ? score_text(score) : share_text(score.expected());
}

std::string sequel_text(const Line& line, std::size_t most) {
  const auto end = line.moves.begin() + static_cast<std::ptrdiff_t>(std::min(line.moves.size(), most + 1));
  return join(std::vector(line.moves.begin() + 1, end), " ");
}

TextTable choices_table(const Exploration& exploration, std::size_t plies) {
  TextTable table{{"Move", fmt::format("For {}", mover(exploration.state)), "From", "Nodes", "Games", "+ = -",
                   "Scored", "Interval", "Then"}};
  for (const auto& [line, nodes, withstood, games] : exploration.moves) {
    const bool played = games.games() > 0;
    table.rows.push_back({line.moves.front(), fine_score_text(line.score), line.from_book ? "book" : "search",
                          count_text(nodes), played ? count_text(games.games()) : "",
                          played ? fmt::format("+{} ={} -{}", games.wins, games.draws, games.losses) : "",
                          played ? share_text(games.score()) : "", interval_text(games),
                          sequel_text(line, plies)});
  }
  return without_empty_columns(std::move(table));
}

/// The board before a move with its arrow, or for a set-up the board after it. Plays the move.
Figure move_figure(GameState& state, const std::string& move) {
  Figure figure{fmt::format("{}. {}: {}", state.plies() + 1, mover(state), move), "", "", board_svg_style()};
  if (!state.in_setup()) figure.html = board_svg(state, {{move}});
  state.play(move);
  if (figure.html.empty()) figure.html = board_svg(state);
  return figure;
}

}  // namespace

Json to_json(const Exploration& exploration) {
  const GameState& state = exploration.state;
  Json moves = Json::array();
  for (const ExploredMove& move : exploration.moves) {
    const Line& line = move.line;
    Json& json = moves.emplace_back(Json{{"move", line.moves.front()},
                                         {"score", rounded(line.score.expected())},
                                         {"basis", basis_of(move)},
                                         {"proven", proven_json(line.score)},
                                         {"from_book", line.from_book},
                                         {"nodes", move.nodes},
                                         {"withstood", move.withstood},
                                         {"pv", line.moves}});
    json.update(to_json(move.games));
  }
  return {{"game", state.game()},       {"position", state.position()},
          {"side", mover(state)},       {"book_moves", exploration.book_moves},
          {"games", exploration.games}, {"moves", moves}};
}

// No cell is a user's text, so none needs quotes.
std::string to_csv(const Exploration& exploration) {
  std::string csv = std::string(kExplorationColumns) + '\n';
  for (const ExploredMove& move : exploration.moves) {
    const Line& line = move.line;
    csv += fmt::format("{},{},{},{},{},{},{},{},{}\n", line.moves.front(), mover(exploration.state),
                       number_cell(line.score.expected()), basis_of(move), line.from_book, move.nodes,
                       proven_cells(line.score), games_cells(move.games), join(line.moves, " "));
  }
  return csv;
}

bool begins_exploration_csv(std::string_view head) { return head.starts_with(kExplorationColumns); }

Report to_report(const Exploration& exploration) {
  const GameState& state = exploration.state;
  std::vector<std::string> notes = {
      exploration.book_moves == 0
          ? "The book does not have this position, so these come from a short search."
          : fmt::format("The book has {} here.", count_text(exploration.book_moves, "move"))};
  notes.back() += " Of two mirror images, one is shown.";
  if (exploration.book_moves > 0 && state.variant().allow_null_moves)
    notes.emplace_back(
        "It was made without null moves, so its proofs are left out and its scores are only a guide.");
  if (exploration.games_read > 0) {
    notes.push_back(fmt::format("Of your {}, {} came here. Results are {}'s, with 95% intervals.",
                                count_text(exploration.games_read, "finished game"),
                                count_text(exploration.games), mover(state)));
  }
  const std::string title = state.plies() > 0 ? "After " + join(state.moves(), " ") : *state.position();
  return {"Repertoire",
          {{.title = title, .figures = {{"", board_text(state), board_svg(state), board_svg_style()}}},
           {fmt::format("{}'s choices", mover(state)), notes,
            choices_table(exploration, state.in_setup() ? 3 : kPliesInTable)}}};
}

void add_repertoire(Report& report, const Exploration& exploration, const ExploreSettings& settings) {
  for (const ExploredMove& move :
       std::span(exploration.moves).first(std::min(exploration.moves.size(), kRepertoireMoves))) {
    const std::vector<std::string>& line = move.line.moves;
    Section section{fmt::format("{}: {} for {}", line.front(), fine_score_text(move.line.score),
                                mover(exploration.state)),
                    {"Main line: " + join(line, " ")}};
    section.figure_size = FigureSize::small;
    GameState state = exploration.state;
    for (std::size_t ply = 0; ply < std::min(line.size(), kRepertoirePlies) && !state.ending(); ++ply) {
      section.figures.push_back(move_figure(state, line[ply]));
      if (ply > 0 || !move.line.from_book || line.size() == 1) continue;
      section.table =
          choices_table(explore(MoveResults(state), {kRepertoireReplies, settings.limits, settings.search}),
                        kRepertoirePlies);
      section.table.headings.front() = "Reply";
    }
    report.sections.push_back(std::move(section));
  }
}

Json to_json(const std::optional<BookExit>& exit, const GameRecord& record) {
  if (!exit) return {};
  Json json = {{"number", exit->number},
               {"move", nullptr},
               {"best", nullptr},
               {"score", nullptr},
               {"pv", Json::array()}};
  if (exit->number <= record.moves.size()) json["move"] = record.moves[exit->number - 1];
  if (const auto& line = exit->book)
    json.update({{"best", line->moves.front()}, {"score", score_json(line->score)}, {"pv", line->moves}});
  return json;
}

std::string exit_text(const BookExit& exit, const GameRecord& record) {
  if (!exit.book)
    return fmt::format("The game followed the book to its end, after move {}.", exit.number - 1);
  GameState state = record.replay();
  while (state.plies() >= exit.number) state.undo();
  const std::string advice =
      fmt::format("{} ({} for {})", exit.book->moves.front(), score_text(exit.book->score), mover(state));
  if (exit.number > record.moves.size()) return "The game is still in the book, which plays " + advice + '.';
  return fmt::format("{} left the book at move {} with {}. The book plays {}.", mover(state), exit.number,
                     record.moves[exit.number - 1], advice);
}

}  // namespace ringside::theory
