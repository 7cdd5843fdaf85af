#include "tools/match/shard.hpp"

#include <fmt/core.h>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/cli/numbers.hpp"

namespace ringside {

cli::Flags shard_flag(std::string_view what) {
  return {{"shard", "I/N", fmt::format("Do only the Ith of N shares of {}, counting from 1", what)}};
}

Shard read_shard(const cli::Arguments& arguments) {
  constexpr std::int64_t kMaxShards = 1'000'000;
  const auto text = arguments.text("shard");
  if (!text) return {};
  const std::vector<std::string> parts = split(*text, "/");
  if (parts.size() != 2) throw InputError("--shard must be I/N, such as 2/8, not " + quote(*text));
  const std::int64_t count = cli::parse_integer(parts[1], "N in --shard I/N", 1, kMaxShards);
  const std::int64_t number = cli::parse_integer(parts[0], "I in --shard I/N", 1, count);
  return {static_cast<std::uint64_t>(number - 1), static_cast<std::uint64_t>(count)};
}

}  // namespace ringside
