#pragma once

#include "search/players/searcher.hpp"
#include "tools/api/host.hpp"
#include "tools/api/http.hpp"

namespace ringside {

struct ApiSettings {
  int threads = 1;            ///< of each search
  std::size_t hash_mib = 64;  ///< of each search
  double move_seconds = 2;    ///< the most that the computer takes over a move
  double max_seconds = 60;    ///< the most that any job takes
  std::function<std::uint64_t()> next_seed = [] { return 0; };

  SearchSettings search(std::string_view game) const;
};

/// The JSON API of docs/api.md. It has no state of its own, and the storage must outlive the jobs.
struct Api {
  ApiSettings settings;
  Storage& storage;
  Jobs& jobs;

  /// For a path under "/api/". A refusal is an answer too.
  Response answer(const Request& request) const;
};

/// 405 if the path `exists`, and otherwise 404.
Refusal path_refusal(const Request& request, bool exists);

}  // namespace ringside
