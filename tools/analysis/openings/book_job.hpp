#pragma once

#include <optional>
#include <string>

#include "search/core/control.hpp"
#include "search/players/searcher.hpp"
#include "search/theory/book.hpp"
#include "tools/system/job.hpp"

namespace ringside::theory {

struct DeepeningSettings {
  std::string folder;
  Position root;
  std::uint32_t nodes = 0;     ///< for each search
  std::uint64_t searches = 0;  ///< besides those that the book's advice requires
  std::optional<double> seconds;
  Shard shard;
  SearchSettings search;  ///< its book is the one to go on from
};

struct DeepeningOutcome {
  std::string file;
  Book book;
  std::size_t positions_before = 0;
  bool complete = false;
};

/// Goes on from the given book and every one in the folder, and stores all that it knows every few seconds.
/// The folder counts the searches below each root, so a run that is repeated does only what is left.
DeepeningOutcome deepen_book(const DeepeningSettings& settings, const Control& control);

}  // namespace ringside::theory
