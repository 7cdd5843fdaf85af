#include "tools/review/pasted_game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/gyges/gyges.hpp"
#include "engine/text.hpp"
#include "tools/io/json.hpp"
#include "tools/review/move_list.hpp"

namespace ringside {
namespace {

using move_list::Entry;
using move_list::WrittenGame;

/// The result of `action`, whose errors are made to begin with `place`.
auto at_place(const std::string& place, const auto& action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError(place + error.what());
  }
}

bool opens(std::string_view game, const std::string& move) {
  try {
    GameState(game, Variant{}).play(move);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string choose_game(const WrittenGame& written, const GameHints& hints) {
  if (hints.game) return *hints.game;
  if (written.game) return *written.game;
  if (hints.position) return std::string(GameState::game_of(*hints.position));
  if (written.position) return std::string(GameState::game_of(written.position->text));
  const std::vector<std::string> games = game_names();
  const auto game = std::ranges::find_if(
      games, [&](const std::string& name) { return opens(name, written.moves.front().text); });
  return game == games.end() ? games.front() : *game;
}

/// Set-ups of six digits mean the older rule, unless the other set-up has two rows.
Variant choose_variant(const WrittenGame& written, const GameHints& hints) {
  bool one_row = false;
  bool two_rows = false;
  for (std::size_t ply = 0; ply < std::min<std::size_t>(2, written.moves.size()); ++ply) {
    const std::string& move = written.moves[ply].text;
    if (move.find_first_not_of("0123./") != std::string::npos) continue;
    (move.size() == gyges::kFiles ? one_row : two_rows) = true;
  }
  return {static_cast<std::uint8_t>(hints.setup_rows.value_or(one_row && !two_rows ? 1 : 2)),
          hints.allow_null_moves.value_or(false)};
}

GameState starting_state(const WrittenGame& written, const GameHints& hints) {
  const std::string game = choose_game(written, hints);
  const Variant variant = choose_variant(written, hints);
  if (hints.position) return {game, variant, *hints.position};
  if (!written.position) return {game, variant};
  return at_place(fmt::format("line {}: ", written.position->line),
                  [&] { return GameState(game, variant, written.position->text); });
}

/// "line 3: move 5 (numbered 3)", since lists are often numbered by pair.
std::string place_of(const Entry& move, std::size_t number) {
  const std::string written = move.number.substr(0, move.number.find('.'));
  const bool differs = !written.empty() && written != std::to_string(number);
  return fmt::format("line {}: move {}{}: ", move.line, number, differs ? " (numbered " + written + ")" : "");
}

void check_result(const GameState& state, Result stated) {
  const std::optional<Ending> ending = state.ending();
  if (!ending || ending->result == stated) return;
  throw InputError(fmt::format("move {} ends the game {}, but the result is given as {}", state.plies(),
                               result_text(ending->result), result_text(stated)));
}

GameRecord read_move_list(std::string_view text, const GameHints& hints) {
  if (text.size() > kMaxMoveListBytes) {
    throw InputError(fmt::format("a move list may have at most {} MiB", kMaxMoveListBytes / io::kMib));
  }
  const WrittenGame written = move_list::scan(text);
  if (written.moves.empty() && !written.position && !hints.position)
    throw InputError("there are no moves in it");
  GameState state = starting_state(written, hints);
  for (const Entry& move : written.moves) {
    at_place(place_of(move, state.plies() + 1), [&] { return state.play(move.text); });
  }
  GameRecord record = GameRecord::of(state);
  record.first = written.players[0];
  record.second = written.players[1];
  std::optional<Result> result = written.result;
  if (result) check_result(state, *result);
  if (!result && written.mover_resigns) result = win_for(other(state.side_to_move()));
  if (result && !record.ending) {
    record.ending = Ending{*result, result == Result::draw ? Reason::max_plies : Reason::resignation};
    if (result == Result::draw) record.detail = kAgreedDraw;
  }
  return record;
}

/// Plays the moves of a stored game, and writes them our way.
GameRecord checked(GameRecord record, const GameHints& hints) {
  if (hints.game && parse_game_name(*hints.game) != record.game) {
    throw InputError(fmt::format("this is a game of {}, not {}", record.game, *hints.game));
  }
  if (hints.allow_null_moves.value_or(false)) record.variant.allow_null_moves = true;
  const GameState state = record.replay();
  if (record.ending) check_result(state, record.ending->result);
  if (!record.ending) record.ending = state.ending();
  record.start = state.start();
  record.moves = state.moves();
  return record;
}

/// `line` is the first line of the game file that `reader` goes on with.
GameRecord find_game(io::TextReader& reader, std::optional<io::TextLine> line, const GameHints& hints) {
  std::size_t games = 0;
  for (; line; line = reader.next_content(), ++games) {
    const std::string place = reader.place() + ": ";
    const GameRecord record = at_place(place, [&] { return parse_record(io::parse_json(line->text)); });
    if (!hints.id || record.id == hints.id) return at_place(place, [&] { return checked(record, hints); });
  }
  throw InputError(fmt::format("{}: none of its {} games has the id {}", reader.name(), games, *hints.id));
}

/// Braces also enclose comments, but those do not begin with a field's name.
bool begins_like_json(std::string_view text) {
  text = trim(text);
  if (!text.starts_with('{')) return false;
  text = trim(text.substr(1));
  const std::size_t close = text.find('"', 1);
  return text.starts_with('"') && close != std::string_view::npos &&
         trim(text.substr(close + 1)).starts_with(':');
}

GameRecord read_game(io::TextReader reader, const GameHints& hints) {
  const std::optional<io::TextLine> first = reader.next_content();
  if (!first) throw InputError(reader.name() + ": there are no moves in it");
  if (begins_like_json(first->text) && first->text.ends_with('}')) return find_game(reader, first, hints);

  const std::string text =
      std::string(first->number - 1, '\n') + first->text + "\n" + reader.rest(kMaxMoveListBytes);
  return at_place(reader.name() + ": ", [&] {
    if (first->text.starts_with('[') && begins_like_json(trim(text).substr(1))) {
      throw InputError("a game file has one game a line, not a JSON array of games");
    }
    GameRecord record = begins_like_json(text) ? checked(parse_record(io::parse_json(text)), hints)
                                               : read_move_list(text, hints);
    if (hints.id && record.id != hints.id) throw InputError(fmt::format("no game has the id {}", *hints.id));
    return record;
  });
}

}  // namespace

GameRecord read_pasted_game(std::string_view text, const GameHints& hints) {
  return read_game(io::TextReader::from_bytes(std::string(text), "the game"), hints);
}

GameRecord read_game_file(const std::string& path, const GameHints& hints) {
  return read_game(io::TextReader(path), hints);
}

}  // namespace ringside
