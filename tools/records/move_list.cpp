#include "tools/records/move_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <span>

#include "engine/text.hpp"
#include "tools/records/pasted_game.hpp"

namespace ringside::move_list {
namespace {

constexpr std::size_t kLongestName = 200;

using Words = std::span<const std::string>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, lower_case(word)) != choices.end();
}

std::optional<Side> side_named(std::string_view word) {
  for (const GameInfo& game : all_games()) {
    if (lower_case(word) == lower_case(game.side_names[0])) return Side::first;
    if (lower_case(word) == lower_case(game.side_names[1])) return Side::second;
  }
  if (!is_one_of(word, {"white", "black"})) return std::nullopt;
  return lower_case(word) == "white" ? Side::first : Side::second;
}

std::optional<Result> result_named(std::string_view word) {
  if (is_one_of(word, {"½-½", "½:½", "½", "0.5-0.5", "1/2"})) return Result::draw;
  return parse_result(word);
}

bool is_move(const std::string& word) { return looks_like_move(word) && !result_named(word); }
bool is_resignation(const std::string& word) { return is_one_of(word, {"resigns", "resigned", "resign"}); }

/// One long word that is no move, and a few short ones: the rest is for the game to judge.
bool is_position(std::string_view line) {
  constexpr std::size_t kShortestBoard = 30;
  return line.substr(0, line.find_first_of(" ,-")).size() >= kShortestBoard &&
         std::ranges::any_of(all_games(),
                             [&](const GameInfo& game) { return game.looks_like_position(line); });
}

/// The last `words` of a line, with their punctuation.
std::string as_written(Words words, std::string_view line) {
  const auto is_in_word = [&](std::size_t at) {
    return at < line.size() && std::isalnum(static_cast<unsigned char>(line[at]));
  };
  const std::string& first = words.front();
  for (std::size_t at = line.find(first); at < line.size(); at = line.find(first, at + first.size())) {
    if (!is_in_word(at - 1) && !is_in_word(at + first.size())) return std::string(line.substr(at));
  }
  return join({words.begin(), words.end()}, " ");
}

/// Counts the moves before each comment: those of earlier lines, and those to its left in the text `kept`.
void place_comments(std::vector<Comment>& comments, std::string_view kept, const std::vector<Entry>& moves) {
  std::size_t ply = 0, start = 0;
  for (Comment& comment : comments) {
    while (ply < moves.size() && moves[ply].line < comment.line) ++ply;
    const std::size_t end = std::clamp(comment.offset, start, kept.size());
    const std::string_view since_last = kept.substr(start, end - start);
    for (const std::string& word : words_of(since_last.substr(since_last.rfind('\n') + 1))) {
      if (ply < moves.size() && moves[ply].line == comment.line && moves[ply].text == word) ++ply;
    }
    comment.ply = ply;
    start = end;
  }
}

class Scanner {
 public:
  WrittenGame scan(std::string_view text, std::span<const Tag> tags) {
    while (!text.empty()) {
      ++line_;
      for (; !tags.empty() && tags[0].line == line_; tags = tags.subspan(1)) {
        const Tag& tag = tags[0];
        if (!read_tag(tag.key, trim(tag.value)) && is_one_of(tag.key, {"moves"})) read_words(tag.value);
      }
      const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
      read_line(trim(text.substr(0, end)));
      text.remove_prefix(end);
    }
    return game_;
  }

