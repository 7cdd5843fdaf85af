#include "tools/api/api.hpp"

#include <fmt/core.h>

#include <charconv>
#include <random>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "search/players/games.hpp"
#include "tools/api/routes.hpp"
#include "tools/records/pasted_game.hpp"
#include "tools/support/stopwatch.hpp"

namespace ringside {
namespace {

Json api_status(const Call& call) {
  return {{"version", RINGSIDE_VERSION},
          {"searches", call.api.jobs.load()},
          {"max_seconds", call.api.settings.max_seconds}};
}

Json poll_job(const Call& call) { return call.api.jobs.poll(call.id()); }

Json cancel_job(const Call& call) {
  call.api.jobs.cancel(call.id());
  return Json::object();
}

std::vector<ApiRoute> all_routes() {
  std::vector<ApiRoute> routes = {
      {"GET", "status", api_status}, {"GET", "jobs/*", poll_job}, {"DELETE", "jobs/*", cancel_job}};
  for (const auto& more :
       {game_routes(), search_routes(), opening_routes(), study_routes(), archive_routes()}) {
    routes.insert(routes.end(), more.begin(), more.end());
  }
  return routes;
}

/// If the path fits the pattern, the part of it that stands for the `*`.
std::optional<std::string> match_path(std::string_view pattern, std::string_view path) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == path ? std::optional<std::string>("") : std::nullopt;
  if (!take_prefix(path, pattern.substr(0, star))) return std::nullopt;
  const std::string_view name = path.substr(0, path.find('/'));
  if (path.substr(name.size()) != pattern.substr(star + 1)) return std::nullopt;
  return std::string(name);
}

Json route_request(const Api& api, const Request& request) {
  static const std::vector<ApiRoute> routes = all_routes();
  std::string_view path = request.path;
  if (!take_prefix(path, "/api/")) throw path_refusal(request, false);
  bool exists = false;
  for (const ApiRoute& route : routes) {
    const std::optional<std::string> name = match_path(route.path, path);
    exists |= name.has_value();
    if (!name || route.method != request.method) continue;
    const Json body = request.body.empty() ? Json::object() : parse_json(request.body);
    return route.answer({api, Fields(body, "the body"), *name});
  }
  throw path_refusal(request, exists);
}

}  // namespace

Response Api::answer(const Request& request) const {
  try {
    return {.body = json_text(route_request(*this, request))};
  } catch (const std::exception& error) {
    return error_response(error);
  }
}

Refusal path_refusal(const Request& request, bool exists) {
  if (exists) return {Status::wrong_method, quote(request.path) + " does not take " + request.method};
  return {Status::not_found, "there is nothing at " + quote(request.path)};
}

Status status_of(const std::exception& error) {
  if (const auto* refusal = dynamic_cast<const Refusal*>(&error)) return refusal->status;
  return dynamic_cast<const InputError*>(&error) ? Status::bad_request : Status::failure;
}

Response error_response(const std::exception& error) {
  return {status_of(error), json_text({{"error", error.what()}})};
}

SearchSettings ApiSettings::search(std::string_view game) const {
  SearchSettings settings{.threads = threads, .hash_mib = hash_mib, .network = built_in_network(game)};
  settings.use_book = use_book;
  return settings;
}

Id fresh_id() {
  std::random_device source;
  return static_cast<Id>(std::uint64_t{source()} << 32 | source());
}

std::string id_text(Id id) { return fmt::format("{:016x}", static_cast<std::uint64_t>(id)); }

std::optional<Id> parse_id(std::string_view text) {
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number, 16);
  const auto id = static_cast<Id>(number);
  return id_text(id) == text ? std::optional(id) : std::nullopt;
}

void check_length(std::size_t plies) {
  if (plies > kMaxApiPlies)
    throw InputError(fmt::format("a game may have at most {} moves here", kMaxApiPlies));
}

StopToken stop_after(const JobControl& job, double seconds) {
  return [&job, seconds, watch = Stopwatch()] { return job.cancelled() || watch.seconds() > seconds; };
}

Id Call::id() const {
  if (const auto parsed = parse_id(name)) return *parsed;
  throw Refusal(Status::not_found, quote(name) + " is not an id that this server made");
}

double Call::seconds(double fallback, std::optional<double> most) const {
  const std::optional<double> given = body.number("seconds");
  if (given && *given <= 0) Fields::refuse("seconds", "a number above 0");
  return std::min(given.value_or(fallback), most.value_or(api.settings.max_seconds));
}

Variant Call::variant() const {
  return {.setup_rows =
              static_cast<std::uint8_t>(body.integer("setup_rows", 1, 2).value_or(Variant{}.setup_rows)),
          .allow_null_moves = body.flag("allow_null_moves").value_or(false)};
}

GameState Call::state() const {
  GameRecord record{
      .variant = variant(), .start = body.text("position").value_or(""), .moves = body.texts("moves")};
  record.game = body.text("game").value_or(std::string(GameState::game_of(record.start)));
  check_length(record.moves.size());
  return record.replay();
}

GameState Call::unfinished_state() const {
  GameState game = state();
  if (game.ending()) throw InputError("the game is over");
  return game;
}

GameRecord Call::pasted_game() const {
  GameRecord record = read_pasted_game(body.required_text("text"));
  check_length(record.moves.size());
  return record;
}

}  // namespace ringside
