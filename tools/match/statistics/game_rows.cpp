#include "tools/match/statistics/game_rows.hpp"

#include <fmt/format.h>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/support/escape.hpp"

namespace ringside {

std::string opening_of(const GameRecord& record) {
  const auto given = std::ranges::find_if(record.notes, &std::optional<MoveNote>::has_value);
  const auto end = record.moves.begin() + (given - record.notes.begin());
  if (end == record.moves.begin()) return printable(record.start);
  return printable(record.start + " moves " + join({record.moves.begin(), end}, " "));
}

Side first_mover(const GameRecord& record) try {
  return record.start.empty() ? Side::first
                              : GameState(record.game, record.variant, record.start).side_to_move();
} catch (const InputError&) {
  return Side::first;  // Results are counted without a check of the game.
}

std::string game_csv(const GameRecord& record) {
  const Ending ending = record.ending.value_or(Ending{});
  return csv_row({printable(record.run), std::to_string(record.id),
                  record.pair ? std::to_string(*record.pair) : "", record.game, record.players[0].name,
                  record.players[1].name, opening_of(record), std::string(result_text(ending.result)),
                  fmt::format("{}", half_points_for(Side::first, ending.result) / 2.0),
                  std::string(reason_text(ending.reason)), std::to_string(record.moves.size()),
                  printable(join(record.moves, " "))});
}

std::string moves_csv(const GameRecord& record) {
  const auto first = static_cast<std::size_t>(first_mover(record));
  std::string csv;
  for (std::size_t ply = 0; ply < record.moves.size(); ++ply) {
    Cells row = {printable(record.run), std::to_string(record.id), std::to_string(ply + 1),
                 record.players[(first + ply) % 2].name, printable(record.moves[ply])};
    const std::size_t columns = row.size() + 6;
    if (ply < record.notes.size() && record.notes[ply]) {
      const auto& [score, depth, nodes, seconds] = *record.notes[ply];
      row.insert(row.end(), {score ? fmt::format("{:.4f}", score->expected()) : "",
                             score && score->is_win() ? std::to_string(score->plies()) : "",
                             score && score->is_loss() ? std::to_string(score->plies()) : "",
                             std::to_string(depth), std::to_string(nodes), fmt::format("{:.6f}", seconds)});
    }
    row.resize(columns);
    csv += csv_row(row);
  }
  return csv;
}

}  // namespace ringside
