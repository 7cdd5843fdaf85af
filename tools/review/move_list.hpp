#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/result.hpp"

namespace ringside::move_list {

struct Entry {
  std::string text;
  std::size_t line = 0;
  std::string number;  ///< the last move number written before it, such as "12.", if any
};

/// What a pasted text says, before any rule of a game is applied.
struct WrittenGame {
  std::optional<std::string> game;
  std::optional<Entry> position;
  std::array<std::string, 2> players;
  std::vector<Entry> moves;
  std::optional<Result> result;
  bool mover_resigns = false;  ///< "resigns" without a side
};

/// Throws an `InputError` that begins with the line.
WrittenGame scan(std::string_view text);

}  // namespace ringside::move_list
