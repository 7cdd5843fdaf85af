#include "tools/records/sites/sites.hpp"

#include "engine/text.hpp"

namespace ringside::sites {

OtherGame::OtherGame(std::string_view name) : InputError("it is a game of " + quote(name)) {}

GameRecord new_record(bool allow_null_moves) {
  return {.game = "gyges", .variant = {.setup_rows = 1, .allow_null_moves = allow_null_moves}};
}

std::string move_of(const std::vector<std::string>& squares) {
  return squares[0] + (squares.size() > 2 ? "x" + squares[1] : "") + "-" + squares.back();
}

std::string turned(const std::string& square) {
  if (square == "goal") return square;
  return {static_cast<char>('a' + 'f' - square[0]), static_cast<char>('1' + '6' - square[1])};
}

}  // namespace ringside::sites
