#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ringside::fuzz {

/// One of the readers that we wrote, with what must hold for whatever it accepts.
struct Parser {
  std::string_view name;

  /// Refuses its input by `InputError`. Any other exception is a finding.
  void (*read)(std::string_view bytes);

  /// Inputs that it accepts, to begin from.
  std::vector<std::string> (*samples)();

  bool accepts(std::string_view bytes) const;
};

const std::vector<Parser>& parsers();

}  // namespace ringside::fuzz
