#include "engine/games.hpp"

namespace ringside {

std::string_view parse_game_name(std::string_view text) {
  std::string name = lower_case(trim(plain_text(text)));
  for (const std::string_view accented : {"è", "È"}) {
    if (const auto at = name.find(accented); at != std::string::npos)
      name.erase(at, accented.size() - 1)[at] = 'e';
  }
  const std::string_view found = Games::select(name, []<Game G>() { return G::kName; });
  if (found != name) throw InputError("the game is " + join(Games::names(), " or ") + ", not " + quote(text));
  return found;
}

}  // namespace ringside
