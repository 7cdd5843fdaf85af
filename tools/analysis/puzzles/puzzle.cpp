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

void read_puzzle_set(const Json& json, std::vector<Puzzle>& puzzles) {
  const Fields set(json, "a set of puzzles");
  set.check_format(kPuzzleFormat);
  if (!set.has("puzzles")) Fields::refuse("puzzles", "a list");
  const Variant variant{static_cast<std::uint8_t>(set.integer("setup_rows", 1, 2).value_or(2)),
                        set.flag("allow_null_moves").value_or(false)};
  for (const Json& item : set.list("puzzles")) {
    const Fields fields(item, "a puzzle");
    Puzzle& puzzle =
        puzzles.emplace_back(Puzzle{fields.required_text("position"), "",
                                    static_cast<int>(fields.required_integer("plies", 1, kMaxDepth)), variant,
                                    fields.flag("defence").value_or(false)});
    GameState state = puzzle.start();
    if (state.in_setup()) throw InputError("a puzzle must come after the set-ups");
    puzzle.move = state.play(fields.required_text("move"));
  }
}

}  // namespace

GameState Puzzle::start() const { return {GameState::game_of(position), variant, position}; }

std::string_view Puzzle::grade() const {
  constexpr std::array<std::string_view, 4> kGrades = {"easy", "medium", "hard", "expert"};
  return kGrades[std::clamp<int>(moves() - 2, 0, kGrades.size() - 1)];
}

std::vector<Puzzle> read_puzzles(TextReader text) {
  std::vector<Puzzle> puzzles;
  text.allow_lines_of(kMaxTextBytes);
  while (const std::optional<TextLine> line = text.next_content()) {
    try {
      read_puzzle_set(parse_json(line->text), puzzles);
    } catch (const InputError& error) {
      throw text.error(error.what());
    }
  }
  return puzzles;
}

std::string puzzle_file_text(const std::vector<Puzzle>& puzzles) {
  std::map<std::string, Json> sets;  // by their other fields
  for (const Puzzle& puzzle : puzzles) {
    const Json head = {{"format", kPuzzleFormat},
                       {"game", GameState::game_of(puzzle.position)},
                       {"setup_rows", puzzle.variant.setup_rows},
                       {"allow_null_moves", puzzle.variant.allow_null_moves}};
    sets.try_emplace(json_text(head), head).first->second["puzzles"].push_back(puzzle_json(puzzle));
  }
  std::string text;
  for (const auto& [head, set] : sets) text += json_text(set) + '\n';
  return text;
}

// A mined set, which may have taken hours, has more fields before its puzzles.
bool begins_puzzle_file(std::string_view head) {
  head = head.substr(0, head.find('['));
  return head.starts_with(R"({"format":)") && head.ends_with(R"(e,"puzzles":)");
}

const std::vector<Puzzle>& built_in_puzzles(std::string_view game) {
  static const auto sets = [] {
    std::map<std::string, std::vector<Puzzle>> by_game;
    for (const std::string& name : game_names()) {
      by_game[name] =
          read_puzzles(TextReader::from_bytes(std::string(embedded::puzzles(name + ".jsonl")), name));
      std::ranges::stable_sort(by_game[name], {}, &Puzzle::plies);
    }
    return by_game;
  }();
  return sets.at(std::string(parse_game_name(game)));
}

Json puzzle_json(const Puzzle& puzzle) {
  Json json = {{"position", puzzle.position},
               {"move", puzzle.move},
               {"plies", puzzle.plies},
               {"grade", puzzle.grade()}};
  if (puzzle.defence) json["defence"] = true;
  return json;
}

}  // namespace ringside
