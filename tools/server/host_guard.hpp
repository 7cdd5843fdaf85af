#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ringside {

/// Whether a name or an address, without brackets, means this machine alone.
bool is_loopback(std::string_view host);

/// Keeps other sites from using the server through a visitor's browser, whether by a request of their own or
/// by pointing their name at our address.
class HostGuard {
 public:
  /// `address` is what the server listens on, and `names` are further names that it goes by.
  HostGuard(const std::string& address, const std::vector<std::string>& names);

  /// Takes the values of the two headers. Throws `Refusal`.
  void check(std::string_view host, const std::optional<std::string>& origin) const;

 private:
  std::vector<std::string> names_;
  bool shared_;  ///< with other machines, which know us by addresses that we cannot list
};

}  // namespace ringside
