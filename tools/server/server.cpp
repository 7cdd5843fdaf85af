#include "tools/server/server.hpp"

#include <fmt/core.h>
#include <httplib.h>
#include <netinet/tcp.h>

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <thread>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/server/host_guard.hpp"
#include "tools/support/numbers.hpp"
#include "tools/system/signals.hpp"

namespace ringside {

namespace embedded {
std::string_view page_file(std::string_view path);
}

namespace {

constexpr std::size_t kMaxBodyBytes = kMib;
constexpr std::size_t kMaxConnectionThreads = 512;
constexpr int kSilentSeconds = 30;  ///< for which the system keeps a connection that says nothing from us
constexpr std::chrono::milliseconds kInterruptPoll{50};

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
    throw Refusal(Status::too_large, "a request may have at most " + size_text(kMaxBodyBytes));
  }
  if (!whole) throw InputError("the body of the request cannot be read");
  return body;
}

void check_headers(const httplib::Request& request, const HostGuard& guard) {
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

Response page_response(const Request& request) {
  static const std::map<std::string_view, std::string> types = {{"html", "text/html; charset=utf-8"},
                                                                {"css", "text/css; charset=utf-8"},
                                                                {"js", "text/javascript; charset=utf-8"},
                                                                {"svg", "image/svg+xml"}};
  std::string_view name = request.path;
  take_prefix(name, "/");
  if (name.empty()) name = "index.html";
  const std::string_view bytes = embedded::page_file(name);
  if (bytes.empty() || request.method != "GET") throw path_refusal(request, !bytes.empty());
  return {Status::ok, std::string(bytes), types.at(name.substr(name.rfind('.') + 1))};
}

void add_handlers(httplib::Server& server, const Api& api, const ServerSettings& settings) {
  const auto respond = [&api, guard = HostGuard(settings.address, settings.names)](
                           const httplib::Request& request, httplib::Response& out,
                           const httplib::ContentReader* reader) {
    try {
      const std::string body = reader ? read_body(request, out, *reader) : "";
      check_headers(request, guard);
      const Request asked{request.method == "HEAD" ? "GET" : request.method, request.path, body};
      send(asked.path.starts_with("/api/") ? api.answer(asked) : page_response(asked), out);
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
  setsockopt(*listener, IPPROTO_TCP, TCP_DEFER_ACCEPT, &kSilentSeconds, sizeof kSilentSeconds);
  ::listen(*listener, SOMAXCONN);
  return port;
}

/// Ends every wait for a client. The library does not tell its sockets, so they are known by their port.
void shut_down_connections(int port) {
  std::error_code unlisted;  // then each wait runs out by itself
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd", unlisted)) {
    const int socket = std::stoi(entry.path().filename());
    sockaddr_in6 address{};  // IPv4 has its port in the same place
    socklen_t size = sizeof address;
    if (getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size) != 0) continue;
    const bool internet = address.sin6_family == AF_INET || address.sin6_family == AF_INET6;
    if (internet && ntohs(address.sin6_port) == port) ::shutdown(socket, SHUT_RDWR);
  }
}

/// Gives each connection a thread, so that a slow one holds up no other, and stops the server at Ctrl-C.
/// A connection that can get no thread is taken by the next to be free, or else by the listening one.
class ConnectionThreads : public httplib::TaskQueue {
 public:
  /// `void` or `bool`, by the library's version.
  using Accepted = decltype(std::declval<httplib::TaskQueue&>().enqueue({}));

  ConnectionThreads(httplib::Server& server, int port) : server_(server), port_(port) {}

  Accepted enqueue(std::function<void()> connection) override {
    std::unique_lock lock(mutex_);
    waiting_.push_back(std::move(connection));
    if (threads_ < kMaxConnectionThreads) start_thread();
    if (threads_ == 0) serve_waiting(lock);
    on_idle();
    return static_cast<Accepted>(true);
  }

  void on_idle() override {
    if (interrupted() && !std::exchange(stopped_, true)) server_.stop();
  }

  void shutdown() override {
    shut_down_connections(port_);
    std::unique_lock lock(mutex_);
    ended_.wait(lock, [&] { return threads_ == 0; });
  }

 private:
  void start_thread() {
    try {
      std::thread([this] {
        std::unique_lock lock(mutex_);
        serve_waiting(lock);
        --threads_;
        ended_.notify_all();
      }).detach();
      ++threads_;
    } catch (const std::system_error&) {
      // The connection waits.
    }
  }

  void serve_waiting(std::unique_lock<std::mutex>& lock) {
    while (!waiting_.empty()) {
      const std::function<void()> connection = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      connection();
      lock.lock();
    }
  }

  httplib::Server& server_;
  int port_;
  bool stopped_ = false;
  std::mutex mutex_;
  std::condition_variable ended_;
  std::deque<std::function<void()>> waiting_;
  std::size_t threads_ = 0;
};

}  // namespace

void serve(const Api& api, const ServerSettings& settings) {
  httplib::Server server;
  server.set_default_headers(kHeaders).set_payload_max_length(kMaxBodyBytes).set_tcp_nodelay(true);
  // One request to a connection, so that the unread body of a refused request is never taken for the next.
  server.set_keep_alive_max_count(1).set_idle_interval(kInterruptPoll);
  add_handlers(server, api, settings);
  const int port = bind_port(server, settings);
  server.new_task_queue = [&] { return new ConnectionThreads(server, port); };
  settings.on_listening(port);
  if (!server.listen_after_bind() && !interrupted())
    throw std::runtime_error("the server can accept no connections");
}

}  // namespace ringside
