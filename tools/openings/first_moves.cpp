#include "tools/openings/first_moves.hpp"

#include <nlohmann/json.hpp>

#include "engine/rushi/rushi.hpp"
#include "search/library/searcher.hpp"
#include "search/tree/game_tree.hpp"
#include "tools/openings/rows.hpp"

namespace ringside::theory {
namespace {

using rushi::Rushi;

std::vector<std::string> mirrored_line(const Rushi::Position& start, const std::vector<std::string>& line) {
  std::vector<Rushi::Move> images;
  Rushi::Position position = start;
  for (const std::string& text : line) {
    const Rushi::Move move = Rushi::parse_move(position, text);
    images.push_back(Rushi::mirror(move));
    position = Rushi::play(position, move);
  }
  return line_text<Rushi>(start, images);
}

io::Json move_row(std::size_t rank, const Line& line) {
  io::Json row = row_json(rank, line.moves.front(), {.score = line.score.expected(), .known = line.score},
                          line.moves.size() > 1 ? io::Json(line.moves[1]) : io::Json());
  row["pv"] = line.moves;
  return row;
}

}  // namespace

io::Json first_moves_json(const GameState& state, const Query& query) {
  const Rushi::Position& start = state.history<Rushi>().position();
  const bool symmetric = Rushi::mirror(start) == start && state.plies() == 0;
  SearchRequest request{.limits = query.limits};
  for (const Rushi::Move move : Rushi::legal_moves(start)) {
    if (!symmetric || move.code <= Rushi::mirror(move).code)
      request.only_moves.push_back(Rushi::move_text(start, move));
  }
  request.lines = static_cast<int>(request.only_moves.size());
  request.on_progress = [&](const SearchReport& report) {
    if (query.on_progress && query.limits.seconds)
      query.on_progress("ranking", report.seconds / *query.limits.seconds);
  };
  const SearchSettings settings{
      .threads = query.threads, .hash_mib = query.hash_mib, .network = query.network};
  const SearchReport report = make_searcher(Rushi::kName, settings)->search(state, request);

  std::vector<io::Json> rows;
  for (const Line& line : report.lines) {
    const std::size_t rank = rows.size() + 1;
    rows.push_back(move_row(rank, line));
    if (!symmetric) continue;
    const Line image{line.score, mirrored_line(start, line.moves)};
    if (image.moves.front() != line.moves.front()) rows.push_back(move_row(rank, image));
  }
  const std::size_t total = rows.size();
  rows.resize(rows_wanted(query.top, total));
  return {{"game", Rushi::kName},
          {"position", *state.position()},
          {"complete", !(query.limits.cancelled && query.limits.cancelled())},
          {"network", network_id(query.network.get())},
          {"depth", report.depth},
          {"total", total},
          {"setups", rows}};
}

}  // namespace ringside::theory
