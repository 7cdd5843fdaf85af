#include "tools/records/networks.hpp"

#include "search/players/games.hpp"
#include "tools/system/files.hpp"

namespace ringside {

bool names_network_file(std::string_view name) { return !name.empty() && lower_case(name) != "hand"; }

std::shared_ptr<const Network> load_network(const std::string& name, std::string_view game) {
  constexpr std::size_t kMaxNetworkBytes = 64 * kMib;
  if (!names_network_file(name)) return name.empty() ? built_in_network(game) : nullptr;
  return parse_file(name, kMaxNetworkBytes,
                    [&](std::string_view bytes) { return read_network(bytes, game_profile(game).inputs); });
}

}  // namespace ringside
