#include "tools/cli/positions.hpp"

#include <fmt/core.h>

#include "tools/cli/output.hpp"
#include "tools/present/board.hpp"
#include "tools/present/words.hpp"
#include "tools/system/files.hpp"

namespace ringside {
namespace {

using Answer = std::function<void(const GameState&)>;

GameState state_at(const Arguments& arguments, std::string_view position) {
  return {read_game(arguments, GameState::game_of(position)), read_variant(arguments), position};
}

void play_moves(const Arguments& arguments, GameState& state) {
  int number = 0;
  for (const std::string& move : split_moves(arguments.text("moves").value_or(""))) {
    ++number;
    try {
      state.play(move);
    } catch (const InputError& error) {
      throw InputError(fmt::format("--moves, move {}: {}", number, error.what()));
    }
  }
}

GameState read_start(const Arguments& arguments) {
  GameState start(read_game(arguments), read_variant(arguments));
  const auto position = arguments.text("position");
  try {
    return position ? state_at(arguments, *position) : start;
  } catch (const InputError& error) {
    throw InputError(fmt::format("--position: {}", error.what()));
  }
}

/// Returns false at the end of the input. Throws `BadLine`.
bool answer_next(const Arguments& arguments, TextReader& reader, const Answer& answer) {
  const auto line = reader.next_entry();
  if (!line || interrupted()) return false;
  try {
    GameState state = state_at(arguments, line->text);
    play_moves(arguments, state);
    answer(state);
  } catch (const InputError& error) {
    throw reader.error(error.what());
  }
  return true;
}

int answer_all(const Arguments& arguments, TextReader reader, const Answer& answer) {
  int status = kSuccess;
  for (bool more = true; more && !interrupted();) {
    try {
      more = answer_next(arguments, reader, answer);
    } catch (const BadLine& bad) {
      status = kBadInput;
      if (arguments.has("json")) print_json({{"line", bad.number}, {"error", bad.cause}});
      warn(bad.what());
    }
  }
  return status;
}

}  // namespace

Flags position_flags() {
  return game_flags() +
         Flags{{"position", "TEXT", "Where to start (default: before the first move or set-up)"},
               {"moves", "\"M M ...\"", "Moves to play from there, between commas or else spaces"}};
}

Flags input_flag() { return {{"input", "FILE", "Many positions, one a line; - is standard input"}}; }

std::vector<std::string> split_moves(std::string_view text) {
  const std::string plain = plain_text(text);
  const std::string_view moves = trim(plain);
  return split(moves, moves.find_first_of(",\r\n") == std::string_view::npos ? " " : ",\r\n");
}

GameState read_state(const Arguments& arguments) {
  GameState state = read_start(arguments);
  play_moves(arguments, state);
  return state;
}

int for_each_position(const Arguments& arguments, const Answer& answer) {
  const auto path = arguments.text("input");
  if (!path) {
    answer(read_state(arguments));
    return kSuccess;
  }
  if (arguments.has("position")) throw InputError("give --position or --input, not both");
  read_start(arguments);  // a bad flag is one error, not one for every line
  return answer_all(arguments, open_text(*path), answer);
}

std::string position_header(const GameState& state) {
  const std::string position = state.position() ? *state.position() + '\n' : "";
  return board_text(state, {.mark_movable = true}) + '\n' + position + turn_text(state) + '\n';
}

}  // namespace ringside
