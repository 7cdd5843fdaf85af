#include "tools/web/server.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <cerrno>
#include <cstring>
#include <future>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/io/text_reader.hpp"
#include "tools/web/guard.hpp"

namespace ringside::web {
namespace {

/// Most of them only wait: for a job, or on a connection that a browser has opened ahead of need.
constexpr std::size_t kConnections = 64;
constexpr std::chrono::milliseconds kInterruptPoll{100};

const httplib::Headers kHeaders = {
    {"Content-Security-Policy",
     "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-store"}};

void send(const Response& response, httplib::Response& out) {
  out.status = static_cast<int>(response.status);
  out.set_content(response.body, response.type);
}

/// The library's own limit misses bodies that come in chunks or compressed.
std::string read_body(const httplib::Request& request, const httplib::Response& response,
                      const httplib::ContentReader& reader) {
  if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding")) return "";
  std::string body;
  const bool whole = request.is_multipart_form_data() || reader([&](const char* bytes, std::size_t size) {
                       return body.append(bytes, size).size() <= kMaxBodyBytes;
                     });
  if (body.size() > kMaxBodyBytes || response.status == static_cast<int>(Status::too_large)) {
    throw Refusal(Status::too_large, "a request may have at most " + io::size_text(kMaxBodyBytes));
  }
  if (!whole) throw InputError("the body of the request cannot be read");
  return body;
}

void check_headers(const httplib::Request& request, const Guard& guard) {
  std::optional<std::string> origin;
  if (request.has_header("Origin")) origin = request.get_header_value("Origin");
  guard.check(request.get_header_value("Host"), origin);
  if (request.method == "POST" &&
      !lower_case(request.get_header_value("Content-Type")).starts_with("application/json")) {
    throw Refusal(Status::wrong_type, "a POST needs the header Content-Type: application/json");
  }
}

/// Compressing a reply takes far longer than sending it, and half of one is no use. The library has no
/// switch for either.
httplib::Server::HandlerResponse ask_for_plain_reply(const httplib::Request& request,
                                                     httplib::Response& /*out*/) {
  auto& changed = const_cast<httplib::Request&>(request);
  changed.headers.erase("Accept-Encoding");
  changed.ranges.clear();
  return httplib::Server::HandlerResponse::Unhandled;
}

/// Gives a reason to what the library refuses by itself.
void explain_error(const httplib::Request& /*request*/, httplib::Response& out) {
  if (!out.body.empty()) return;
  send(error_response(Refusal(static_cast<Status>(out.status), "the request is malformed or too long")), out);
}

void add_handlers(httplib::Server& server, const ServerSettings& settings) {
  const auto respond = [&settings, guard = Guard(settings.address, settings.names)](
                           const httplib::Request& request, httplib::Response& out,
                           const httplib::ContentReader* reader) {
    try {
      const std::string body = reader ? read_body(request, out, *reader) : "";
      check_headers(request, guard);
      send(settings.answer({request.method == "HEAD" ? "GET" : request.method, request.path, body}), out);
    } catch (const std::exception& error) {
      send(error_response(error), out);
    }
  };
  const httplib::Server::Handler without_body = [=](const auto& request, auto& out) {
    respond(request, out, nullptr);
  };
  const httplib::Server::HandlerWithContentReader with_body =
      [=](const auto& request, auto& out, const auto& reader) { respond(request, out, &reader); };
  const std::string any = R"([\s\S]*)";
  server.Get(any, without_body).Options(any, without_body).Delete(any, without_body);
  server.Post(any, with_body).Put(any, with_body).Patch(any, with_body).Delete(any, with_body);
  server.set_pre_routing_handler(ask_for_plain_reply);
  server.set_error_handler(httplib::Server::Handler(explain_error));
}

[[noreturn]] void explain_bind_failure(const ServerSettings& settings, int cause) {
  if (cause == EADDRINUSE) {
    throw std::runtime_error(fmt::format(
        "port {} is in use, perhaps by another 'ringside serve': stop that, or choose another port "
        "with --port (0 picks a free one)",
        settings.port));
  }
  throw InputError(
      fmt::format("cannot listen on {}, port {}: {}", quote(settings.address), settings.port,
                  cause == EACCES ? std::strerror(cause) : "--host must be an address of this machine"));
}

/// Returns the port.
int bind_port(httplib::Server& server, const ServerSettings& settings) {
  // The library's default options let a second server share the port, and its backlog is five connections.
  const auto listener = std::make_shared<int>(-1);
  server.set_socket_options([listener](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    *listener = socket;
  });
  errno = 0;
  int port = settings.port;
  if (port == 0) {
    port = server.bind_to_any_port(settings.address);
  } else if (!server.bind_to_port(settings.address, port)) {
    port = -1;
  }
  if (port < 0) explain_bind_failure(settings, errno);
  ::listen(*listener, SOMAXCONN);
  return port;
}

}  // namespace

void serve(const ServerSettings& settings) {
  httplib::Server server;
  server.new_task_queue = [] { return new httplib::ThreadPool(kConnections); };
  server.set_default_headers(kHeaders).set_payload_max_length(kMaxBodyBytes).set_tcp_nodelay(true);
  // One request to a connection, so that the unread body of a refused request is never taken for the next.
  server.set_keep_alive_max_count(1);
  add_handlers(server, settings);
  settings.on_listening(bind_port(server, settings));

  auto listening = std::async(std::launch::async, [&] { return server.listen_after_bind(); });
  while (listening.wait_for(kInterruptPoll) != std::future_status::ready) {
    if (!cli::interrupted() || !server.is_running()) continue;
    server.stop();
    break;
  }
  if (!listening.get() && !cli::interrupted())
    throw std::runtime_error("the server can accept no connections");
}

}  // namespace ringside::web
