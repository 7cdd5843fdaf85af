#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/result.hpp"
#include "engine/variant.hpp"
#include "tools/records/study.hpp"

// What a pasted text says, judged by its look alone: the engine reads the moves.
namespace ringside::move_list {

struct Entry {
  std::string text;
  std::size_t line = 0;
  std::string number;  ///< the last move number written before it, such as "12.", if any
};

/// A word that was skipped, but may have been meant as a move. Only the rules can tell.
struct Doubt {
  enum class Place : std::uint8_t { title, remark, after_end };

  Place place;
  std::string text;
  std::size_t line = 0;
  std::size_t ply = 0;  ///< the number of moves before it
};

struct Comment {
  std::string text;
  std::size_t line = 0;
  std::size_t ply = 0;          ///< the number of moves before it
  bool in_parentheses = false;  ///< as a sideline is
  std::size_t offset = 0;       ///< of the place that it was taken from, in the text without comments
};

struct WrittenGame {
  std::optional<std::string> game;
  std::optional<Entry> position;
  std::optional<Variant> variant;
  std::array<std::string, 2> players;
  std::string date;
  std::vector<Entry> moves;
  std::vector<Doubt> doubts;
  std::vector<Comment> comments;  ///< in order, with the remarks that follow a move
  std::optional<Result> result;
  bool mover_resigns = false;  ///< "resigns" without a side
  std::string termination;     ///< the words that say why the game ended
};

/// Throws an `InputError` that begins with the line.
WrittenGame scan(std::string_view text);

/// The game with its comments, and with those in parentheses that can be played as sidelines.
Study annotated(const GameRecord& record, const std::vector<Comment>& comments);

/// `[South "NAME"]`
struct Tag {
  std::string key;
  std::string value;
  std::size_t line = 0;
};

/// The text with the same lines, but without comments: `{…}`, `(…)`, `[…]`, and `#`, `//` or `;` to the end
/// of the line. Brackets that are part of a move stay, and a `;` between cells becomes a comma. Of a `;`
/// comment that begins with a move, the `;` and that move stay. Throws `InputError` for an unclosed comment.
std::string without_comments(std::string_view text, std::vector<Tag>& tags, std::vector<Comment>& comments);

/// Splits one line without comments. A move that was typed with spaces becomes one word and loses marks such
/// as "!?", and a move number becomes a word that ends with a full stop.
std::vector<std::string> words_of(std::string_view line);

bool is_move_number(std::string_view word);     ///< "12."
bool is_bare_number(std::string_view word);     ///< "12", which may be a move number too
bool is_numeric_square(std::string_view word);  ///< "11" to "66"
bool is_square(std::string_view word);          ///< "e3"

/// Whether a part of the word is written as moves are: "c1-e3", "11-21", "5|16", "d2-goal" or "swap-c1".
bool holds_move(std::string_view word);

/// A word of a sentence or a title, which cannot be a move, even a mistyped one.
bool is_prose(std::string_view word);

/// More than a number or a square, and not prose.
bool looks_like_move(std::string_view word);

}  // namespace ringside::move_list
