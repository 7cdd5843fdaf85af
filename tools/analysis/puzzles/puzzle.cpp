#include "tools/analysis/puzzles/puzzle.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "engine/text.hpp"
#include "tools/support/json.hpp"

namespace ringside {

namespace embedded {
std::string_view puzzles(std::string_view path);
}

namespace {

/// Each line is an answer of `ringside puzzles --json`.
std::vector<Puzzle> read_built_in_puzzles(const std::string& game) {
  std::vector<Puzzle> puzzles;
  for (const std::string& line : split(embedded::puzzles(game + ".jsonl"), "\n")) {
    const Json set = parse_json(line);
    const Variant variant{set.at("setup_rows"), set.at("allow_null_moves")};
    for (const Json& puzzle : set.at("puzzles")) {
      puzzles.push_back({puzzle.at("position"), puzzle.at("move"), puzzle.at("plies"), variant});
    }
  }
  std::ranges::stable_sort(puzzles, {}, &Puzzle::plies);
  return puzzles;
}

}  // namespace

GameState Puzzle::start() const { return {GameState::game_of(position), variant, position}; }

std::string_view Puzzle::grade() const {
  constexpr std::array<std::string_view, 4> kGrades = {"easy", "medium", "hard", "expert"};
  return kGrades[std::clamp<int>(moves() - 2, 0, kGrades.size() - 1)];
}

const std::vector<Puzzle>& built_in_puzzles(std::string_view game) {
  static const auto sets = [] {
    std::map<std::string, std::vector<Puzzle>> by_game;
    for (const std::string& name : game_names()) by_game[name] = read_built_in_puzzles(name);
    return by_game;
  }();
  return sets.at(std::string(parse_game_name(game)));
}

Json puzzle_json(const Puzzle& puzzle) {
  return {{"position", puzzle.position},
          {"move", puzzle.move},
          {"plies", puzzle.plies},
          {"grade", puzzle.grade()}};
}

}  // namespace ringside
