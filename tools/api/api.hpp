#pragma once

#include <stdexcept>

#include "search/players/searcher.hpp"
#include "tools/api/host.hpp"

namespace ringside {

enum class Status : int {
  ok = 200,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  wrong_method = 405,
  conflict = 409,
  too_large = 413,
  wrong_type = 415,
  too_many = 429,
  failure = 500
};

struct Request {
  std::string method;
  std::string path;
  std::string body;
};

struct Response {
  Status status = Status::ok;
  std::string body;
  std::string type = "application/json";
};

/// A request that is refused with a status of its own. An `InputError` is refused with 400.
class Refusal : public std::runtime_error {
 public:
  Refusal(Status code, const std::string& reason) : std::runtime_error(reason), status(code) {}

  Status status;
};

Status status_of(const std::exception& error);

/// {"error": REASON}
Response error_response(const std::exception& error);

struct ApiSettings {
  int threads = 1;            ///< of each search
  std::size_t hash_mib = 64;  ///< of each search
  double move_seconds = 2;    ///< the most that the computer takes over a move
  double max_seconds = 60;    ///< the most that any job takes
  bool use_book = true;       ///< in play, analysis and review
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