 private:
  void read_line(std::string_view line) {
    const std::size_t semicolon = std::min(line.find(';'), line.size());
    const std::string_view comment = line.substr(semicolon);
    line = trim(line.substr(0, semicolon));
    if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
      const std::string_view key = trim(line.substr(0, colon));
      const std::string_view value = trim(line.substr(colon + 1));
      if (read_tag(key, value)) return doubt(Doubt::Place::remark, words_of(value));
      if (is_one_of(key, {"moves", "game", "setup", "setups", "set-up", "set-ups"})) line = value;
    }
    if (is_position(line) && game_.moves.empty()) return set_position(line);
    read_words(line);
    if (!comment.empty()) doubt(Doubt::Place::remark, words_of(comment.substr(1)));
  }

  bool read_tag(std::string_view key, std::string_view value) {
    if (is_one_of(key, {"result"})) {
      read_result(value);
    } else if (is_one_of(key, {"winner"}) && side_of(std::string(value))) {
      read_result(std::string(value) + " wins");
    } else if (is_one_of(key, {"date"})) {
      game_.date = printable(value);
    } else if (is_one_of(key, {"termination", "reason"})) {
      game_.termination = printable(value);
    } else if (is_one_of(key, {"variant"}) && lower_case(value).starts_with("setup-rows=")) {
      read_variant(value);
    } else if (is_one_of(key, {"position", "fen", "start", "board"})) {
      if ((is_one_of(key, {"start", "board"}) || !game_.moves.empty()) && !is_position(value)) return false;
      if (!game_.moves.empty()) throw error("a position follows the moves; give one game at a time");
      set_position(value);
    } else if (is_one_of(key, {"game"}) && std::ranges::count(game_names(), lower_case(value)) > 0) {
      game_.game = value;
    } else {
      return read_name(key, value) || is_one_of(key, {"event", "site", "round", "time"});
    }
    return true;
  }

  /// "setup-rows=1 allow-null-moves", after the flags.
  void read_variant(std::string_view value) {
    Variant& variant = game_.variant.emplace();
    for (const std::string& word : split(lower_case(value), " ,")) {
      if (word == "allow-null-moves") {
        variant.allow_null_moves = true;
      } else if (word == "setup-rows=1" || word == "setup-rows=2") {
        variant.setup_rows = word.back() - '0';
      } else {
        throw error(quote(word) + " is not a variant; write setup-rows=1, setup-rows=2 or allow-null-moves");
      }
    }
  }

  bool read_name(std::string_view key, std::string_view name) {
    std::optional<Side> side = side_named(key);
    if (is_one_of(key, {"first", "second"})) side = lower_case(key) == "first" ? Side::first : Side::second;
    if (!side || !game_.moves.empty()) return false;
    const std::vector<std::string> words = words_of(name);
    const bool begins_with_move =
        !words.empty() &&
        (holds_move(words[0]) || (words[0].size() > 4 && words[0].find_first_not_of("0123./") > 4));
    if (begins_with_move) return false;
    const std::size_t colon = name.find(':');  // "Ann, North: Ben"
    const std::size_t comma = name.rfind(',', colon);
    if (colon < name.size() && comma < colon &&
        read_name(trim(name.substr(comma + 1, colon - comma - 1)),
                  trim(name.substr(colon + 1, kLongestName)))) {
      name = trim(name.substr(0, comma));
    }
    game_.players[static_cast<int>(*side)] = printable(name);
    return true;
  }

  void read_result(std::string_view value) {
    const std::vector<std::string> words = words_of(replace_all(std::string(value), " : ", ":"));
    if (words.empty() || is_one_of(value, {"unfinished", "unknown", "none", "ongoing", "in progress"}))
      return;
    if (!read_verdict(words)) {
      throw error(quote(value) + " is not a result; write 1-0, 0-1, 1/2-1/2 or *");
    }
    closed_ = false;
    verdict_ = game_.moves.empty() ? "" : value;
  }

  void set_position(std::string_view text) {
    if (game_.position) throw error("there is a second starting position");
    game_.position = Entry{std::string(text), line_};
  }

  void read_words(std::string_view line) {
    words_line_ = line;
    const std::vector<std::string> words = words_of(line);
    for (Words rest = words; !rest.empty();) rest = rest.subspan(read_word(rest));
  }

  /// Returns the number of words used, at least one.
  std::size_t read_word(Words words) {
    const std::string& word = words.front();
    const std::string next = words.size() > 1 ? words[1] : "";
    if (game_.moves.empty() && result_named(word)) {
      set_result(*result_named(word));
      return 1;
    }
    if (!game_.moves.empty() && read_verdict(words)) return words.size();
    if (is_label(word, next)) return 1;
    if (is_move_number(word) || (is_bare_number(word) && counts_on(word, next))) {
      number_ = is_move_number(word) ? word : word + ".";
      return 1;
    }
    const bool is_numeric_move = word.size() > 1 && word.find_first_not_of("123456") == std::string::npos;
    const bool begins_title = game_.moves.empty() && is_bare_number(word) && !is_numeric_move;
    if (closed_ || is_prose(word) || begins_title) {
      read_remark(words);
      return words.size();
    }
    add_move(word);
    return 1;
  }

  /// A side, by its name or its player's.
  std::optional<Side> side_of(const std::string& word) const {
    if (!is_prose(word)) return std::nullopt;
    if (word == game_.players[0]) return Side::first;
    return word == game_.players[1] ? Side::second : side_named(word);
  }

  /// What says whose move follows, as in "South: 11-21" and "3;A;11-21", or the "Move" of "Move 3.".
  bool is_label(const std::string& word, const std::string& next) const {
    if (is_one_of(word, {"move", "ply"})) return is_move_number(next);
    return side_of(word) || (is_one_of(word, {"a", "b", "s", "n", "g", "w"}) && is_move(next));
  }

  /// A bare number is a move number only in its place in the count, since it may be half of a move.
  bool counts_on(const std::string& number, const std::string& next) const {
    if (!is_move(next) && !is_prose(next)) return false;
    const std::size_t value = std::stoul(number);
    const std::size_t ply = game_.moves.size();
    return (ply == 0 && !next.empty()) || value == ply + 1 || value == ply / 2 + 1 ||
           (!number_.empty() && value == std::stoul(number_) + 1);
  }

  /// "1-0", "resigns", "North resigns", "South wins by …" or "draw". The first three close the game. The
  /// others may be mere remarks, so no move may follow them.
  bool read_verdict(Words words) {
    const std::optional<Side> side = side_of(words.front());
    if (side && words.size() > 1) words = words.subspan(1);
    const std::string& verb = words.front();
    const Words rest = words.subspan(1);
    const bool stands_alone = rest.empty() || result_named(rest[0]) || is_one_of(rest[0], {"by", "agreed"}) ||
                              (rest.size() > 1 && rest[0] == "on" && rest[1] == "time");
    if (result_named(verb)) {
      set_result(*result_named(verb));
    } else if (is_resignation(verb)) {
      game_.mover_resigns = !side;
      if (side) set_result(win_for(other(*side)));
    } else if (stands_alone && side && is_one_of(verb, {"wins", "won", "loses", "lost"})) {
      set_result(win_for(is_one_of(verb, {"wins", "won"}) ? *side : other(*side)));
      doubt(Doubt::Place::remark, rest);
    } else if (stands_alone && is_one_of(verb, {"draw", "drawn"})) {
      set_result(Result::draw);
    } else {
      return false;
    }
    closed_ = closed_ || is_resignation(verb) || (result_named(verb) && verb.find('-') != std::string::npos);
    verdict_ = verb;
    if (!rest.empty() && result_named(rest[0])) return read_verdict(rest.first(1));
    if (stands_alone && rest.size() > 1 && rest[1] == "time") game_.termination = "time";
    if (closed_ && !rest.empty()) read_remark(rest);
    return true;
  }

  void set_result(Result result) {
    if (game_.result && game_.result != result) {
      throw error(fmt::format("the result is given as both {} and {}", result_text(*game_.result),
                              result_text(result)));
    }
    game_.result = result;
  }

  /// Words that run to the end of the line are a title, a remark or commentary after the end.
  void read_remark(Words words) {
    if (game_.moves.empty()) return doubt(Doubt::Place::title, words);
    game_.comments.push_back({as_written(words, words_line_), line_, game_.moves.size()});
    if (closed_) {
      const auto first = std::ranges::find_if(words, is_move);
      if (first == words.end() || std::ranges::any_of(words, is_prose)) return;
      game_.doubts.push_back({Doubt::Place::after_end, *first, line_, game_.moves.size()});
      return;
    }
    if (words.size() > 1 && read_verdict(words.last(side_of(words[words.size() - 2]) ? 2 : 1))) {
      closed_ = false;  // "and Ann resigns", but also "Ann nearly resigns"
    } else if (!verdict_.empty()) {
      return;
    }
    const auto hides_move = [](const std::string& word) {
      return holds_move(word) || (is_move(word) && !is_one_of(word, {"pass", "swap"}));
    };
    const bool has_moves =
        std::ranges::any_of(words, hides_move) || std::ranges::count_if(words, is_numeric_square) > 1;
    if (words.size() > 1 && !has_moves) return doubt(Doubt::Place::remark, words);
    throw error(
        fmt::format("move {}: {} is not a move; if it begins a comment, put the comment in {{braces}}",
                    game_.moves.size() + 1, quote(words.front())));
  }

  void doubt(Doubt::Place place, Words words) {
    for (const std::string& word : words) {
      if (closed_ || !(is_move(word) || holds_move(word))) continue;
      if (game_.doubts.size() >= kMaxMoveListPlies) throw error("the remarks hold too many moves");
      game_.doubts.push_back({place, word, line_, game_.moves.size()});
    }
  }

  void add_move(const std::string& word) {
    if (!verdict_.empty()) {
      throw error(fmt::format("{} follows {}; put the one that is a comment in {{braces}}", quote(word),
                              quote(verdict_)));
    }
    if (game_.moves.size() == kMaxMoveListPlies) {
      throw error(fmt::format("a move list may have at most {} moves", kMaxMoveListPlies));
    }
    game_.moves.push_back({word, line_, number_});
  }

  InputError error(std::string_view cause) const {
    return InputError{fmt::format("line {}: {}", line_, cause)};
  }

  WrittenGame game_;
  std::size_t line_ = 0;
  std::string_view words_line_;  ///< what the words that are being read were split from
  std::string number_;
  std::string verdict_;  ///< what followed the moves to say that the game is over
  bool closed_ = false;  ///< and left no doubt of it
};

}  // namespace

WrittenGame scan(std::string_view text) {
  std::vector<Tag> tags;
  std::vector<Comment> comments;
  const std::string kept = without_comments(plain_text(text), tags, comments);
  WrittenGame game = Scanner().scan(kept, tags);
  place_comments(comments, kept, game.moves);
  game.comments.insert(game.comments.begin(), comments.begin(), comments.end());
  std::ranges::stable_sort(game.comments, {},
                           [](const Comment& one) { return std::pair(one.ply, one.line); });
  return game;
}

}  // namespace ringside::move_list
