#include "tools/records/game_source.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/records/study.hpp"
#include "tools/support/numbers.hpp"
#include "tools/system/files.hpp"

namespace ringside {
namespace {

enum class TextKind : std::uint8_t { move_list, game_file, json, abstract_play, boardspace, gyges_online };

/// Braces also enclose comments, but those do not begin with a field's name.
bool begins_like_json(std::string_view text) {
  if (!take_prefix(text, "{")) return false;
  text = trim(text);
  const std::size_t close = text.find('"', 1);
  return text.starts_with('"') && close != std::string_view::npos &&
         trim(text.substr(close + 1)).starts_with(':');
}

TextKind kind_of(TextReader& text) {
  constexpr std::size_t kHeadBytes = std::size_t{1} << 16;
  const std::string plain = plain_text(text.peek(kHeadBytes));
  std::string_view head = trim(plain);
  while (begins_comment(head)) head = trim(head.substr(std::min(head.find_first_of("\r\n"), head.size())));

  const bool is_array = head.starts_with('[');
  if (begins_like_json(trim(head.substr(is_array))) || head == "[]") {
    if (head.find("\"header\"") < head.find("\"format\"")) return TextKind::abstract_play;
    const std::size_t end = head.find_first_of("\r\n");
    const bool spread = end != std::string_view::npos && !trim(head.substr(0, end)).ends_with('}') &&
                        !trim(head.substr(end)).starts_with('{');
    return is_array || spread ? TextKind::json : TextKind::game_file;
  }
  if (sites::is_boardspace(head)) return TextKind::boardspace;
  return sites::is_gyges_online(head) ? TextKind::gyges_online : TextKind::move_list;
}

sites::Entry json_entry(std::string text, std::size_t line) {
  return {line, [text = std::move(text)] {
            const Json json = parse_json(text);
            if (json.contains("header")) return sites::read_abstract_play(json);
            GameRecord record = parse_record(json);
            if (const Json* study = Fields(json, "a game").find("study"))
              record.study = std::make_shared<Study>(parse_study(*study, record));
            return record;
          }};
}

sites::Entry bad_entry(const std::string& cause, std::size_t line) {
  return {line, [cause]() -> GameRecord { throw InputError(cause); }};
}

/// The length of the object that `text` begins with, or of all of it if the object is never closed.
std::size_t object_length(std::string_view text) {
  bool in_string = false;
  for (std::size_t at = 0, depth = 0; at < text.size(); ++at) {
    if (text[at] == '"') in_string = !in_string;
    if (in_string && text[at] == '\\') ++at;
    if (!in_string && text[at] == '{') ++depth;
    if (!in_string && text[at] == '}' && --depth == 0) return at + 1;
  }
  return text.size();
}

/// Objects, in an array or not. Each is parsed alone, so that a bad one does not cost the others.
std::vector<sites::Entry> json_games(std::string_view text) {
  std::vector<sites::Entry> games;
  bool in_array = false;
  for (std::size_t line = 1; !text.empty() && games.size() <= sites::kMaxGames;) {
    std::size_t length = 1;
    if (text[0] == '{') {
      length = object_length(text);
      games.push_back(json_entry(std::string(text.substr(0, length)), line));
      in_array = in_array && length < text.size();
    } else if (begins_comment(text)) {
      length = std::min(text.find('\n'), text.size());
    } else if (text[0] == '[' || text[0] == ']') {
      in_array = text[0] == '[';
    } else if (text[0] != ',' && text[0] != ' ' && text[0] != '\n') {
      length = std::min(text.find_first_of("{],\n"), text.size());
      const std::string rest(trim(plain_text(text.substr(0, length))));
      if (!rest.empty()) games.push_back(bad_entry(quote(rest) + " is not a game", line));
    }
    line += std::ranges::count(text.substr(0, length), '\n');
    text.remove_prefix(length);
  }
  if (in_array) games.push_back(bad_entry("the list of games is cut short", 0));
  return games;
}

/// Plays the moves, and writes them our way. A site does not say how the rules ended a game.
void check_record(GameRecord& record, const GameHints& hints, bool is_export) {
  if (hints.game && parse_game_name(*hints.game) != record.game) {
    throw InputError(fmt::format("this is a game of {}, not {}", record.game, *hints.game));
  }
  if (hints.allow_null_moves.value_or(false)) record.variant.allow_null_moves = true;
  if (is_export && record.moves.size() > kMaxMoveListPlies) {
    throw InputError(fmt::format("a game may have at most {} moves", kMaxMoveListPlies));
  }
  const GameState state = record.replay();
  if (record.ending) check_stated_result(state, record.ending->result);
  if (state.ending() && (is_export || !record.ending)) {
    record.ending = state.ending();
    record.detail.clear();
  }
  record.start = state.start();
  record.moves = state.moves();
}

}  // namespace

Json skipped_json(const std::vector<SkippedGame>& skipped) {
  Json json = Json::array();
  for (const SkippedGame& game : skipped)
    json.push_back({{"file", game.file}, {"index", game.index}, {"error", game.error}});
  return json;
}

bool has_bad_game(const std::vector<SkippedGame>& skipped) {
  return !std::ranges::all_of(skipped, &SkippedGame::other_kind);
}

bool is_site_export(TextReader& text) { return kind_of(text) >= TextKind::abstract_play; }

GameSource::GameSource(TextReader text, GameHints hints) : text_(std::move(text)), hints_(std::move(hints)) {
  const TextKind kind = kind_of(text_);
  is_export_ = kind >= TextKind::abstract_play;
  by_line_ = kind == TextKind::game_file;
  if (by_line_) return;
  if (kind == TextKind::move_list) {
    entries_.push_back({0, [list = text_.rest(), given = hints_] { return read_move_list(list, given); }});
    return;
  }
  text_.allow_lines_of(kMaxExportBytes);
  const std::string all = text_.rest(kMaxExportBytes);
  entries_ = kind == TextKind::boardspace     ? sites::boardspace_games(all)
             : kind == TextKind::gyges_online ? sites::gyges_online_games(all)
                                              : json_games(all);
  if (entries_.size() > sites::kMaxGames) {
    throw InputError(
        fmt::format("{} has more than the limit of {}", text_.name(), count_text(sites::kMaxGames, "game")));
  }
}

std::optional<sites::Entry> GameSource::next_entry() {
  if (!by_line_) {
    if (entries_read_ == entries_.size()) return std::nullopt;
    return std::move(entries_[entries_read_]);
  }
  try {
    std::optional<TextLine> line = text_.next_content();
    if (!line) return std::nullopt;
    return json_entry(std::move(line->text), line->number);
  } catch (const BadLine& line) {
    return bad_entry(line.cause, line.number);
  }
}

std::optional<GameRecord> GameSource::next() {
  while (const std::optional<sites::Entry> entry = next_entry()) {
    const std::size_t index = entries_read_++;
    place_ = text_.name();
    if (entry->line > 0) place_ += fmt::format(", line {}", entry->line);
    if (entries_.size() > 1) place_ += fmt::format(", game {} of {}", index + 1, entries_.size());
    try {
      GameRecord record = entry->read();
      if (is_export_) record.id = games_read_;
      const bool wanted = !hints_.id || record.id == hints_.id;
      if (wanted || is_export_) check_record(record, hints_, is_export_);
      ++games_read_;
      if (wanted) return record;
    } catch (const InputError& error) {
      const bool other_kind = dynamic_cast<const sites::OtherGame*>(&error) != nullptr;
      skipped_.push_back({text_.name(), index, place_ + ": " + error.what(), other_kind});
      if (stop_at_bad_game_) return std::nullopt;
    }
  }
  return std::nullopt;
}

GameRecord GameSource::one_game() {
  // Whoever names a game file means its first game, but an export may begin with anything.
  stop_at_bad_game_ = !is_export_ && !hints_.id;
  if (std::optional<GameRecord> record = next()) {
    warn_of_skipped();
    return *record;
  }
  const auto bad = std::ranges::find(skipped_, false, &SkippedGame::other_kind);
  if (bad != skipped_.end() && !(is_export_ && games_read_ > 0)) throw InputError(bad->error);
  if (games_read_ == 0) throw InputError(text_.name() + ": there is no game in it that Ringside plays");
  throw InputError(fmt::format("{}: none of its {} has the id {}", text_.name(),
                               count_text(games_read_, "game"), *hints_.id));
}

void GameSource::warn_of_skipped() const {
  for (const SkippedGame& game : skipped_) {
    if (!game.other_kind) hints_.warn(game.error);
  }
  if (const auto others = std::ranges::count(skipped_, true, &SkippedGame::other_kind)) {
    hints_.warn(fmt::format("{}: skipped {}", text_.name(),
                            count_text(others, "game of another kind", "games of other kinds")));
  }
}

GameRecord read_pasted_game(std::string_view text, const GameHints& hints) {
  return GameSource(TextReader::from_bytes(std::string(text), "the game"), hints).one_game();
}

GameRecord read_game_file(const std::string& path, const GameHints& hints) {
  return GameSource(open_text(path), hints).one_game();
}

}  // namespace ringside
