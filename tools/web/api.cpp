#include "tools/web/api.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "tools/cli/options.hpp"

namespace ringside::embedded {
std::string_view page_file(std::string_view path);
}

namespace ringside::web {
namespace {

io::Json show_status(const Call& call) {
  return {{"version", RINGSIDE_VERSION},
          {"searches", call.site.jobs.load()},
          {"max_seconds", call.site.settings.max_seconds}};
}

io::Json poll_job(const Call& call) { return call.site.jobs.poll(call.id()); }

io::Json cancel_job(const Call& call) {
  call.site.jobs.cancel(call.id());
  return io::Json::object();
}

std::vector<Route> all_routes() {
  std::vector<Route> routes = {
      {"GET", "status", show_status}, {"GET", "jobs/*", poll_job}, {"DELETE", "jobs/*", cancel_job}};
  for (const auto& more : {game_routes(), study_routes(), setup_routes()}) {
    routes.insert(routes.end(), more.begin(), more.end());
  }
  return routes;
}

/// If the path fits the pattern, the part of it that stands for the `*`.
std::optional<std::string> match(std::string_view pattern, std::string_view path) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == path ? std::optional<std::string>("") : std::nullopt;
  if (!take_prefix(path, pattern.substr(0, star))) return std::nullopt;
  const std::string_view name = path.substr(0, path.find('/'));
  if (path.substr(name.size()) != pattern.substr(star + 1)) return std::nullopt;
  return std::string(name);
}

[[noreturn]] void refuse_path(const Request& request, bool exists) {
  if (exists) throw Refusal(Status::wrong_method, quote(request.path) + " does not take " + request.method);
  throw Refusal(Status::not_found, "there is nothing at " + quote(request.path));
}

Response page_response(const Request& request) {
  static const std::map<std::string_view, std::string> types = {{"html", "text/html; charset=utf-8"},
                                                                {"css", "text/css; charset=utf-8"},
                                                                {"js", "text/javascript; charset=utf-8"},
                                                                {"svg", "image/svg+xml"}};
  std::string_view name = request.path;
  take_prefix(name, "/");
  if (name.empty()) name = "index.html";
  const std::string_view bytes = embedded::page_file(name);
  if (bytes.empty() || request.method != "GET") refuse_path(request, !bytes.empty());
  return {Status::ok, std::string(bytes), types.at(name.substr(name.rfind('.') + 1))};
}

}  // namespace

Status status_of(const std::exception& error) {
  if (const auto* refusal = dynamic_cast<const Refusal*>(&error)) return refusal->status;
  return dynamic_cast<const InputError*>(&error) ? Status::bad_request : Status::failure;
}

Response error_response(const std::exception& error) {
  return {status_of(error), io::json_text({{"error", error.what()}})};
}

SearchSettings Settings::search(std::string_view game) const {
  return {.threads = threads, .hash_mib = hash_mib, .network = built_in_network(game)};
}

std::uint64_t Settings::next_seed() const { return seed ? *seed : cli::fresh_seed(); }

Id Call::id() const {
  if (const auto parsed = parse_id(name)) return *parsed;
  throw Refusal(Status::not_found, quote(name) + " is not an id that this server made");
}

Site::Site(Settings given) : settings(std::move(given)), games(settings.folder), jobs(settings.searches) {}

Response Site::answer(const Request& request) {
  static const std::vector<Route> routes = all_routes();
  std::string_view path = request.path;
  if (!take_prefix(path, "/api/")) return page_response(request);
  bool exists = false;
  for (const Route& route : routes) {
    const std::optional<std::string> name = match(route.path, path);
    exists |= name.has_value();
    if (!name || route.method != request.method) continue;
    const io::Json body = request.body.empty() ? io::Json::object() : io::parse_json(request.body);
    return {.body = io::json_text(route.answer({*this, Fields(body), *name}))};
  }
  refuse_path(request, exists);
}

}  // namespace ringside::web
