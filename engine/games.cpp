#include "engine/games.hpp"

#include <algorithm>

#include "engine/text.hpp"

namespace ringside {

const std::vector<GameInfo>& all_games() {
  static const std::vector<GameInfo> games = [] {
    std::vector<GameInfo> list;
    Games::for_each([&]<Game G>() {
      list.push_back({G::kName, G::kSideNames, G::kCanLoseByMoving, G::looks_like_position});
    });
    return list;
  }();
  return games;
}

std::vector<std::string> game_names() {
  std::vector<std::string> names;
  for (const GameInfo& game : all_games()) names.emplace_back(game.name);
  return names;
}

const GameInfo& game_info(std::string_view text) {
  const std::string name = replace_all(replace_all(lower_case(trim(plain_text(text))), "è", "e"), "È", "e");
  const auto game = std::ranges::find(all_games(), name, &GameInfo::name);
  if (game != all_games().end()) return *game;
  throw InputError("the game is " + join(game_names(), " or ") + ", not " + quote(text));
}

}  // namespace ringside
