#include "tools/server/host_guard.hpp"

#include <arpa/inet.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/api/api.hpp"

namespace ringside {
namespace {

bool is_address(const std::string& host) {
  in6_addr parsed{};
  return inet_pton(AF_INET, host.c_str(), &parsed) == 1 || inet_pton(AF_INET6, host.c_str(), &parsed) == 1;
}

/// The port is not compared, because a tunnel may change it.
std::string without_port(std::string_view host) {
  const std::size_t colon = host.find_last_not_of("0123456789");
  if (colon != std::string_view::npos && host[colon] == ':') host = host.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  return lower_case(host);
}

}  // namespace

bool is_loopback(std::string_view host) {
  return host == "localhost" || host == "::1" || (host.starts_with("127.") && is_address(std::string(host)));
}

HostGuard::HostGuard(const std::string& address, const std::vector<std::string>& names)
    : names_{lower_case(address)}, shared_(!is_loopback(names_.front())) {
  for (const std::string& name : names) names_.push_back(without_port(name));
}

void HostGuard::check(std::string_view host, const std::optional<std::string>& origin) const {
  const std::string name = without_port(host);
  const bool ours =
      is_loopback(name) || std::ranges::count(names_, name) > 0 || (shared_ && is_address(name));
  if (!ours) {
    throw Refusal(Status::forbidden,
                  "this server does not go by the name " + quote(host) + ": see --allow-host");
  }
  if (!origin) return;
  const std::string site = lower_case(*origin);
  if (site != "http://" + lower_case(host) && site != "https://" + lower_case(host)) {
    throw Refusal(Status::forbidden, "requests from the site " + quote(*origin) + " are refused");
  }
}

}  // namespace ringside
