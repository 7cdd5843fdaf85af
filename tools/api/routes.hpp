#pragma once

#include "tools/api/api.hpp"
#include "tools/records/game_record.hpp"

namespace ringside {

inline constexpr std::size_t kMaxApiPlies = 1000;

/// Throws `InputError` for a game that is longer than that.
void check_length(std::size_t plies);

/// One request. The readers throw `InputError` or `Refusal`.
struct Call {
  const Api& api;
  Fields body;
  std::string name;  ///< what stands in the path in place of the route's `*`

  /// That as an id.
  Id id() const;

  /// The field "seconds", cut down to `most`, or to the most that a job takes.
  double seconds(double fallback, std::optional<double> most = std::nullopt) const;

  Variant variant() const;

  /// The game that the fields of a line describe.
  GameState state() const;
  GameState unfinished_state() const;

  /// The game in the field "text".
  GameRecord pasted_game() const;
};

struct ApiRoute {
  std::string_view method;
  std::string_view path;  ///< after "/api/"
  Json (*answer)(const Call& call);
};

std::vector<ApiRoute> game_routes();
std::vector<ApiRoute> study_routes();

}  // namespace ringside
