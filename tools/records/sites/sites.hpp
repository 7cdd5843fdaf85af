#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/records/game_record.hpp"
#include "tools/support/json.hpp"

// The exports of the sites where Gygès is played. The records have our squares, but their moves have not been
// played, and their endings are only those that the site states.
namespace ringside::sites {

/// The readers stop at one more than this.
inline constexpr std::size_t kMaxGames = 100'000;

/// An export may hold chess or Yinsh too.
class OtherGame : public InputError {
 public:
  explicit OtherGame(std::string_view name);
};

/// One game of a text, which throws `InputError` when it is read if it is bad.
struct Entry {
  std::size_t line = 0;
  std::function<GameRecord()> read;
};

/// All three set up on the home row.
GameRecord new_record(bool allow_null_moves);

/// From two or three squares: the start, the end or "goal", and where a punched ring goes.
std::string move_of(const std::vector<std::string>& squares);

/// A square as it is named after the board is turned half round. "goal" stays.
std::string turned(const std::string& square);

GameRecord read_abstract_play(const Json& json);

bool is_boardspace(std::string_view head);
std::vector<Entry> boardspace_games(std::string_view text);

bool is_gyges_online(std::string_view head);
std::vector<Entry> gyges_online_games(std::string_view text);

}  // namespace ringside::sites
