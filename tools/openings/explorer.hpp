#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "engine/variant.hpp"
#include "search/core/limits.hpp"
#include "tools/io/json.hpp"

// The answers of `ringside openings --json` for Gygès. docs/openings.md describes every field.
//
// Each has `setups`, best first, and `total`, the length of the whole ranking. A row is
//
//     {"rank": 1, "setup": "321123", "score": 0.58, "basis": "games", "games": 128,
//      "interval": [0.49, 0.66], "best_reply": "301020/020301", "proven": null, "average": 0.71}
//
// for the side that places that set-up. Calls are independent, so any thread may make one. A set-up that is
// not legal throws `InputError`. A cancelled call returns what it has, with `complete` false.
namespace ringside {

class Network;

namespace theory {

struct OpeningTable;

inline constexpr double kDefaultSeconds = 5;

struct Query {
  Variant variant;
  std::size_t top = 10;  ///< rows to list; 0 for all
  int max_plies = 3;     ///< every reply is solved exactly so far
  Limits limits;         ///< for ranking the replies that are left, 5 s if there is none; and `cancelled`
  int threads = 1;
  std::size_t hash_mib = 64;
  std::shared_ptr<const Network> network;  ///< null means the hand-written evaluation
  const OpeningTable* table = nullptr;     ///< null means the built-in one for the variant

  /// Called on the asking thread. `step` is "solving" or "ranking", and `done` goes from 0 to 1 in each.
  std::function<void(std::string_view step, double done)> on_progress;
};

const OpeningTable& table_of(const Query& query);

/// South's set-ups, at once, from the table. Adds `notes`, sentences on what the table holds.
io::Json south_setups_json(const Query& query);

/// North's replies to `setup`, where `best_reply` is South's first move. Adds `against` and `replies`:
/// {"lost": [{"plies": 1, "count": 40370}, ...], "won": [...], "open": 32847, "unsolved": 0}.
io::Json replies_json(std::string_view setup, const Query& query);

/// One of South's set-ups, as the only row of `setups`. Adds `replies` as above, the rows `best_replies` and
/// `worst_replies`, `traps`: [{"move", "plies", "count", "reply", "line": [...]}], and against the best
/// reply `first_moves`: [{"move", "score": {"value": 0.6}, "pv": [...]}].
io::Json setup_report_json(std::string_view setup, const Query& query);

/// Every pair of home-row set-ups, as `pairs`. The variant must have one row.
io::Json pairs_json(const Query& query);

}  // namespace theory
}  // namespace ringside
