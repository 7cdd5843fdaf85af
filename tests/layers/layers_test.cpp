// With one include root the compiler accepts any include, so this test keeps the layers in order.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>

#include "engine/game_state.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

namespace fs = std::filesystem;

struct Layer {
  std::string_view folder;
  bool may_name_a_game = false;
};

/// Each may include itself and those before it. A game's folder is part of the layer that holds it, or, in
/// `search/`, of `search/GAME`.
constexpr Layer kLayers[] = {{"engine/"},
                             {"search/core/"},
                             {"search/network/"},
                             {"search/tree/"},
                             {"search/alphabeta/"},
                             {"search/mcts/"},
                             {"search/solver/"},
                             {"search/GAME/"},
                             {"search/players/"},
                             {"search/theory/", true},
                             {"search/library/", true},
                             {"tools/support/"},
                             {"tools/system/"},
                             {"tools/records/", true},
                             {"tools/present/"},
                             {"tools/match/", true},
                             {"tools/analysis/", true},
                             {"tools/train/"},
                             {"tools/api/", true},
                             {"tools/cli/", true},
                             {"tools/server/"},
                             {"tools/wasm/"},
                             {"tools/programs/"}};

struct Place {
  const Layer* layer;
  std::string game;  ///< whose folder it is in, if any
};

std::optional<Place> place_of(std::string path) {
  if (path == "game_list/engine.hpp") path = "engine/";
  if (path == "game_list/search.hpp") path = "search/GAME/";
  if (path == "game_list/present.hpp") path = "tools/present/";
  if (path.starts_with("ringside/")) path = "search/library/";

  std::string game;
  for (const std::string& name : game_names()) {
    for (const std::string parent : {"engine/", "search/", "tools/present/"}) {
      if (!path.starts_with(parent + name + '/')) continue;
      game = name;
      path.replace(parent.size(), name.size(), "GAME");
    }
  }
  for (const Layer& layer : kLayers) {
    if (path.starts_with(layer.folder)) return Place{&layer, game};
  }
  return std::nullopt;
}

/// What is wrong with the include, or nothing.
std::string fault_of(const std::string& file, const std::string& header) {
  const auto from = place_of(file);
  const auto to = place_of(header);
  if (!from || !to || header.find("..") != std::string::npos) return "no layer";
  if (to->layer > from->layer) return "a later layer";
  if (!to->game.empty() && to->game != from->game && !from->layer->may_name_a_game) return "a game's folder";
  return "";
}

/// The header of ours that a line includes, if any.
std::optional<std::string> included_by(const std::string& line) {
  const std::size_t open = line.find_first_of("\"<");
  if (!line.starts_with('#') || open == std::string::npos || line.find("include") > open) return std::nullopt;
  const std::string header = line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
  if (line[open] == '<' && !place_of(header)) return std::nullopt;
  return header;
}

TEST_CASE("no include runs against the order of layers") {
  int includes = 0;
  for (const char* top : {"engine", "search", "tools"}) {
    for (fs::recursive_directory_iterator entry(source_path(top)), end; entry != end; ++entry) {
      const fs::path& path = entry->path();
      if (path.filename() == "node_modules") entry.disable_recursion_pending();
      if (path.extension() != ".cpp" && path.extension() != ".hpp") continue;

      const std::string file = fs::relative(path, source_path(""));
      std::ifstream source(path);
      for (std::string line; std::getline(source, line);) {
        const auto header = included_by(line);
        if (!header) continue;
        ++includes;
        const std::string fault = fault_of(file, *header);
        if (!fault.empty()) FAIL_CHECK(file << " includes " << *header << ": " << fault);
      }
    }
  }
  CHECK(includes > 500);
}

TEST_CASE("the check of layers knows each kind of fault") {
  CHECK(fault_of("search/mcts/a.hpp", "search/tree/b.hpp").empty());
  CHECK(fault_of("search/rushi/a.cpp", "engine/rushi/b.hpp").empty());
  CHECK(fault_of("search/players/a.cpp", "game_list/search.hpp").empty());

  CHECK(fault_of("engine/a.hpp", "search/core/b.hpp") == "a later layer");
  CHECK(fault_of("search/gyges/a.cpp", "search/theory/b.hpp") == "a later layer");
  CHECK(fault_of("search/solver/a.hpp", "game_list/search.hpp") == "a later layer");
  CHECK(fault_of("tools/match/players/a.cpp", "tools/cli/b.hpp") == "a later layer");

  CHECK(fault_of("engine/a.cpp", "engine/gyges/b.hpp") == "a game's folder");
  CHECK(fault_of("search/alphabeta/a.hpp", "engine/gyges/b.hpp") == "a game's folder");
  CHECK(fault_of("search/players/a.hpp", "search/gyges/b.hpp") == "a game's folder");
  CHECK(fault_of("search/rushi/a.cpp", "engine/gyges/b.hpp") == "a game's folder");

  CHECK(fault_of("tools/new/a.cpp", "engine/b.hpp") == "no layer");
  CHECK(fault_of("tools/cli/a.cpp", "tests/support/b.hpp") == "no layer");
  CHECK(fault_of("engine/a.cpp", "engine/../tools/cli/b.hpp") == "no layer");

  CHECK(included_by("#include <tools/cli/b.hpp>") == "tools/cli/b.hpp");
  CHECK(included_by("#include \"b.hpp\"  // why") == "b.hpp");
  CHECK_FALSE(included_by("#include <vector>"));
}

}  // namespace
}  // namespace ringside::test
