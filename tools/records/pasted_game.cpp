#include "tools/records/pasted_game.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/records/move_list.hpp"
#include "tools/support/numbers.hpp"

namespace ringside {
namespace {

using move_list::Doubt;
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

/// The key of the position that the move leads to, if it is legal.
std::optional<std::uint64_t> key_after_move(GameState& state, const std::string& move) {
  try {
    state.play(move);
  } catch (const InputError&) {
    return std::nullopt;
  }
  const std::uint64_t key = state.key();
  state.undo();
  return key;
}

/// The game that can begin with the move.
std::optional<std::string> game_opened_by(const std::string& move) {
  for (const std::string& game : game_names()) {
    GameState state(game, Variant{});
    if (key_after_move(state, move)) return game;
  }
  return std::nullopt;
}

std::string choose_game(const WrittenGame& written, const GameHints& hints) {
  if (hints.game) return *hints.game;
  if (written.game) return *written.game;
  if (hints.position) return std::string(GameState::game_of(*hints.position));
  if (written.position) return std::string(GameState::game_of(written.position->text));
  return game_opened_by(written.moves.empty() ? "" : written.moves.front().text)
      .value_or(game_names().front());
}

/// Set-ups of six digits mean the older rule, unless the other set-up has two rows.
Variant choose_variant(const WrittenGame& written, const GameHints& hints) {
  constexpr std::size_t kRowLength = 6;
  bool one_row = false;
  bool two_rows = false;
  for (std::size_t ply = 0; ply < std::min<std::size_t>(2, written.moves.size()); ++ply) {
    const std::string& move = written.moves[ply].text;
    if (move.find_first_not_of("0123./") != std::string::npos) continue;
    (move.size() == kRowLength ? one_row : two_rows) = true;
  }
  const Variant stated =
      written.variant.value_or(Variant{static_cast<std::uint8_t>(one_row && !two_rows ? 1 : 2)});
  return {static_cast<std::uint8_t>(hints.setup_rows.value_or(stated.setup_rows)),
          hints.allow_null_moves.value_or(stated.allow_null_moves)};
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

/// Refuses a skipped word that could be played in `state`, unless the `next` move of the list is the same.
void check_doubt(const Doubt& doubt, GameState& state, const std::string& next) {
  const auto key = key_after_move(state, doubt.text);
  bool may_be_move = key && key != key_after_move(state, next);
  if (doubt.place == Doubt::Place::title && !key) {
    may_be_move =
        state.in_setup() ? game_opened_by(doubt.text).has_value() : move_list::holds_move(doubt.text);
  }
  if (!may_be_move) return;
  throw InputError(
      fmt::format("line {}: {} may be move {} or part of a remark; put a move first on its line, and a "
                  "remark in {{braces}}",
                  doubt.line, quote(doubt.text), doubt.ply + 1));
}

void play_written_moves(const WrittenGame& written, GameState& state) {
  GameState start = state;
  auto doubt = written.doubts.begin();
  for (std::size_t ply = 0; ply <= written.moves.size(); ++ply) {
    const Entry move = ply < written.moves.size() ? written.moves[ply] : Entry{};
    for (; doubt != written.doubts.end() && doubt->ply == ply; ++doubt) {
      if (doubt->place != Doubt::Place::after_end) {
        check_doubt(*doubt, state, move.text);
      } else if (game_opened_by(doubt->text) ||
                 (written.moves.size() > 1 && key_after_move(start, doubt->text))) {
        throw InputError(fmt::format("line {}: {} follows the result; give one game at a time", doubt->line,
                                     quote(doubt->text)));
      }
    }
    if (!move.text.empty()) at_place(place_of(move, ply + 1), [&] { return state.play(move.text); });
  }
}

/// Ends a game that the rules have not ended. A cause that game files have no `Reason` for becomes the
/// detail.
void end_by_decision(GameRecord& record, Result result, const std::string& cause) {
  const std::string words = lower_case(cause);
  const auto says = [&](std::string_view word) { return words.find(word) != std::string::npos; };
  const bool usual = words.empty() || says("normal") || says("resign") || says("agree");
  Reason reason = result == Result::draw ? Reason::max_plies : usual ? Reason::resignation : Reason::no_move;
  if (reason == Reason::no_move && says("time")) reason = Reason::time;
  if (reason == Reason::no_move && (says("illegal") || says("infraction"))) reason = Reason::illegal_move;
  record.ending = Ending{result, reason};
  if (reason == Reason::max_plies || reason == Reason::no_move) record.detail = usual ? kAgreedDraw : cause;
}

}  // namespace

void check_stated_result(const GameState& state, Result stated) {
  const std::optional<Ending> ending = state.ending();
  if (!ending || ending->result == stated) return;
  throw InputError(fmt::format("move {} ends the game {}, but the result is given as {}", state.plies(),
                               result_text(ending->result), result_text(stated)));
}

GameRecord read_move_list(std::string_view text, const GameHints& hints) {
  if (text.size() > kMaxMoveListBytes) {
    throw InputError("a move list may have at most " + size_text(kMaxMoveListBytes));
  }
  const WrittenGame written = move_list::scan(text);
  GameState state = starting_state(written, hints);
  play_written_moves(written, state);
  if (written.moves.empty() && !written.position && !hints.position)
    throw InputError("there are no moves in it");

  GameRecord record = GameRecord::of(state);
  for (const int side : {0, 1}) record.players[side].name = written.players[side];
  record.date = written.date;
  std::optional<Result> result = written.result;
  if (result) check_stated_result(state, *result);
  if (!result && written.mover_resigns) result = win_for(other(state.side_to_move()));
  if (result && !record.ending) end_by_decision(record, *result, written.termination);
  if (!written.comments.empty())
    record.study = std::make_shared<Study>(move_list::annotated(record, written.comments));
  return record;
}

}  // namespace ringside
