#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/players/searcher.hpp"
#include "tools/web/fields.hpp"
#include "tools/web/game_store.hpp"
#include "tools/web/http.hpp"
#include "tools/web/jobs.hpp"

namespace ringside::web {

struct Settings {
  std::string folder;         ///< of the games
  int searches = 2;           ///< at once
  int threads = 1;            ///< of each search
  std::size_t hash_mib = 64;  ///< of each search
  double move_seconds = 2;    ///< the most that the computer takes over a move
  double max_seconds = 60;    ///< the most that any job takes
  std::optional<std::uint64_t> seed;

  SearchSettings search(std::string_view game) const;

  /// The given seed, or another fresh one at each call.
  std::uint64_t next_seed() const;
};

/// The page and its JSON API.
struct Site {
  explicit Site(Settings given);

  /// Any thread may call it. Throws what `error_response` describes.
  Response answer(const Request& request);

  const Settings settings;
  GameStore games;
  Jobs jobs;  ///< last, because its work uses the others
};

struct Call {
  Site& site;
  Fields body;
  std::string name;  ///< what stands in the path in place of the route's `*`

  /// The same as an id. Throws `Refusal`.
  Id id() const;
};

struct Route {
  std::string_view method;
  std::string_view path;  ///< after "/api/"
  io::Json (*answer)(const Call& call);
};

std::vector<Route> game_routes();
std::vector<Route> study_routes();
std::vector<Route> setup_routes();

}  // namespace ringside::web
