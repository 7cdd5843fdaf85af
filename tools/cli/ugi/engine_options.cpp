#include "tools/cli/ugi/engine_options.hpp"

#include "engine/text.hpp"
#include "search/players/games.hpp"
#include "tools/cli/ugi/inbox.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/records/networks.hpp"
#include "tools/support/numbers.hpp"

namespace ringside::ugi {
namespace {

constexpr double kLargestLimit = 1e20;  // front ends send their largest integer to mean "no limit"
constexpr double kMostNodes = 1e18;

/// A limit of 0 is none. One that is too large to matter becomes `most`.
template <class Number>
std::optional<Number> parse_limit(std::string_view text, std::string_view name, double least, double most) {
  const double number = parse_number(text, name, 0, kLargestLimit);
  if (number == 0) return std::nullopt;
  return static_cast<Number>(std::clamp(number, least, most));
}

void tune(PlayerSpec& player, std::string_view game, std::string_view name_and_value) {
  const Message setting = Message::parse(name_and_value);
  PlayerSpec tuned = player;
  set_player_key(tuned, "tune." + setting.word, setting.rest);
  game_profile(game).tuning.with(tuned.tuning);
  player = std::move(tuned);
}

}  // namespace

void EngineOptions::set(std::string_view name, std::string_view value) {
  const std::string key = lower_case(name);
  if (key == "maxply") {
    limits.depth = parse_limit<int>(value, "maxPly", 1, kMaxDepth);
  } else if (key == "maxtime") {
    limits.seconds = parse_limit<double>(value, "maxTime", 0, kMaxSeconds);
  } else if (key == "maxnodes") {
    limits.nodes = parse_limit<std::uint64_t>(value, "maxNodes", 1, kMostNodes);
  } else if (key == "randomize") {
    randomize = parse_yes_or_no(value, key);
  } else if (key == "game") {
    game = parse_game_name(value);
  } else if (key == "setuprows") {
    variant.setup_rows = static_cast<std::uint8_t>(parse_integer(value, "setupRows", 1, 2));
  } else if (key == "allownullmoves") {
    variant.allow_null_moves = parse_yes_or_no(value, "allowNullMoves");
  } else if (key == "net") {
    load_network(std::string(value), game);
    player.net = value;
  } else if (key == "tune") {
    tune(player, game, value);
  } else if (key == "threads" || key == "hash" || key == "algorithm" || key == "level") {
    set_player_key(player, key, value);
  } else if (key != kExtensionsOption) {
    throw InputError("there is no option " + quote(name));
  }
}

}  // namespace ringside::ugi
