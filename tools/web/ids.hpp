#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <string_view>

#include <fmt/core.h>

namespace ringside::web {

/// Names a game or a job. It is a number, so a request can never make a path of it.
enum class Id : std::uint64_t {};

inline Id fresh_id() {
  std::random_device source;
  return static_cast<Id>(std::uint64_t{source()} << 32 | source());
}

/// Sixteen hexadecimal digits.
inline std::string id_text(Id id) { return fmt::format("{:016x}", static_cast<std::uint64_t>(id)); }

inline std::optional<Id> parse_id(std::string_view text) {
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number, 16);
  const auto id = static_cast<Id>(number);
  return id_text(id) == text ? std::optional(id) : std::nullopt;
}

}  // namespace ringside::web
