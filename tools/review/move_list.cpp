#include "tools/review/move_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <span>

#include "engine/games.hpp"
#include "engine/text.hpp"
#include "tools/review/comments.hpp"
#include "tools/review/pasted_game.hpp"
#include "tools/review/words.hpp"

namespace ringside::move_list {
namespace {

using Words = std::span<const std::string>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, lower_case(word)) != choices.end();
}

std::optional<Side> side_named(std::string_view word) {
  std::optional<Side> named;
  Games::for_each([&]<Game G>() {
    for (const Side side : {Side::first, Side::second}) {
      if (lower_case(word) == lower_case(G::kSideNames[static_cast<int>(side)])) named = side;
    }
  });
  return named;
}

std::optional<Result> result_named(std::string_view word) {
  if (is_one_of(word, {"½-½", "0.5-0.5", "1/2"})) return Result::draw;
  return parse_result(word);
}

bool is_move(const std::string& word) { return looks_like_move(word) && !result_named(word); }

/// One long word that is no move, and a few short ones: the rest is for the game to judge.
bool is_position(std::string_view line) {
  constexpr std::size_t kShortestBoard = 30;
  bool liked = false;
  Games::for_each([&]<Game G>() { liked = liked || G::looks_like_position(line); });
  return liked && line.substr(0, line.find_first_of(" ,-")).size() >= kShortestBoard;
}

class Scanner {
 public:
  WrittenGame scan(std::string_view text) {
    while (!text.empty()) {
      ++line_;
      const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
      read_line(trim(text.substr(0, end)));
      text.remove_prefix(end);
    }
    return game_;
  }

 private:
  void read_line(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon != std::string_view::npos) {
      const std::string_view key = trim(line.substr(0, colon));
      const std::string_view value = trim(line.substr(colon + 1));
      if (read_tag(key, value)) return;
      if (is_one_of(key, {"moves", "game", "setup", "setups", "set-up", "set-ups"})) line = value;
    }
    if (game_.moves.empty() && is_position(line)) {
      set_position(line);
      return;
    }
    const std::vector<std::string> words = words_of(line);
    for (Words rest = words; !rest.empty();) rest = rest.subspan(read_words(rest));
  }

  bool read_tag(std::string_view key, std::string_view value) {
    if (is_one_of(key, {"result"})) {
      if (const auto result = result_named(value)) stated_ = game_.result = result;
      return true;
    }
    if (!game_.moves.empty()) return false;
    if (is_one_of(key, {"position", "fen"}) || (is_one_of(key, {"start", "board"}) && is_position(value))) {
      set_position(value);
      return true;
    }
    if (is_one_of(key, {"game"}) && std::ranges::count(game_names(), lower_case(value)) > 0) {
      game_.game = value;
      return true;
    }
    std::optional<Side> side = side_named(key);
    if (is_one_of(key, {"first", "white"})) side = Side::first;
    if (is_one_of(key, {"second", "black"})) side = Side::second;
    const std::vector<std::string> words = words_of(value);
    if (!side || (!words.empty() && is_move(words.front()))) return false;
    game_.players[static_cast<int>(*side)] = value;
    return true;
  }

  void set_position(std::string_view text) {
    if (game_.position) throw error("there is a second starting position");
    game_.position = Entry{std::string(text), line_};
  }

  /// Returns the number of words used, at least one.
  std::size_t read_words(Words words) {
    const std::string& word = words.front();
    if (const auto result = result_named(word)) {
      stated_ = game_.result = result;
      closed_ = !game_.moves.empty();
      return 1;
    }
    if (!game_.moves.empty() && read_verdict(words)) return words.size();
    const std::string next = words.size() > 1 ? words[1] : "";
    if (side_named(word) || (is_one_of(word, {"move", "ply"}) && is_move_number(next))) return 1;
    if (is_move_number(word) || (is_bare_number(word) && counts_on(word, next))) {
      number_ = is_move_number(word) ? word : word + ".";
      return 1;
    }
    if (is_prose(word) || (game_.moves.empty() && is_bare_number(word))) {
      check_remark(words);
      return words.size();
    }
    add_move(word);
    return 1;
  }

  /// A bare number is a move number only in its place in the count, since it may be half of a move.
  bool counts_on(const std::string& number, const std::string& next) const {
    if (!is_move(next) && !side_named(next) && !is_prose(next)) return false;
    const std::size_t value = std::stoul(number);
    const std::size_t ply = game_.moves.size();
    return ply == 0 || value == ply + 1 || value == ply / 2 + 1 ||
           (!number_.empty() && value == std::stoul(number_) + 1);
  }

  /// "resigns", "North resigns", "South wins by …" or "draw". Later moves show it to be a mere remark.
  bool read_verdict(Words words) {
    const std::optional<Side> side = side_named(words.front());
    if (side) words = words.subspan(1);
    if (words.empty()) return false;
    if (words.size() > 1 && !is_one_of(words[1], {"by", "agreed"}) && !result_named(words[1])) return false;
    std::optional<Result> result;
    if (is_one_of(words.front(), {"resigns", "resigned", "resign"})) {
      game_.mover_resigns = !side;
      if (side) result = win_for(other(*side));
    } else if (side && is_one_of(words.front(), {"wins", "won"})) {
      result = win_for(*side);
    } else if (is_one_of(words.front(), {"draw", "drawn"})) {
      result = Result::draw;
    } else {
      return false;
    }
    if (words.size() > 1 && result_named(words[1])) result = result_named(words[1]);
    if (result) game_.result = result;
    return true;
  }

  /// Words that run to the end of the line are a title or a remark, unless moves could be hiding in them.
  void check_remark(Words words) const {
    const auto moves = std::ranges::count_if(words, [](const std::string& word) {
      return is_move(word) && lower_case(word) != "pass" && lower_case(word) != "swap";
    });
    const bool title = game_.moves.empty();
    if (title ? moves < 2 : moves == 0 && (words.size() > 1 || closed_)) return;
    throw error(
        fmt::format("move {}: {} is not a move; if it begins a comment, put the comment in {{braces}}",
                    game_.moves.size() + 1, quote(words.front())));
  }

  void add_move(const std::string& word) {
    if (closed_) throw error(quote(word) + " follows the result; give one game at a time");
    if (game_.moves.size() == kMaxMoveListPlies) {
      throw error(fmt::format("a move list may have at most {} moves", kMaxMoveListPlies));
    }
    game_.moves.push_back({word, line_, number_});
    game_.result = stated_;
    game_.mover_resigns = false;
  }

  InputError error(std::string_view cause) const {
    return InputError{fmt::format("line {}: {}", line_, cause)};
  }

  WrittenGame game_;
  std::size_t line_ = 0;
  std::string number_;
  std::optional<Result> stated_;  ///< in figures, unlike a verdict in words
  bool closed_ = false;
};

}  // namespace

WrittenGame scan(std::string_view text) { return Scanner().scan(without_comments(plain_text(text))); }

}  // namespace ringside::move_list
