#pragma once

#include <stdexcept>
#include <string>

// HTTP as the API sees it, free of any server.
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

}  // namespace ringside
