#include "tools/record/game_file_reader.hpp"

#include <nlohmann/json.hpp>

#include "tools/io/json.hpp"

namespace ringside {
namespace {

/// Resuming cuts a torn line off, so no line of another kind of file may pass for one.
bool begins_like_a_game(std::string_view line) {
  constexpr std::string_view kBeginning = R"({"format")";
  return line.starts_with(kBeginning) || kBeginning.starts_with(line);
}

}  // namespace

std::optional<GameRecord> GameFileReader::next() {
  const std::optional<io::TextLine> line = text_.next_content();
  if (!line) return std::nullopt;
  io::Json json;
  try {
    json = io::parse_json(line->text);
  } catch (const InputError& error) {
    const std::string where = place();
    const bool torn = begins_like_a_game(line->text) || (!line->ended && has_games_ && line->text[0] == '{');
    if (!torn || text_.next_content()) {
      throw InputError(where + ": expected one whole game a line: " + error.what());
    }
    torn_line_ = TornLine{where, text_.offset()};
    return std::nullopt;
  }
  try {
    has_games_ = true;
    return parse_record(json);
  } catch (const InputError& error) {
    throw text_.error(error.what());
  }
}

}  // namespace ringside
