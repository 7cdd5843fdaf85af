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

/// Stops when the job is cancelled, or after so long.
StopToken stop_after(const JobControl& job, double seconds);

struct ApiRoute {
  std::string_view method;
  std::string_view path;  ///< after "/api/"
  Json (*answer)(const Call& call);
};

/// Games and studies share the storage. A study is the game file of its main line, with the field "study".
enum class Stored : std::uint8_t { game, study };

/// Throws `Refusal` if there is none of that kind, and `InputError` if the file is damaged.
Json read_stored(const Storage& storage, Id id, Stored kind);

/// One page of the list, from the place that the call names.
Json list_stored(const Call& call, Stored kind, Json (*summary)(Id, const Json& file));

Json delete_stored(const Call& call, Stored kind);

/// A record as the API gives a study. One that has no tree becomes a study of one line.
Json study_fields(const GameRecord& record);

std::vector<ApiRoute> archive_routes();
std::vector<ApiRoute> game_routes();
std::vector<ApiRoute> opening_routes();
std::vector<ApiRoute> search_routes();
std::vector<ApiRoute> study_routes();

}  // namespace ringside
