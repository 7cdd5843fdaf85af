#pragma once

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>

#include "tests/support/program.hpp"
#include "tools/system/descriptor.hpp"

namespace ringside::test {

struct Reply {
  int status = 0;
  std::string headers;
  std::string body;

  nlohmann::json json() const { return nlohmann::json::parse(body); }
};

/// `ringside serve` on a free port, with a client that sends exactly what it is told. Any thread may ask.
class Served {
 public:
  static constexpr const char* kPlainHeaders = "Host: localhost\r\nContent-Type: application/json\r\n";

  explicit Served(std::vector<std::string> flags = {}, const Launch& launch = {},
                  const std::string& limits = ":")
      : process(command(std::move(flags), limits), launch),
        port(nlohmann::json::parse(process.read_until("\n"))["port"]) {}

  /// A connection on which the bytes have been sent.
  Descriptor open(const std::string& bytes) const {
    Descriptor link(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    if (connect(link.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
      throw std::runtime_error("the server does not listen");
    }
    ::send(link.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return link;
  }

  Reply send(const std::string& bytes) const { return answer_on(open(bytes)); }

  static Reply answer_on(const Descriptor& link) {
    std::string text;
    std::array<char, 1 << 14> buffer{};
    for (ssize_t size = 0; (size = read(link.get(), buffer.data(), buffer.size())) > 0;)
      text.append(buffer.data(), size);
    const std::size_t gap = text.find("\r\n\r\n");
    if (gap == std::string::npos) throw std::runtime_error("the server did not answer");
    return {std::stoi(text.substr(text.find(' '))), text.substr(0, gap), text.substr(gap + 4)};
  }

  /// `line` is as in "GET /api/status".
  Reply ask(const std::string& line, const std::string& body = "",
            const std::string& headers = kPlainHeaders) const {
    return send(
        fmt::format("{} HTTP/1.1\r\n{}Content-Length: {}\r\n\r\n{}", line, headers, body.size(), body));
  }

  /// The answer of the API, or the result of the job that it starts. Throws if it is refused.
  nlohmann::json post(const std::string& path, const nlohmann::json& body) const {
    nlohmann::json json = ask("POST /api/" + path, body.dump()).json();
    while (json.contains("job") && json["error"].is_null()) {
      if (json["state"] == "done") return json["result"];
      json = ask("GET /api/jobs/" + json["job"].get<std::string>()).json();
    }
    if (json.contains("error")) throw std::runtime_error(json.dump());
    return json;
  }

  /// An action on a game, at the revision that `game` shows.
  nlohmann::json act(const nlohmann::json& game, const std::string& action, nlohmann::json body = {}) const {
    body["revision"] = game["revision"];
    return post("games/" + game["id"].get<std::string>() + "/" + action, body);
  }

  Process process;
  int port;

  /// A shell runs `limits` first.
  static std::vector<std::string> command(std::vector<std::string> flags, const std::string& limits) {
    flags.insert(flags.begin(), {"serve", "--port", "0", "--json", "--hash", "8"});
    if (std::ranges::count(flags, "--threads") == 0) flags.insert(flags.end(), {"--threads", "1"});
    flags = ringside_command(flags);
    flags.insert(flags.begin(), {"bash", "-c", limits + R"(; exec "$@")", "bash"});
    return flags;
  }
};

}  // namespace ringside::test
