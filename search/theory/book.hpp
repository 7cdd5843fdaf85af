#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/core/score.hpp"
#include "search/theory/setups.hpp"

namespace ringside::theory {

/// A move of the book. Scores are the mover's, and their plies count set-ups too.
struct BookMove {
  Move move = kNoMove;
  Score score;              ///< by a search of the position that it is played in
  std::uint32_t nodes = 0;  ///< of that search; with none, the score is a guess
  Score value = score;      ///< by minimax if it leads to a position of the book, and otherwise `score`

  friend bool operator==(const BookMove&, const BookMove&) = default;
};

/// What is known of one position. It lists the best few moves; of two that are mirror images, only one.
struct BookNode {
  std::vector<BookMove> moves;      ///< best first
  std::uint32_t nodes = 0;          ///< of the largest search for moves that leave the book
  std::uint32_t withstood = 0;      ///< the nodes in which the solver has found no result
  std::uint8_t others_lose_in = 0;  ///< every move that is not listed is proved to lose so soon, unless 0

  /// A loss is proved only if it holds for the moves that are not listed too.
  Score value() const;

  friend bool operator==(const BookNode&, const BookNode&) = default;
};

/// A position without null moves, which stands for its mirror image too. Once both sides have set up, the
/// set-up rule makes no difference.
struct BookKey {
  std::array<std::uint64_t, 3> rings{};
  Side side = Side::first;
  std::uint8_t setup_rows = 0;  ///< 0 after the set-ups

  static BookKey of(const Position& position);
  Position position() const;

  friend auto operator<=>(const BookKey&, const BookKey&) = default;  // NOLINT(modernize-use-nullptr)
};

/// The best play that the book knows, and the work behind it.
struct BookLine {
  std::vector<Move> moves;
  std::uint64_t nodes = 0;      ///< of the searches in the positions along it
  std::uint32_t withstood = 0;  ///< by the position after its first move
};

/// The opening theory of both set-up rules: a graph of positions, with minimax values. Any two can be merged.
class Book {
 public:
  std::map<BookKey, BookNode> nodes;  ///< each as it is in `BookKey::position`

  const BookNode* find(const Position& position) const;
  /// The listed moves of a position, best first, or none.
  std::vector<BookMove> moves(const Position& position) const;
  /// The line that begins with `move`. It ends where it leaves the book, or in a draw by repetition.
  BookLine line(const Position& position, const BookMove& move) const;

  /// Keeps, for each move, a proof or else the greater effort. Values are stale until `minimax`.
  void add(const Position& position, BookNode node);
  void add(const Book& other);
  /// Gives every move its value. Play that goes round in a circle is a draw.
  void minimax();

  friend bool operator==(const Book&, const Book&) = default;
};

/// Within eight points of even.
constexpr bool is_about_even(Score score) {
  return score > Score::estimate(-82) && score < Score::estimate(82);
}

/// Whether two moves lead to one position, up to the mirror.
bool same_choice(const Position& position, Move one, Move another);

inline constexpr std::size_t kMaxBookBytes = std::size_t{256} << 20;

/// The bytes of a book file. docs/building-theory.md gives the format.
std::string book_bytes(const Book& book);
/// Adds the bytes that end a book, a census or a table.
std::string with_checksum(std::string content);
/// Whether a file that begins so is a book, of any format.
bool begins_book(std::string_view head);
/// Throws `InputError` if the bytes are damaged or of a newer format, or if a position or move is illegal.
Book read_book(std::string_view bytes);
const Book& built_in_book();

}  // namespace ringside::theory
