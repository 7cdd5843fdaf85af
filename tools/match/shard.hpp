#pragma once

#include <cstdint>

#include "tools/cli/command.hpp"

namespace ringside {

/// One of several runs that share a job without talking to each other.
struct Shard {
  std::uint64_t index = 0;  ///< from 0, where people count from 1
  std::uint64_t count = 1;

  bool owns(std::uint64_t item) const { return item % count == index; }
  bool is_whole() const { return count == 1; }
};

/// `--shard I/N`. Help calls the work `what`, such as "the games".
cli::Flags shard_flag(std::string_view what);

/// Throws `InputError`.
Shard read_shard(const cli::Arguments& arguments);

}  // namespace ringside
